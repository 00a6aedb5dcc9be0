#pragma once

#include <cstdint>

namespace gridstep::ai {

/// How good something is for a side. It is an integer, so that every machine chooses alike.
using Value = std::int64_t;

/// The worth of being alive. The hp of the toughest unit comes to a little less.
constexpr Value life = Value{1} << 24;
/// More than all the lives that a battle can hold.
constexpr Value victory = life << 12;
/// An outcome that is only foreseen may yet be averted, so it counts for no more than this.
constexpr Value foreseen_victory = 10 * life;
/// The least difference that counts as one.
constexpr Value least_gain = 256;
/// One step toward the fight.
constexpr Value step_worth = life / 200;
/// For striking at all. Without it, two sides that each lose a little by a blow would never fight.
constexpr Value zeal = life / 16;

constexpr Value percent_of(Value value, std::int64_t percent) { return value * percent / 100; }

/// For one of the ways in which dice can fall, with its share of `TrialDice::all_ways`.
constexpr Value share_of(Value value, std::int64_t share) { return value * (share >> 16) >> 16; }

/// A gain so great that it must hold a fair chance of winning.
constexpr bool is_decisive(Value gain) { return gain > victory / 8; }

}  // namespace gridstep::ai

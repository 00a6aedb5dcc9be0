#pragma once

#include <cstdint>

namespace gridstep::ai {

/// How good something is for a side. It is an integer, so that every machine chooses alike.
using Value = std::int64_t;

/// The worth of being alive. The hp of the toughest unit comes to a little less.
constexpr Value life = Value{1} << 24;
/// More than all the lives that a battle can hold.
constexpr Value victory = life << 12;
/// The least that is worth a command. A step of walking costs 1, so it only breaks ties.
constexpr Value least_gain = 256;

/// A loss so great that a friend must have died of it.
constexpr bool is_deadly(Value gain) { return gain <= -life; }
/// A gain so great that it must hold a fair chance of winning.
constexpr bool is_decisive(Value gain) { return gain > victory / 8; }

}  // namespace gridstep::ai

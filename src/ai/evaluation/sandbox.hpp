#pragma once

#include <cstdint>

#include "gridstep/sim/battle.hpp"

namespace gridstep::ai {

/// Counts work in steps of about the same size. Thinking is bounded by this, never by the clock.
using Effort = std::int64_t;

/// The effort of copying a battle and running a simple command on the copy.
Effort trial_effort(const State& state);

/// Dice that owe nothing to the battle's. Over all the samples, each roll falls once in each
/// quarter of its range, so that a few runs give a fair mean.
class SampleDice final : public Roller {
 public:
  static constexpr int samples = 4;

  void start(int sample) { fraction_ = (2U * sample + 1) << 29U; }
  int below(int count) override {
    constexpr std::uint32_t golden_ratio = 0x9E3779B9;
    const auto roll = static_cast<int>(std::uint64_t{fraction_} * count >> 32U);
    fraction_ += golden_ratio;
    rolled = true;
    return roll;
  }

  bool rolled = false;

 private:
  std::uint32_t fraction_ = 0;
};

/// A copy of a battle, to be rearranged and tried out.
class Sandbox {
 public:
  explicit Sandbox(Battle battle) : copy_(std::move(battle)) {}

  void load(const Battle& battle, int sample = 0);
  const Battle& battle() const { return copy_; }
  const State& state() const { return copy_.state(); }
  Query query() const { return copy_.query(); }
  /// Nobody else sees this copy, so it may be put in a state that play would not have reached.
  State& edit() { return const_cast<State&>(copy_.state()); }
  std::int32_t& stat(UnitId unit, StatId stat) {
    return edit().stats[unit.index * copy_.rules().stats.size() + stat.index];
  }

  /// Puts a unit on a cell, unheard by any trigger. Whoever was there takes its place.
  void place(UnitId unit, Cell cell);
  /// Lets a team give commands, with its moves and actions unspent.
  void hand_to(TeamId team);
  /// After a refusal, the sandbox must be loaded again.
  bool give(const Command& command);
  /// The same, but a refusal changes nothing.
  bool offer(const Command& command);
  /// Lets whole rounds go by, in which nobody gives any command but `end`.
  void pass_rounds(int rounds);

  /// Has the computer play so many phases, or what is left of the first. `tactician` plays `own`
  /// team, if one is given, and the rest go by their `ai`.
  void play_phases(int phases, TeamId own);

  /// Whether anything was left to chance since `load`.
  bool rolled() const { return dice_.rolled; }
  Effort effort() const { return effort_; }

 private:
  Battle copy_;
  SampleDice dice_;
  int sample_ = 0;
  Effort effort_ = 0;
};

}  // namespace gridstep::ai

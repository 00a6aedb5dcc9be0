#pragma once

#include <cstdint>

#include "play/computer/work_meter.hpp"
#include "sim/battle_editor.hpp"

namespace gridstep::ai {

/// Dice that owe nothing to the battle's. Over all the samples, each roll falls once in each
/// quarter of its range, so that a few runs give a fair mean.
class EvenDice final : public Roller {
 public:
  static constexpr int samples = 4;

  /// Later samples than `samples` fall between the earlier ones.
  void start(int sample) {
    constexpr std::uint32_t quarter = 1U << 30U;
    const auto lap = static_cast<std::uint32_t>(sample / samples);
    fraction_ = sample * quarter + (quarter / 2 + lap * golden_ratio) % quarter;
  }
  int below(int count) override {
    const auto roll = static_cast<int>(std::uint64_t{fraction_} * count >> 32U);
    fraction_ += golden_ratio;
    ++rolls;
    return roll;
  }

  int rolls = 0;

 private:
  /// Steps of this size spread over the range most evenly.
  static constexpr std::uint32_t golden_ratio = 0x9E3779B9;

  std::uint32_t fraction_ = 0;
};

/// A copy of a battle, to be rearranged and tried out. All that it runs is counted on a meter.
class Sandbox {
 public:
  Sandbox(Battle battle, WorkMeter& meter) : copy_(std::move(battle)), meter_(meter) {}

  void load(const Battle& battle, int sample = 0);
  const Battle& battle() const { return copy_; }
  const State& state() const { return copy_.state(); }
  Query query() const { return copy_.query(); }
  BattleEditor edit() { return BattleEditor(copy_); }
  /// Puts a unit where a walk of that cost would have left it, unheard by any trigger.
  void walk(UnitId unit, Destination to);
  void turn(UnitId unit, Cell toward);
  /// Lets a unit take commands, with nothing spent and nothing cooling down.
  void refresh(UnitId unit);

  /// Gives a command, and closes the questions that it leads to. After a refusal, the sandbox must
  /// be loaded again.
  bool give(const Command& command);
  /// The same, but it stops at a question.
  bool give_until_asked(const Command& command);
  /// As that, but a refusal changes nothing.
  bool offer(const Command& command);
  /// Takes each question's first answer, and `none` when one that allows it is put again.
  void close_questions();

  /// Lets whole rounds go by, in which nobody gives any command but `end`. Under `<turns>` a round
  /// may be only a tick of the clock, so there it means as many turns as there are units.
  void pass_rounds(int rounds);
  /// So many rounds have gone by since it was loaded from `earlier`, or it is over.
  bool has_come_round(const Battle& earlier, int rounds) const;

  /// Whether anything was left to chance since `load`.
  bool rolled() const { return dice_.rolls > 0; }
  int rolls() const { return dice_.rolls; }

 private:
  Watch watch();
  bool note(const Verdict& verdict);

  Battle copy_;
  WorkMeter& meter_;
  EvenDice dice_;
  int sample_ = 0;
  std::int64_t turns_ended_ = 0;  ///< Since `load`.
};

}  // namespace gridstep::ai

#pragma once

#include <map>
#include <utility>
#include <vector>

#include "play/trial/meter.hpp"
#include "play/trial/odds/held_rolls.hpp"

namespace gridstep {

/// Thrown when the dice can fall in more ways than the budget allows.
struct TooManyWays {};

/// Goes through the choices of a run that is made again and again, as an odometer counts.
class Odometer {
 public:
  /// Whether the next choice is one that the last run did not make in the same way.
  bool at_new_choice() const { return made_ == wheels_.size(); }
  std::size_t made() const { return made_; }
  int choose(int faces) {
    if (at_new_choice()) wheels_.push_back({faces, 0});
    return wheels_[made_++].shown;
  }
  /// How many runs there would be if all chose as often as the last.
  double breadth() const {
    double runs = 1;
    for (const Wheel& wheel : wheels_) runs *= wheel.faces;
    return runs;
  }
  /// Moves on to the next run, if there is one.
  bool turn() {
    made_ = 0;
    while (!wheels_.empty() && ++wheels_.back().shown == wheels_.back().faces) wheels_.pop_back();
    return !wheels_.empty();
  }
  void reset() {
    made_ = 0;
    wheels_.clear();
  }

 private:
  struct Wheel {
    int faces;
    int shown;
  };
  std::vector<Wheel> wheels_;
  std::size_t made_ = 0;
};

/// The ways of rolls that have many dice, worked out once for all the ways of a command.
class DiceTotals {
 public:
  /// The odds of each total, lowest first.
  const std::vector<double>& of(int count, int sides, Meter& meter);
  /// Gives a roll that stands for those values. Its count of dice is below 0, as no author's is.
  Expression::Instruction add_folded(std::vector<RollValue> entries);
  const std::vector<RollValue>& folded(int count) const { return folded_[-count - 1]; }

 private:
  std::map<std::pair<int, int>, std::vector<double>> known_;
  std::vector<std::vector<RollValue>> folded_;
};

/// Gives one expression each way in which its dice and the held rolls that it reads can fall.
class EveryRoll final : public Roller {
 public:
  /// A held roll, and the value that it is taken to have.
  struct Pin {
    std::int32_t id;
    int entry;
  };

  EveryRoll(DiceTotals& totals, Meter& meter) : totals_(totals), meter_(meter) {}

  int below(int count) override;
  bool chance(int percent) override;
  int weighted(std::span<const int> weights) override;
  std::int64_t sum(int count, int sides) override;
  std::int32_t recall(std::int32_t stored) override;

  /// Begins with the first way.
  void start(const HeldRolls& held, const std::vector<Pin>& pins);
  /// Moves on to the next way, if there is one.
  bool turn();

  // Of the run that has just been made.
  double odds() const { return odds_; }
  const Rolls& rolls() const { return rolls_; }
  /// The held rolls that it read, other than the pinned ones.
  const std::vector<Pin>& read() const { return read_; }
  double breadth() const { return odometer_.breadth(); }

 private:
  void forget_run();

  DiceTotals& totals_;
  Meter& meter_;
  const HeldRolls* held_ = nullptr;
  const std::vector<Pin>* pins_ = nullptr;
  Odometer odometer_;
  double odds_ = 1;
  Rolls rolls_;
  std::vector<Pin> read_;
};

}  // namespace gridstep

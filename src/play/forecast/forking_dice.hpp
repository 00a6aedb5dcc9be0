#pragma once

#include <vector>

#include "play/forecast/dice_folding.hpp"

namespace gridstep {

/// Lets a battle run on, and notices when it comes to something that is not certain. What the step
/// that did so has done is of no use.
class RollDetector final : public Roller {
 public:
  explicit RollDetector(const HeldRolls& held) : held_(held) {}
  bool rolled() const { return rolled_; }

  int below(int count) override {
    rolled_ |= count > 1;
    return 0;
  }
  bool chance(int percent) override {
    rolled_ |= !is_certain(percent);
    return percent > 0;
  }
  std::int32_t recall(std::int32_t stored) override {
    const auto [roll, values] = held_.find(stored);
    if (roll == nullptr) return stored;
    rolled_ |= roll->open.size() > 1;
    return (*values)[roll->middle()];
  }

 private:
  const HeldRolls& held_;
  bool rolled_ = false;
};

/// Has one step go each way that it can, one for each time that it is run.
class ForkingDice final : public Roller {
 public:
  explicit ForkingDice(Budget& budget)
      : budget_(budget), every_roll_(totals_, budget), folding_(totals_, every_roll_, budget) {}

  /// Begins with the first way of another step.
  void start(const HeldRolls& held);

  int below(int count) override;
  bool chance(int percent) override;
  std::int64_t sum(int count, int sides) override;
  std::int32_t recall(std::int32_t stored) override;
  bool evaluates() const override { return !evaluating_; }
  std::int32_t evaluate(const Query& battle, const Expression& expression, const Scope& scope,
                        bool kept) override;

  /// The way that the step has just gone.
  EvaluationWay& way() { return way_; }
  /// Moves on to the next way, if there is one.
  bool turn();

 private:
  /// Takes one of the ways that `find` gives, which is asked only the first time.
  std::int32_t choose(const auto& find);
  /// For a roll that a step makes itself, outside any expression.
  std::int32_t choose_roll(const auto& roll);

  Budget& budget_;
  DiceTotals totals_;
  EveryRoll every_roll_;
  DiceFolding folding_;
  HeldRolls before_;
  Odometer odometer_;
  std::vector<std::vector<EvaluationWay>> choices_;
  EvaluationWay way_;
  bool evaluating_ = false;
};

/// Gives rolls back. Past their end, it rolls as low as it can.
class RollPlayback final : public Roller {
 public:
  explicit RollPlayback(Rolls rolls) : rolls_(std::move(rolls)) {}

  int below(int count) override { return count > 1 ? next() : 0; }
  bool chance(int percent) override { return is_certain(percent) ? percent > 0 : next() != 0; }
  std::int64_t sum(int count, int sides) override {
    return std::int64_t{count} + (count > 0 && sides > 1 ? next() : 0);
  }

 private:
  std::int32_t next() { return at_ < rolls_.size() ? rolls_[at_++] : 0; }

  Rolls rolls_;
  std::size_t at_ = 0;
};

/// Writes down another's rolls, as `RollPlayback` takes them.
class RollRecorder final : public Roller {
 public:
  explicit RollRecorder(Roller& source) : source_(source) {}
  Rolls take() { return std::move(rolls_); }

  int below(int count) override {
    return count > 1 ? rolls_.emplace_back(source_.below(count)) : 0;
  }
  bool chance(int percent) override {
    return is_certain(percent) ? percent > 0 : rolls_.emplace_back(source_.chance(percent)) != 0;
  }
  std::int64_t sum(int count, int sides) override;

 private:
  Roller& source_;
  Rolls rolls_;
};

}  // namespace gridstep

#pragma once

#include <vector>

#include "play/trial/odds/dice_folding.hpp"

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
  int weighted(std::span<const int> weights) override {
    const std::optional<int> place = only_place(weights);
    return place ? *place : Roller::weighted(weights);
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
  explicit ForkingDice(Meter& meter)
      : meter_(meter), every_roll_(totals_, meter), folding_(totals_, every_roll_, meter) {}

  /// Begins with the first way of another step.
  void start(const HeldRolls& held);

  int below(int count) override;
  bool chance(int percent) override;
  int weighted(std::span<const int> weights) override;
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

  Meter& meter_;
  DiceTotals totals_;
  EveryRoll every_roll_;
  DiceFolding folding_;
  HeldRolls before_;
  Odometer odometer_;
  std::vector<std::vector<EvaluationWay>> choices_;
  EvaluationWay way_;
  bool evaluating_ = false;
};

}  // namespace gridstep

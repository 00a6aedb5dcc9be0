#include "play/trial/odds/forking_dice.hpp"

#include <algorithm>
#include <limits>

namespace gridstep {

std::int32_t ForkingDice::choose(const auto& find) {
  const std::size_t number = odometer_.made();
  if (odometer_.at_new_choice()) {
    choices_.resize(number);
    choices_.push_back(find());
  }
  const std::vector<EvaluationWay>& ways = choices_[number];
  const EvaluationWay& taken = ways[odometer_.choose(static_cast<int>(ways.size()))];
  if (odometer_.breadth() > static_cast<double>(meter_.ticks_left())) throw TooManyWays{};
  way_.odds *= taken.odds;
  way_.held = taken.held;
  way_.notes.insert(way_.notes.end(), taken.notes.begin(), taken.notes.end());
  if (taken.fault) throw Fault(*taken.fault);
  return taken.value;
}

std::int32_t ForkingDice::choose_roll(const auto& roll) {
  return choose([&] {
    const std::vector<EveryRoll::Pin> no_pins;
    const auto entries = std::make_shared<std::vector<RollValue>>();
    std::vector<EvaluationWay> ways;
    every_roll_.start(way_.held, no_pins);
    do {
      const auto value = static_cast<std::int32_t>(roll());
      meter_.spend_ticks(1);
      if (every_roll_.breadth() > static_cast<double>(meter_.ticks_left())) throw TooManyWays{};
      const RollNote note{.entries = entries, .entry = static_cast<int>(entries->size())};
      ways.push_back(
          {.odds = every_roll_.odds(), .value = value, .held = way_.held, .notes = {note}});
      entries->push_back({.rolls = every_roll_.rolls()});
    } while (every_roll_.turn());
    return ways;
  });
}

int ForkingDice::below(int count) {
  const auto roll = [&] { return every_roll_.below(count); };
  return evaluating_ ? roll() : choose_roll(roll);
}

bool ForkingDice::chance(int percent) {
  const auto roll = [&] { return every_roll_.chance(percent); };
  return evaluating_ ? roll() : choose_roll(roll) != 0;
}

int ForkingDice::weighted(std::span<const int> weights) {
  const auto roll = [&] { return every_roll_.weighted(weights); };
  return evaluating_ ? roll() : choose_roll(roll);
}

std::int64_t ForkingDice::sum(int count, int sides) {
  const auto roll = [&] { return every_roll_.sum(count, sides); };
  return evaluating_ ? roll() : choose_roll(roll);
}

std::int32_t ForkingDice::recall(std::int32_t stored) {
  if (evaluating_) return every_roll_.recall(stored);
  // Whatever reads a held roll past `evaluate` cannot be followed.
  if (way_.held.find(stored).roll != nullptr) throw TooManyWays{};
  return stored;
}

std::int32_t ForkingDice::evaluate(const Query& battle, const Expression& expression,
                                   const Scope& scope, bool kept) {
  return choose([&] {
    evaluating_ = true;
    const Expression& folded = folding_.folded(battle, expression);
    std::vector<EvaluationWay> ways =
        readings_of({.battle = battle, .expression = folded, .scope = scope, .kept = kept},
                    way_.held, every_roll_, meter_);
    evaluating_ = false;
    return ways;
  });
}

void ForkingDice::start(const HeldRolls& held) {
  before_ = held;
  way_ = {.held = held};
  odometer_.reset();
}

bool ForkingDice::turn() {
  way_ = {.held = before_};
  return odometer_.turn();
}

}  // namespace gridstep

#include "play/forecast/forking_dice.hpp"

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
  if (odometer_.breadth() > static_cast<double>(budget_.left())) throw TooManyWays{};
  way_.odds *= taken.odds;
  way_.held = taken.held;
  way_.notes.insert(way_.notes.end(), taken.notes.begin(), taken.notes.end());
  if (taken.fault) throw Fault(*taken.fault);
  return taken.value;
}

std::int32_t ForkingDice::choose_roll(const auto& roll) {
  return choose([&] {
    const std::vector<EveryRoll::Pin> no_pins;
    const auto falls = std::make_shared<std::vector<Fall>>();
    std::vector<EvaluationWay> ways;
    every_roll_.start(way_.held, no_pins);
    do {
      const auto value = static_cast<std::int32_t>(roll());
      budget_.spend(1);
      if (every_roll_.breadth() > static_cast<double>(budget_.left())) throw TooManyWays{};
      const RollNote note{.falls = falls, .fall = static_cast<int>(falls->size())};
      ways.push_back(
          {.odds = every_roll_.odds(), .value = value, .held = way_.held, .notes = {note}});
      falls->push_back({.rolls = every_roll_.rolls()});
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
                    way_.held, every_roll_, budget_);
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

std::int64_t RollRecorder::sum(int count, int sides) {
  if (count <= 0 || sides <= 1) return count;
  const std::int64_t total = source_.sum(count, sides);
  // A total that does not fit is a fault, which the largest one that is kept brings about too.
  constexpr std::int64_t largest = std::numeric_limits<std::int32_t>::max();
  rolls_.push_back(static_cast<std::int32_t>(std::min(total - count, largest)));
  return total;
}

}  // namespace gridstep

#include "play/trial/odds/every_roll.hpp"

#include <algorithm>
#include <numeric>

#include "model/operations.hpp"

namespace gridstep {

const std::vector<double>& DiceTotals::of(int count, int sides, Meter& meter) {
  if (const auto found = known_.find({count, sides}); found != known_.end()) return found->second;
  constexpr double additions_in_a_tick = 64;
  const double additions = static_cast<double>(count) * count * sides * sides / 2;
  if (additions / additions_in_a_tick > static_cast<double>(meter.ticks_left()))
    throw TooManyWays{};
  meter.spend_ticks(static_cast<std::int64_t>(additions / additions_in_a_tick));

  std::vector<double> odds{1};
  for (int die = 0; die < count; ++die) {
    std::vector<double> next(odds.size() + sides - 1);
    for (std::size_t total = 0; total < odds.size(); ++total)
      for (int face = 0; face < sides; ++face) next[total + face] += odds[total] / sides;
    odds = std::move(next);
  }
  return known_[{count, sides}] = std::move(odds);
}

Expression::Instruction DiceTotals::add_folded(std::vector<RollValue> entries) {
  folded_.push_back(std::move(entries));
  return {Expression::Op::roll, -static_cast<std::int32_t>(folded_.size())};
}

int EveryRoll::below(int count) {
  if (count <= 1) return 0;
  odds_ /= count;
  return rolls_.emplace_back(odometer_.choose(count));
}

bool EveryRoll::chance(int percent) {
  if (is_certain(percent)) return percent > 0;
  const bool success = rolls_.emplace_back(odometer_.choose(2)) == 1;
  odds_ *= (success ? percent : 100 - percent) / 100.0;
  return success;
}

/// One way for each weight, which is written down as the lowest roll that gives it.
int EveryRoll::weighted(std::span<const int> weights) {
  if (const std::optional<int> place = only_place(weights)) return *place;
  std::vector<int> possible;
  for (int place = 0; place < std::ssize(weights); ++place)
    if (weights[place] > 0) possible.push_back(place);
  const int place = possible[odometer_.choose(static_cast<int>(possible.size()))];
  rolls_.push_back(std::accumulate(weights.begin(), weights.begin() + place, 0));
  odds_ *= weights[place] / std::accumulate(weights.begin(), weights.end(), 0.0);
  return place;
}

std::int64_t EveryRoll::sum(int count, int sides) {
  if (count < 0) {
    const std::vector<RollValue>& entries = totals_.folded(count);
    const RollValue& entry = entries[odometer_.choose(static_cast<int>(entries.size()))];
    odds_ *= entry.odds;
    rolls_.insert(rolls_.end(), entry.rolls.begin(), entry.rolls.end());
    return entry.value;
  }
  if (count <= 1 || sides <= 1) return count + (count > 0 ? below(sides) : 0);
  const std::vector<double>& totals = totals_.of(count, sides, meter_);
  const int above_least = rolls_.emplace_back(odometer_.choose(static_cast<int>(totals.size())));
  odds_ *= totals[above_least];
  return count + above_least;
}

std::int32_t EveryRoll::recall(std::int32_t stored) {
  const auto [roll, values] = held_->find(stored);
  if (roll == nullptr) return stored;
  for (const std::vector<Pin>* known : {pins_, &std::as_const(read_)})
    if (const auto pin = std::ranges::find(*known, roll->id, &Pin::id); pin != known->end())
      return (*values)[pin->entry];
  const int entry = roll->open[odometer_.choose(static_cast<int>(roll->open.size()))];
  read_.push_back({roll->id, entry});
  return (*values)[entry];
}

void EveryRoll::start(const HeldRolls& held, const std::vector<Pin>& pins) {
  held_ = &held;
  pins_ = &pins;
  odometer_.reset();
  forget_run();
}

bool EveryRoll::turn() {
  forget_run();
  return odometer_.turn();
}

void EveryRoll::forget_run() {
  odds_ = 1;
  rolls_.clear();
  read_.clear();
}

}  // namespace gridstep

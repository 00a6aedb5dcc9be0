#include "play/trial/trial_dice.hpp"

#include <algorithm>
#include <limits>

namespace gridstep {
namespace {

/// Adding this fraction of 2^32 again and again spreads over the range most evenly.
constexpr std::uint32_t golden_ratio = 0x9E3779B9;

}  // namespace

TrialDice TrialDice::stratified(int sample) {
  constexpr std::uint32_t quarter = 1U << 30U;
  const auto lap = static_cast<std::uint32_t>(sample / strata);
  return {Policy::stratified, sample * quarter + (quarter / 2 + lap * golden_ratio) % quarter};
}

TrialDice TrialDice::even(int sample) {
  TrialDice dice(Policy::even, static_cast<std::uint32_t>((1U << 31U) + sample * golden_ratio));
  dice.owed_.fill(static_cast<std::uint8_t>(dice.seed_ * 100 >> 32U));
  return dice;
}

TrialDice TrialDice::at(std::uint64_t point) { return {Policy::nested, point}; }

/// Past that, too little of the point is left to tell the next roll by.
bool TrialDice::is_precise() const { return width_ >= std::uint64_t{1} << 12U; }

void TrialDice::narrow(std::int64_t first, std::int64_t end, std::int64_t parts) {
  const auto bound = [&](std::int64_t part) { return (width_ * part + parts - 1) / parts; };
  const std::uint64_t width = bound(end) - bound(first);
  low_ += bound(first);
  width_ = width;
}

TrialDice TrialDice::replaying(const Rolls& rolls) {
  TrialDice dice(Policy::replaying, 0);
  dice.replayed_ = &rolls;
  return dice;
}

std::int64_t TrialDice::draw(std::int64_t count) {
  if (policy_ == Policy::replaying && count <= 1) return 0;
  ++rolls_;
  const std::uint32_t at = drawn_++;
  switch (policy_) {
    case Policy::nested:
      if (is_precise()) {
        const auto roll = static_cast<std::int64_t>((seed_ - low_) * count / width_);
        narrow(roll, roll + 1, count);
        return roll;
      }
      [[fallthrough]];
    case Policy::even:
    case Policy::stratified:
      return static_cast<std::uint32_t>(seed_ + at * std::uint64_t{golden_ratio}) * count >> 32U;
    case Policy::middling: return (count - at % 2) / 2;
    case Policy::extreme: return (seed_ >> std::min(at, 31U) & 1U) != 0 ? count - 1 : 0;
    case Policy::random: return Dice{seed_ + at}.below(static_cast<int>(count));
    case Policy::replaying: return at < replayed_->size() ? (*replayed_)[at] : 0;
  }
  return 0;
}

/// A total that does not fit is a fault, which the largest one that is kept brings about too.
void TrialDice::note(std::int64_t roll) {
  constexpr std::int64_t largest = std::numeric_limits<std::int32_t>::max();
  if (record_ != nullptr) record_->push_back(static_cast<std::int32_t>(std::min(roll, largest)));
}

int TrialDice::below(int count) {
  const std::int64_t roll = draw(count);
  if (count > 1) note(roll);
  return static_cast<int>(roll);
}

bool TrialDice::chance(int percent) {
  if (is_certain(percent) && policy_ != Policy::stratified) return percent > 0;
  if (policy_ == Policy::even) {
    ++rolls_;
    std::uint8_t& owed = owed_[percent * owed_.size() / 100];
    const bool is_due = owed + percent >= 100;
    owed = static_cast<std::uint8_t>((owed + percent) % 100);
    return is_due;
  }
  if (policy_ == Policy::nested && is_precise()) {
    ++rolls_;
    const bool succeeds = (seed_ - low_) * 100 < width_ * percent;
    narrow(succeeds ? 0 : percent, succeeds ? percent : 100, 100);
    return succeeds;
  }
  const bool is_d100 =
      policy_ == Policy::stratified || policy_ == Policy::random || policy_ == Policy::nested;
  bool success = is_d100 ? draw(100) < percent : draw(2) != 0;
  if (policy_ == Policy::middling) success = percent >= 50;
  if (!is_certain(percent)) note(success ? 1 : 0);
  return success;
}

int TrialDice::weighted(std::span<const int> weights) {
  const std::optional<int> place = only_place(weights);
  return place ? *place : Roller::weighted(weights);
}

std::int64_t TrialDice::sum(int count, int sides) {
  std::int64_t above_least = 0;
  if (policy_ == Policy::extreme || policy_ == Policy::replaying)
    above_least = draw(std::int64_t{count} * (sides - 1) + 1);
  else
    for (int die = 0; die < count; ++die) above_least += draw(sides);
  if (count > 0 && sides > 1) note(above_least);
  return count + above_least;
}

}  // namespace gridstep

#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridstep/core/dice.hpp"

namespace gridstep {

/// What a `Roller` answered, call by call. A roll with one possible result is left out.
using Rolls = std::vector<std::int32_t>;
inline bool is_certain(int percent) { return percent <= 0 || percent >= 100; }
/// The place of the only weight that can come up, if no other can.
inline std::optional<int> only_place(std::span<const int> weights) {
  const auto counts = [](int weight) { return weight > 0; };
  if (std::ranges::count_if(weights, counts) > 1) return std::nullopt;
  return static_cast<int>(std::ranges::max_element(weights) - weights.begin());
}

/// The dice of a trial, which follow one of a few policies. None knows anything of the battle's
/// own.
class TrialDice final : public Roller {
 public:
  static constexpr int strata = 4;
  static constexpr std::uint32_t all_high = ~0U;

  /// Over `strata` samples, each roll falls once in each quarter of its range, so that a few runs
  /// give a fair mean. Later samples fall between the earlier ones.
  static TrialDice stratified(int sample);
  /// Rounds up and down by turns, so that 2d6 comes to 7.
  static TrialDice middling() { return {Policy::middling, 0}; }
  /// Each roll in turn is as high as it can be if its bit is set, and otherwise as low. A chance
  /// succeeds when it is high.
  static TrialDice extreme(std::uint32_t high_rolls) { return {Policy::extreme, high_rolls}; }
  /// Random, but the same on every look, so that a forecast does not flicker.
  static TrialDice random() { return {Policy::random, 0x5EED'0F'F0'CA57}; }
  /// Gives back what `record_in` wrote down. Past the end of that, it rolls as low as it can.
  static TrialDice replaying(const Rolls& rolls);

  int below(int count) override;
  bool chance(int percent) override;
  int weighted(std::span<const int> weights) override;
  std::int64_t sum(int count, int sides) override;

  /// The next rolls fall as the first did.
  void rewind() { drawn_ = 0; }
  void record_in(Rolls& rolls) { record_ = &rolls; }
  int rolls() const { return rolls_; }

 private:
  enum class Policy : std::uint8_t { stratified, middling, extreme, random, replaying };

  TrialDice(Policy policy, std::uint64_t seed) : policy_(policy), seed_(seed) {}
  /// From 0 to one less than `count`.
  std::int64_t draw(std::int64_t count);
  void note(std::int64_t roll);

  Policy policy_;
  std::uint64_t seed_;
  std::uint32_t drawn_ = 0;
  int rolls_ = 0;
  const Rolls* replayed_ = nullptr;
  Rolls* record_ = nullptr;
};

}  // namespace gridstep

#pragma once

#include <algorithm>
#include <array>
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
  /// Chances that are alike succeed as often as they should over the whole run, so that three
  /// chances of 40% come to one success. Each sample starts at another point of that count.
  static TrialDice even(int sample);
  /// All the rolls follow from one point between 0 and `all_ways`, as in arithmetic coding: each
  /// way that they can fall has a stretch as long as it is likely.
  static TrialDice at(std::uint64_t point);
  static constexpr std::uint64_t all_ways = std::uint64_t{1} << 32U;
  /// For such dice: where the stretch ends in which the rolls so far fall as they have.
  std::uint64_t end_of_way() const { return low_ + width_; }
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
  enum class Policy : std::uint8_t {
    stratified,
    middling,
    even,
    nested,
    extreme,
    random,
    replaying
  };

  TrialDice(Policy policy, std::uint64_t seed) : policy_(policy), seed_(seed) {}
  /// From 0 to one less than `count`.
  std::int64_t draw(std::int64_t count);
  /// Narrows the stretch to one of so many equal parts of it, from `first` up to `end`.
  void narrow(std::int64_t first, std::int64_t end, std::int64_t parts);
  bool is_precise() const;
  void note(std::int64_t roll);

  Policy policy_;
  std::uint64_t seed_;
  std::uint32_t drawn_ = 0;
  int rolls_ = 0;
  std::uint64_t low_ = 0;
  std::uint64_t width_ = all_ways;
  std::array<std::uint8_t, 5> owed_{};  ///< Percentages, for each fifth of the range of chances.
  const Rolls* replayed_ = nullptr;
  Rolls* record_ = nullptr;
};

/// Calls `run` with dice for each way that its rolls can fall, and `add` with each way's share of
/// `all_ways` straight afterwards. `run` gives the dice back. A way that is less likely than one in
/// `samples` stands for its neighbours too, so there are never more runs than that.
void for_each_way(int samples, auto&& run, auto&& add) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B9;
  const std::uint64_t least = TrialDice::all_ways / samples + 1;
  for (std::uint64_t start = 0, count = 1; start < TrialDice::all_ways; ++count) {
    const std::uint64_t room = std::min(least, TrialDice::all_ways - start);
    const TrialDice& dice =
        run(TrialDice::at(start + (count * golden_ratio % TrialDice::all_ways * room >> 32U)));
    const std::uint64_t end = std::max(dice.end_of_way(), start + room);
    add(static_cast<std::int64_t>(end - start));
    start = end;
  }
}

}  // namespace gridstep

#pragma once

#include <algorithm>
#include <cstdint>

#include "gridstep/core/dice.hpp"

// Dice for looking ahead. None of them knows anything of the battle's own.
namespace gridstep {

/// Every die shows 1, and whatever can fail does.
struct LowestDice final : Roller {
  int below(int /*count*/) override { return 0; }
  bool chance(int percent) override { return percent >= 100; }
};

/// Every die shows its top face, and whatever can succeed does.
struct HighestDice final : Roller {
  int below(int count) override { return count - 1; }
  bool chance(int percent) override { return percent > 0; }
};

/// Rounds up and down by turns, so that 2d6 comes to 7.
struct MiddlingDice final : Roller {
  int below(int count) override { return (count - (rolls++ % 2)) / 2; }
  bool chance(int percent) override { return percent >= 50; }
  int rolls = 0;
};

/// Each roll in turn is as high as it can be if its bit is set, and otherwise as low.
struct ExtremeDice final : Roller {
  static constexpr std::uint32_t all_high = ~0U;
  static constexpr int bits = 32;

  explicit ExtremeDice(std::uint32_t high_rolls) : high(high_rolls) {}
  int below(int count) override { return next_is_high() ? count - 1 : 0; }
  bool chance(int percent) override { return next_is_high() ? percent > 0 : percent >= 100; }
  std::int64_t sum(int count, int sides) override {
    return std::int64_t{count} * (next_is_high() ? sides : 1);
  }
  bool next_is_high() { return (high >> std::min(rolls++, bits - 1) & 1U) != 0; }

  std::uint32_t high;
  int rolls = 0;
};

/// Middling dice that tell whether they were used.
struct NotedDice final : Roller {
  int below(int count) override {
    rolled = true;
    return dice.below(count);
  }
  bool chance(int percent) override {
    rolled = true;
    return dice.chance(percent);
  }
  MiddlingDice dice;
  bool rolled = false;
};

/// Random, but the same on every look, so that a forecast does not flicker.
struct SampleDice final : Roller {
  int below(int count) override { return dice.below(count); }
  Dice dice{0x5EED'0F'F0'CA57};
};

}  // namespace gridstep

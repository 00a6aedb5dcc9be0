#pragma once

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

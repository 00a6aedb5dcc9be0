#pragma once

#include "gridstep/core/dice.hpp"

namespace gridstep::ai {

/// Rolls a battle's own dice just as the battle would, and notes whether luck had any say.
class WatchedDice final : public Roller {
 public:
  explicit WatchedDice(Dice& own) : own_(own) {}

  int below(int count) override {
    mattered_ |= count > 1;
    return own_.below(count);
  }
  bool chance(int percent) override {
    mattered_ |= percent > 0 && percent < 100;
    return own_.below(100) < percent;
  }

  /// Whether some roll had more than one outcome.
  bool mattered() const { return mattered_; }

 private:
  Dice& own_;
  bool mattered_ = false;
};

}  // namespace gridstep::ai

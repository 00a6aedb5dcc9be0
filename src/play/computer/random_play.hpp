#pragma once

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// Lists every legal command, picks one uniformly and applies it, with no history. When the battle
/// ends it begins again. This is the work that `gridstep bench` times.
class RandomPlay {
 public:
  explicit RandomPlay(std::shared_ptr<const Rules> rules, std::uint64_t seed = 1);

  /// Gives one command, and says how many were legal.
  std::size_t step();
  const Battle& battle() const { return battle_; }

 private:
  Battle opening_;
  Battle battle_;
  Dice dice_;
  CommandList legal_;
};

}  // namespace gridstep

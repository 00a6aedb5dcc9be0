#pragma once

#include <vector>

#include "ai/evaluation/value.hpp"
#include "gridstep/model/command.hpp"

namespace gridstep::ai {

/// One whole turn that a unit or a team could take, or one answer, with what it is worth.
struct Turn {
  /// A walk, a use with its first answer, and a walk away again. Any of those may be missing.
  std::vector<Command> commands;
  Cell cell = nowhere;  ///< Where it leaves the unit.
  bool strikes = false;
  bool is_quiet = false;  ///< It only leaves the unit where it can neither strike nor be struck.

  Value effect = 0;  ///< Of the commands themselves, as expected over the dice.
  Value later = 0;   ///< What comes of them in later rounds, if nobody interferes.
  Value place = 0;   ///< How much nearer it is to the fight or an errand, and whose slot it takes.
  // These two are guessed at first, and then mixed with what a play-out finds.
  Value follow_up = 0;  ///< What its own side can do next.
  Value reply = 0;      ///< What the others and the passing of the round do.

  std::pair<Value, Value> guess;  ///< Those two, before any play-out.

  Value certain() const { return effect + later + place; }
  Value worth() const { return certain() + follow_up + reply; }
  /// The `use`, if there is one.
  const Command* use() const {
    for (const Command& command : commands)
      if (command.verb == Command::Verb::use) return &command;
    return nullptr;
  }
};

}  // namespace gridstep::ai

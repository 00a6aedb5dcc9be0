#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/play/game.hpp"

// Why the computer gave a command, for the workbench.
namespace gridstep {

/// One thing that a unit could have done. Worths are in hp of an enemy; a kill is worth more than
/// all of the toughest unit's. Each is counted from doing nothing.
struct WeighedChoice {
  std::vector<Command> commands;  ///< A walk, what it would do there, or both; none to stay idle.
  bool chosen = false;
  double effect = 0;     ///< Of the commands themselves, as expected over the dice.
  double follow_up = 0;  ///< What they let this unit or others do next.
  double place = 0;      ///< Of the way there and of staying: hazards, wishes, nearness to a goal.
  double reply = 0;      ///< How much better or worse the enemy's reply then goes.

  double worth() const { return effect + follow_up + place + reply; }
};

struct Explanation {
  std::string purpose;                 ///< In English, such as "take an attack slot".
  std::vector<WeighedChoice> choices;  ///< The best few, best first. The chosen one is among them.
};

/// What it takes to think a computer's command through again. It holds no reference to the game.
struct CommandInContext {
  Battle phase_start;
  std::vector<Command> commands;  ///< Of the phase, up to and with the one in question.
  PlayerId kind;                  ///< That leads every unit, if one does.
  Difficulty difficulty = Difficulty::normal;
};
/// Nothing if that record is a person's.
std::optional<CommandInContext> context_of(const Game& game, std::size_t record);

/// Plays the phase again, and so takes as long as the computer did. If it would now choose another
/// command, as in a save from another release, `purpose` says so and there are no choices.
Explanation explain(const CommandInContext& context);

}  // namespace gridstep

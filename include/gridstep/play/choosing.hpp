#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gridstep/core/step_queue.hpp"
#include "gridstep/sim/battle.hpp"

// How a person makes a command: a unit, an action, a spell's parts and a target, each a step in a
// queue. An interface of your own turns its clicks into answers, and submits what comes back:
//
//   const Reply reply = choosing.answer(game.battle(), clicked_cell);
//   if (reply.command) game.submit(*reply.command);
namespace gridstep {

class Choosing;

/// Takes back the last choice.
struct GoBack {};
/// A cell that the chosen unit's walk is to go by.
struct Waypoint {
  Cell cell;
};
/// A cell that is confirmed, an action as a command that lacks its aim, one of `next_parts`, a
/// waypoint, or a cancel.
using Answer = std::variant<Cell, Command, SpellLink, Waypoint, GoBack>;

/// What an answer came to: a finished command, a refusal, or neither if it only changed the step.
struct Reply {
  std::optional<Command> command;
  Verdict verdict;
  std::optional<Command> then;  ///< The use that `command` walks up to, to be given after it.
};

/// What a choosing step is run with.
struct Asking {
  Choosing& choosing;
  const Battle& battle;
  const Answer& answer;
  Reply reply;
};

// Each step is given the command so far, and returns true once it has put another in its place.

/// An action of the team's own is an answer too, and so is an empty cell that has `uses_on` it.
struct ChooseUnit {
  static constexpr std::string_view name = "choose-unit";
  bool operator()(Asking& asking, const Command& draft) const;
};

/// A cell is an answer too: to walk until the unit covers it, to attack the enemy who stands there,
/// or to board or join the ally, walking up to them if need be.
struct ChooseAction {
  static constexpr std::string_view name = "choose-action";
  bool operator()(Asking& asking, const Command& draft) const;
};

/// The emission, form or element that the recipe's last link lacks.
struct ChoosePart {
  static constexpr std::string_view name = "choose-part";
  bool operator()(Asking& asking, const Command& draft) const;
};

/// An empty link is an answer too, and makes the recipe longer.
struct ChooseTarget {
  static constexpr std::string_view name = "choose-target";
  bool operator()(Asking& asking, const Command& draft) const;
};

/// One of the `uses_on` the draft's cell. A cell goes back, or chooses the unit that is there.
struct ChooseUse {
  static constexpr std::string_view name = "choose-use";
  bool operator()(Asking& asking, const Command& draft) const;
};

struct ChoosingStep {
  std::variant<ChooseUnit, ChooseAction, ChoosePart, ChooseTarget, ChooseUse> kind;
  Command draft;

  std::string_view name() const;
  bool operator()(Asking& asking) const;
};

/// The queue of choosing steps. It only reads the battle, so it can never change the hash.
class Choosing {
 public:
  Choosing() { reset(); }

  /// Gives the step in hand an answer. A refusal leaves that step where it is. While the battle has
  /// a question open, that takes the answer: a candidate's cell, a `choose`, or `GoBack` for
  /// `none`.
  Reply answer(const Battle& battle, const Answer& answer);
  /// What an answer would come to, found by giving it to a copy.
  Reply foresee(const Battle& battle, const Answer& answer) const;
  /// Starts again, with no unit chosen.
  void reset();
  /// Starts again with this unit chosen.
  void select(UnitId unit);

  /// The cell that a cursor last left. A walk to attack ends there, if that is sensible.
  void pass_over(Cell cell) { passed_over_ = cell; }
  Cell passed_over() const { return passed_over_; }

  /// What is being asked for now.
  const ChoosingStep& step() const { return queue_.front(); }
  template <class Step>
  bool at() const {
    return std::holds_alternative<Step>(step().kind);
  }
  /// The command so far.
  const Command& draft() const { return step().draft; }
  /// The chosen unit, which stays so while an ability of its team is aimed.
  UnitId unit() const { return unit_; }
  /// The steps that cancelling would put back, the nearest last.
  const std::vector<ChoosingStep>& trail() const { return trail_; }

  // For steps, each of which returns what these return.
  bool forward(ChoosingStep from, ChoosingStep to);
  bool back();
  /// Goes back to this unit's `ChooseAction`, or with none to `ChooseUnit`.
  bool back_to_action(UnitId unit);
  /// Puts a step straight after that one.
  bool after_action(UnitId unit, ChoosingStep next);
  /// Puts the steps that complete an action after its unit's `ChooseAction`, if it can be used.
  bool take_action(Asking& asking, const Command& action);

 private:
  StepQueue<ChoosingStep> queue_;
  std::vector<ChoosingStep> trail_;
  UnitId unit_;
  Cell passed_over_ = nowhere;
};

/// Whether there is such a unit, and it may act now. Who plays its team is for the match to say.
bool takes_orders(const Query& battle, UnitId unit);
/// Whether there is any move or use that it could be given now.
bool can_move(const Query& battle, UnitId unit);
bool can_act(const Query& battle, UnitId unit);
/// Why an action cannot be taken at any aim, if that is so.
Verdict check_action(const Query& battle, const Command& action);
/// The action once for each item that lends its ability, after once with none if it needs none.
std::vector<Command> ways_to_use(const Query& battle, const Command& action);
/// A team's own abilities and the cards in its hand that have a legal aim now, without their aims.
std::vector<Command> team_actions(const Query& battle, TeamId team);
/// Those of the team in turn that can be aimed at an empty cell, and are aimed so.
std::vector<Command> uses_on(const Battle& battle, Cell cell);
/// Whether a `use` leads straight to a question for its own team, and can be taken back from there.
bool only_opens_a_menu(const Battle& battle, const Command& use);
/// Where a candidate of an asking pick is; `nowhere` for an option, an item or a passenger.
Cell cell_of(const Query& battle, const Choice& choice);
bool needs_aim(const Rules& rules, const Command& action);

/// Whether it has a link, and each has all its parts.
bool is_whole(const Recipe& recipe);
/// The links that are one part longer than the draft's last. After a whole one comes an empty link,
/// if there is room for it.
std::vector<SpellLink> next_parts(const Rules& rules, const Command& draft);
/// The draft with one of its `next_parts`.
Command with_part(Command draft, SpellLink part);

}  // namespace gridstep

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
  std::optional<Command> then;  ///< The attack that `command` walks up to, to be given after it.
};

/// What a choosing step is run with.
struct Asking {
  Choosing& choosing;
  const Battle& battle;
  const Answer& answer;
  Reply reply;
};

/// Each is given the command so far, and returns true once it has put another step in its place.
struct ChooseUnit {
  static constexpr std::string_view name = "choose-unit";
  bool operator()(Asking& asking, const Command& draft) const;
};

/// A cell is an answer too: to walk there, or to attack whoever stands there, walking up to them
/// if need be.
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

struct ChoosingStep {
  std::variant<ChooseUnit, ChooseAction, ChoosePart, ChooseTarget> kind;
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
  UnitId unit() const { return draft().unit; }
  /// The steps that cancelling would put back, the nearest last.
  const std::vector<ChoosingStep>& trail() const { return trail_; }

  // For steps, each of which returns what these return.
  bool forward(ChoosingStep from, ChoosingStep to);
  bool back();
  /// Goes back to this unit's `ChooseAction`.
  bool back_to_action(UnitId unit);
  /// Puts the steps that complete an action after its unit's `ChooseAction`, if it can be used.
  bool take_action(Asking& asking, const Command& action);

 private:
  StepQueue<ChoosingStep> queue_;
  std::vector<ChoosingStep> trail_;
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
/// Where a candidate of an asking pick is; `nowhere` for an option or an item.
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

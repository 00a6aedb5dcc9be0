#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/core/grid.hpp"
#include "gridstep/model/values.hpp"

namespace gridstep {

/// An order to the battle. People, scripts and the computer all give these and nothing else.
struct Command {
  /// `enter` and `exit` change a unit's states from outside the rules. They are for programs and
  /// tests, and are never listed as legal moves.
  enum class Verb : std::uint8_t {
    end,
    move,
    use,
    cancel,
    enter,
    exit,
    choose,
    face,
    deploy,
    bench
  };

  Verb verb = Verb::end;
  UnitId unit;
  AbilityId ability;
  StateId state;
  UnitId target;                     ///< An aim may be given as a unit,
  Cell cell = nowhere;               ///< or as a cell. It is also where a move ends.
  std::optional<std::int32_t> hold;  ///< Milliseconds; just long enough, if not given.
  std::vector<Cell> via;
  Recipe recipe;
  ItemChoice item;  ///< That lends the ability, or is the answer.
  OptionId option;
  TeamId team;  ///< That casts a `use`, in place of a unit.

  /// Who casts a `use`.
  Entity caster() const { return team ? Entity(team) : Entity(unit); }

  static Command end() { return {}; }
  static Command move(UnitId who, Cell to) { return of(Verb::move, who, {}, {}, {}, to); }
  /// `who` is a unit or a team.
  static Command use(Entity who, AbilityId what, Cell aim = nowhere) {
    return of(Verb::use, who, what, {}, {}, aim);
  }
  static Command use(Entity who, AbilityId what, UnitId aim) {
    return of(Verb::use, who, what, {}, aim, nowhere);
  }
  static Command cancel(UnitId who) { return of(Verb::cancel, who, {}, {}, {}, nowhere); }
  static Command enter(UnitId who, StateId what) {
    return of(Verb::enter, who, {}, what, {}, nowhere);
  }
  static Command exit(UnitId who, StateId what) {
    return of(Verb::exit, who, {}, what, {}, nowhere);
  }

  static Command face(UnitId who, Cell toward) { return of(Verb::face, who, {}, {}, {}, toward); }
  static Command deploy(UnitId who, Cell at) { return of(Verb::deploy, who, {}, {}, {}, at); }
  static Command bench(UnitId who) { return of(Verb::bench, who, {}, {}, {}, nowhere); }
  /// `choose none`. For another answer, set `option`, `target`, `cell` or `item`.
  static Command choose() { return of(Verb::choose, {}, {}, {}, {}, nowhere); }
  bool operator==(const Command&) const = default;

 private:
  static Command of(Verb verb, Entity who, AbilityId what, StateId state, UnitId aim, Cell at) {
    return {verb, who.unit(), what, state, aim, at, {}, {}, {}, {}, {}, who.team()};
  }
};
Words words(Command::Verb);

/// Why a command is refused. `word(refusal)` is a steady key for translating it.
enum class Refusal : std::uint8_t {
  none,
  over,
  not_ready,
  unknown,
  dead,
  wrong_phase,
  off_map,
  occupied,
  impassable,
  too_far,
  rooted,
  banned,
  not_owned,
  busy,
  no_actions,
  cooling_down,
  too_dear,
  needs_aim,
  takes_no_aim,
  wrong_target,
  not_straight,
  out_of_range,
  out_of_sight,
  requirement,
  needs_recipe,
  takes_no_recipe,
  unknown_part,
  too_many_links,
  let_go_early,
  not_casting,
  not_cancellable,
  nothing_to_undo,
  nothing_to_redo,
  undo_banned,
  fault,
  question_open,
  no_question,
  not_offered,
  needs_answer,
  wrong_item,
  step_rule,
  no_facing,
  already_facing,
  deploying,
  not_deploying,
  not_reserve,
  not_deployment_cell,
  too_many_deployed,
  must_deploy,
  no_room,
};
Words words(Refusal);

/// The answer to a command. It is true when the command is allowed.
struct Verdict {
  Refusal refusal = Refusal::none;
  /// What is to blame: the stat that falls short, the state that bans, the requirement's text, or
  /// a fault's whole message.
  std::string detail;
  Location where;          ///< Of the ban, requirement or fault.
  bool ran_away = false;   ///< The fault is that it passed a limit on effects, lanes or work.
  StatId lacking;          ///< For `too_dear`: the stat that falls short,
  std::int32_t price = 0;  ///< and how much of it is needed.

  Verdict(Refusal why = Refusal::none, std::string blamed = {}, Location line = {})
      : refusal(why), detail(std::move(blamed)), where(line) {}
  explicit operator bool() const { return refusal == Refusal::none; }
};
/// The reason, in English.
std::string to_string(const Verdict& verdict);

}  // namespace gridstep

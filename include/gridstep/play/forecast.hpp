#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridstep/core/result.hpp"
#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"

// Looking ahead by running the real rules on a copy. None of this sees the real next roll, or
// anything that fog or a secret hides from the side that asks.
namespace gridstep {

/// Something that may come about. `odds` is exactly 1 if it is certain.
template <class What>
struct Chance {
  What what;
  double odds = 0;
};

/// What may become of the `<badge>` that stands in the place of a unit's hp. It is 0 for the dead.
struct BadgeChange {
  int before = 0;
  int low = 0;
  int high = 0;

  bool operator==(const BadgeChange&) const = default;
};
/// What that badge would read if the unit had so much hp; nothing, if it shows none.
std::optional<int> badge_at(const Battle& battle, UnitId unit, int hp);

/// What may become of one unit.
struct UnitForecast {
  UnitId unit;
  int hp_before = 0;
  int hp_low = 0;
  int hp_high = 0;
  double death_odds = 0;
  Cell from;
  Cell to;  ///< In the likeliest result.
  bool spawned = false;
  std::vector<StateId> gains;  ///< States and further stacks, in any result.
  std::vector<StateId> loses;

  std::vector<double> gain_odds;       ///< One for each of `gains`.
  std::vector<double> loss_odds;       ///< One for each of `loses`.
  std::vector<Chance<int>> hp_spread;  ///< Each hp that it may end with, lowest first.
  double move_odds = 0;                ///< That it ends on another cell.
  double spawn_odds = 0;
  double withdraw_odds = 0;  ///< That it leaves the board alive.
  double place_odds = 0;     ///< That it comes onto the board, from off it or from the dead.
  double remove_odds = 0;    ///< That it leaves the battle for good, which counts as no loss of hp.
  UnitId carrier;            ///< That it boards, in the likeliest result.
  std::optional<BadgeChange> badge;
};

/// The cards that may come out of face-down piles to one place.
struct CardDraw {
  Entity holder;  ///< Nothing, if they are discarded.
  PileId pile;
  int least = 0;
  int most = 0;
  /// The odds of at least one of each type. Those of another side's secret pile are left out.
  std::vector<Chance<ItemTypeId>> cards;
};

/// One unit taking hp from another, once or more.
struct Blow {
  UnitId dealer;  ///< Nobody, for terrain and the scenario.
  UnitId victim;
  bool counter = false;  ///< The dealer is an enemy of whoever gave the command.

  bool operator==(const Blow&) const = default;
};

/// Why a command would do nothing.
struct Futility {
  /// `word(cause)` is a steady key for translating it.
  enum class Cause : std::uint8_t {
    unknown,
    no_damage,
    unhurt,
    immovable,
    nobody_there,
    unmet,
    nothing_offered
  };
  Cause cause{};
  UnitId unit;                  ///< That takes no damage, is unhurt or will not move.
  std::vector<Reason> reasons;  ///< The formula, modifiers, ban or condition to blame.
};
Words words(Futility::Cause);

/// A cast in progress, and what it will do if nobody does anything more.
struct Announcement {
  UnitId caster;  ///< Nobody, for a team's own cast.
  AbilityId ability;
  int turns = 0;  ///< Until it next does something.
  std::vector<Cell> cells;
  std::vector<std::pair<UnitId, int>> damage;  ///< With middling dice, as are the next two.
  std::vector<std::pair<UnitId, int>> healing;
  std::vector<UnitId> kills;
  TeamId team;  ///< That casts it, in place of a unit.

  Entity party() const { return team ? Entity(team) : Entity(caster); }
};

struct Forecast {
  Verdict verdict;
  bool dice = false;  ///< There is more than one possible result.
  /// Every roll was reckoned. If there were too many, the odds are from a sample, and the ranges
  /// from that sample with the lowest and the highest dice.
  bool exact = true;
  std::vector<UnitForecast> units;  ///< Only those that something may happen to.
  Events events;                    ///< Of the likeliest result.
  Battle after;                     ///< The likeliest result.

  std::vector<Chance<Blow>> blows;
  /// What `units`, `blows` and `draws` do not tell, in any result: popups, other stats, vars,
  /// marks, terrain, edges, owners and items. An ability's own costs are left out.
  std::vector<Chance<Event>> side_effects;
  std::vector<Chance<Outcome>> endings;  ///< The ways in which it may end the battle.
  std::vector<std::string> details;      ///< Those that are certain; the rest are side effects.
  double question_odds = 0;              ///< That it comes to a question, where a forecast stops.
  double refusal_odds = 0;               ///< That the dice lead it into a fault.
  std::optional<Futility> no_effect;     ///< Set if it would only pay its costs.
  std::optional<Announcement> later;     ///< Set if its cast goes on in a later turn.
  /// The ways in which it may decide the battle for the side that gives it, though others play on.
  std::vector<Chance<Outcome>> results;
  std::vector<CardDraw> draws;
};

/// What a command will do by the time the battle next settles.
Forecast forecast(const Battle& battle, const Command& command);

/// The exact chance that a condition holds after a command, by the same reckoning. It fails, with
/// the cause, if the command is refused or its forecast is only a sample.
Result<double> odds_after(const Battle& battle, const Command& command, std::string_view condition);

/// One for each cast that waits for a later turn.
std::vector<Announcement> announcements(const Battle& battle);

/// The cells that a team's enemies could strike before it next moves; where turns go by unit,
/// before the unit whose turn it is moves again. Each list is in reading order, and no cell is in
/// both. A team's own abilities reach everywhere, so they count only once they are announced.
struct Danger {
  std::vector<Cell> certain;   ///< Within reach as the units stand.
  std::vector<Cell> possible;  ///< Within reach once the enemy has killed whoever is in its way.
  bool complete = true;  ///< False if there was too much to try, so that cells may be missing.
};
Danger danger_to(const Battle& battle, TeamId team);
/// One enemy's part of that.
Danger danger_from(const Battle& battle, TeamId team, UnitId enemy);
/// The certain and the possible cells together, in reading order.
std::vector<Cell> danger_zone(const Battle& battle, TeamId team);

/// The harm that can come to a unit, where it stands, before its next turn.
struct Peril {
  UnitId unit;
  /// With the worst dice: what is coming anyway, such as poison and announced strikes, the worst
  /// turns of all the enemies that can find a cell to strike from, and their teams' own casts. It
  /// is at most the unit's hp.
  int most_harm = 0;
  bool may_fall = false;
  std::vector<UnitId> from;  ///< The enemies that threaten it, in the order they joined.
  /// It can lose no more than `most_harm`. This is false if something may have been left out, such
  /// as enemies in fog, what one can set up for another, or a rule that the search does not cover.
  bool is_limit = true;
  std::vector<TeamId> from_teams;  ///< Those whose own abilities threaten it.

  bool operator==(const Peril&) const = default;
};
/// For each unit of the team's side that can be hurt. One that an enemy can reach, to no known harm
/// but with no limit, has a `most_harm` of 0. For a unit's peril after a command, ask about its
/// `Forecast::after`.
std::vector<Peril> perils_to(const Battle& battle, TeamId team);

/// What a side loses before the team next moves, however the dice fall, if nobody does anything.
struct CertainLoss {
  std::vector<UnitId> units;
  Outcome outcome{};  ///< That side's result, if it is sure to be `lost` or `draw`.

  explicit operator bool() const { return !units.empty() || outcome != Outcome::playing; }
};
CertainLoss loss_on_ending(const Battle& battle, TeamId team);

/// A phase or, where turns go by unit, one unit's turn.
struct ComingTurn {
  int round = 0;
  TeamId team;
  UnitId unit;  ///< Nobody, for a team's phase.
  /// False if dice that are yet to be rolled may give this turn, or one before it, to another unit.
  /// It is then only what middling dice would bring.
  bool is_known = true;

  bool operator==(const ComingTurn&) const = default;
};
/// The present turn and those that follow if everybody only ends theirs: `count` in all, or fewer
/// if the battle would end. For the order after a command, ask about its `Forecast::after`.
std::vector<ComingTurn> coming_turns(const Battle& battle, int count);

}  // namespace gridstep

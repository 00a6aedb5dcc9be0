#pragma once

#include <optional>
#include <vector>

#include "gridstep/sim/query.hpp"
#include "sim/traits.hpp"

// What a `use` means, and whether it may be cast.
namespace gridstep {

/// What a cast is aimed at: a unit, a cell or a direction.
struct Aiming {
  UnitId unit;
  Cell cell = nowhere;
  Cell direction;
  std::uint8_t outlet = 0;  ///< Which of the caster's cells that was given from, in reading order.
};

inline Aiming aiming_of(const Cast& cast) {
  return {cast.aimed_unit, cast.aimed_cell, cast.direction, cast.outlet};
}
/// What a `use` with a legal aim means by it.
Aiming aiming_of(const Query& battle, const Command& use);
/// Points a scope's origin, focus, target and heading at an aim, as things now stand.
void take_aim(const Query& battle, const Aiming& aim, Scope& scope);
/// What the costs, bans, requirement and effects of a `use` see at its start.
Scope scope_of(const Query& battle, const Command& use);

/// Whether it is one of the unit's casts in progress.
inline bool is_in_progress(const Cast& cast, UnitId unit) {
  return cast.live && cast.caster == unit && cast.ability && cast.stage != Cast::Stage::ended;
}

/// An aim as a command gives it: a unit, a cell or neither.
struct GivenAim {
  UnitId target;
  Cell cell = nowhere;
};

/// The cells that are aimed at: all of a unit's, unless the ability is aimed at one cell.
inline Footprint aimed_at(const Query& battle, Aim kind, GivenAim aim) {
  if (aim.target) return battle.footprint(aim.target);
  const UnitId there =
      kind == Aim::cell || kind == Aim::direction ? UnitId() : battle.unit_at(aim.cell);
  return there ? battle.footprint(there) : aim.cell;
}

/// For an ability that is aimed at an enemy, an ally or any unit.
inline bool is_fit_target(const Query& battle, Aim kind, Entity caster, UnitId target) {
  if (kind == Aim::enemy) return battle.affects(Affects::enemies, caster, target);
  return kind != Aim::ally || caster == target || battle.affects(Affects::allies, caster, target);
}

/// One caster with one ability and the item that lends it, if one does. All that follows from those
/// is settled once, so that many aims can be checked. Each `use` that it is given must be of these.
class Casting {
 public:
  Casting(const Query& battle, const Command& use)
      : Casting(battle, use.caster(), use.ability, battle.lender(use)) {}
  Casting(const Query& battle, Entity caster, AbilityId ability, ItemId lender)
      : battle_(battle.equipping(lender)),
        ability_(battle.rules().abilities[ability]),
        unit_(caster.unit()),
        team_(caster.team()),
        id_(ability),
        lender_(lender),
        own_(unit_ ? battle.footprint(unit_) : nowhere) {}

  /// With the item counted as equipped.
  const Query& battle() const { return battle_; }
  ItemId lender() const { return lender_; }

  /// All but the phase, owning the ability, being busy and actions.
  Verdict check(const Command& use, bool reaction = false) const;
  /// Bans, the requirement and costs, less those that depend on the aim.
  Verdict check_unaimed() const;
  /// Against the aim, if there is one.
  Range range(GivenAim aim) const {
    const Rules& rules = battle_.rules();
    if (team_) return {0, rules.grid.width + rules.grid.height};
    const bool is_plain =
        !rules.stats[stats::range].modified && !ability_.min_range && !ability_.max_range;
    return is_plain ? ability_.range : worked_out_range(aim);
  }
  Scope scope(const Command& use) const;

  // For a listing. Whatever was worked out without a look at the aim holds for every other aim too.

  /// The range against no aim.
  Range settle_range() {
    battle_.has_read_aim_ = false;
    const Range unaimed = range({});
    if (!battle_.has_read_aim_) range_ = unaimed;
    return unaimed;
  }
  bool has_one_range() const { return range_.has_value(); }
  /// As `check`, for a caster that is ready, an aim of the right kind that is on the map, and a
  /// recipe of the ability's own parts.
  bool allows(GivenAim aim, const Recipe& recipe) {
    if (is_hopeless()) return false;
    const Footprint aimed = aimed_at(battle_, ability_.aim, aim);
    return check_reach(aim, aimed) == Refusal::none &&
           (conditions_ == Conditions::always_met || meets_conditions(aim, aimed, recipe));
  }
  /// It has refused one aim for a reason that holds for all.
  bool is_hopeless() const { return conditions_ == Conditions::never_met; }

 private:
  enum class Conditions : std::uint8_t { unsettled, by_aim, always_met, never_met };
  /// What stands in the way of a cast, before that is put into words.
  struct Hindrance {
    Refusal refusal = Refusal::none;
    HeldBan ban;
    Payment dear;
  };

  /// Whether it is the kind of thing that the ability is aimed at.
  Refusal check_aim(GivenAim aim) const;
  Refusal check_reach(GivenAim aim, Footprint aimed) const {
    if (team_ || ability_.aim == Aim::direction || ability_.aim == Aim::self) return Refusal::none;
    return battle_.check_reach(ability_, range_ ? *range_ : range(aim), own_, aimed);
  }
  bool meets_conditions(GivenAim aim, Footprint aimed, const Recipe& recipe);
  void look_past_aim(const Scope& seen);
  Range worked_out_range(GivenAim aim) const;
  Scope unaimed_scope() const;
  Scope scope(GivenAim aim) const;
  bool has_conditions(const Recipe& recipe) const;
  Hindrance check_conditions(const Scope& seen, const Recipe& recipe, bool unaimed_only) const;
  Hindrance check_costs(const Scope& seen, const Recipe& recipe) const;
  Verdict verdict_of(const Hindrance& hindrance) const;

  Query battle_;
  const Ability& ability_;
  UnitId unit_;
  TeamId team_;
  AbilityId id_;
  ItemId lender_;
  Footprint own_;
  std::optional<Range> range_;
  Conditions conditions_{};
};

/// Being busy, the cooldown and actions.
inline Refusal check_readiness(const Query& battle, Entity caster, AbilityId ability) {
  const UnitId unit = caster.unit();
  if (unit && battle.unit(unit).casts > 0) return Refusal::busy;
  if (battle.cooldown(caster, ability) > 0) return Refusal::cooling_down;
  return !unit || battle.actions_left(unit) >= battle.rules().abilities[ability].actions
             ? Refusal::none
             : Refusal::no_actions;
}

/// Whether a recipe is made of the composer's parts, whatever it costs.
Verdict check_recipe(const Rules& rules, const Composer& composer, const Recipe& recipe);
/// Of the ability that `scope` is tagged with.
std::vector<Payment> costs_of(const Query& battle, const Recipe& recipe, const Scope& scope);
Verdict too_dear(const Rules& rules, StatId stat, std::int32_t amount);
/// Adds the costs of a recipe's forms and elements, once for each link that uses them.
void add_link_costs(const Rules& rules, const Recipe& recipe, std::vector<Cost>& costs);

}  // namespace gridstep

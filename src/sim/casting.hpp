#pragma once

#include <vector>

#include "gridstep/sim/query.hpp"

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

/// One caster with one ability and the item that lends it, if one does. All that follows from those
/// is settled once, so that many aims can be checked. Each `use` that it is given must be of these.
class Casting {
 public:
  /// A listing only asks whether, and so spares the words of each refusal.
  enum class Reasons : std::uint8_t { given, spared };

  Casting(const Query& battle, const Command& use)
      : Casting(battle, use.caster(), use.ability, battle.lender(use), Reasons::given) {}
  Casting(const Query& battle, Entity caster, AbilityId ability, ItemId lender, Reasons reasons)
      : battle_(battle.equipping(lender)),
        ability_(battle.rules().abilities[ability]),
        caster_(caster),
        id_(ability),
        lender_(lender),
        reasons_(reasons) {}

  /// With the item counted as equipped.
  const Query& battle() const { return battle_; }
  ItemId lender() const { return lender_; }

  /// Being busy, the cooldown and actions.
  Refusal check_readiness() const;
  /// All but the phase, owning the ability, being busy and actions.
  Verdict check(const Command& use, bool reaction = false) const;
  /// Bans, the requirement and costs, less those that depend on the aim.
  Verdict check_unaimed() const;
  /// Against the aim, if the `use` has one.
  Range range(const Command& use) const;
  Scope scope(const Command& use) const;

 private:
  Refusal check_aim(const Command& use) const;
  Verdict check_conditions(const Command& use, bool unaimed_only, bool reaction) const;

  Query battle_;
  const Ability& ability_;
  Entity caster_;
  AbilityId id_;
  ItemId lender_;
  Reasons reasons_;
};

/// Whether a recipe is made of the composer's parts, whatever it costs.
Verdict check_recipe(const Rules& rules, const Composer& composer, const Recipe& recipe);
std::vector<Payment> costs_of(const Query& battle, const Command& use, const Scope& scope);
Verdict too_dear(const Rules& rules, StatId stat, std::int32_t amount);
/// Adds the costs of a recipe's forms and elements, once for each link that uses them.
void add_link_costs(const Rules& rules, const Recipe& recipe, std::vector<Cost>& costs);

}  // namespace gridstep

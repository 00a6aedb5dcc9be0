#pragma once

#include <cstdint>
#include <vector>

#include "gridstep/sim/query.hpp"

// What an enemy has to threaten with, as far as its abilities declare it.
namespace gridstep {

bool may(const Rules& rules, AbilityId ability, May deed);
bool is_attack(const Rules& rules, AbilityId ability);
inline bool is_mover(const Rules& rules, AbilityId ability) {
  return may(rules, ability, May::move_self);
}
/// It takes turns or rounds to cast.
bool is_slow(const Ability& ability);
inline bool has_range(const Ability& ability) {
  return ability.aim != Aim::self && ability.aim != Aim::direction;
}

/// A `use` with no aim for each way that a unit or a team has the ability: its own, and by each
/// kind of item.
std::vector<Command> unaimed_uses(const Query& battle, Entity caster, AbilityId ability);
/// Its range by default, and with each other item that can lend it now.
std::vector<Range> ranges_of(const Query& battle, UnitId unit, AbilityId ability);
/// The moves that a unit may still spend.
int free_moves(const Query& battle, UnitId unit);
/// It has the actions for one of its attacks, which may yet be barred where it stands.
bool can_afford_an_attack(const Query& battle, UnitId unit);
/// That, or it has something ready to use on itself, which may change that.
bool may_yet_attack(const Query& battle, UnitId unit);

/// The abilities that a unit has ready.
struct Kit {
  Kit(const Query& battle, UnitId unit);

  std::vector<AbilityId> ready;
  std::uint64_t key = 0;  ///< Of its attacks, their ranges, its movers and its actions.
};

/// The unit that a use is aimed at, be that by its cell.
inline UnitId aimed_unit(const Query& battle, const Command& use) {
  return use.target ? use.target : battle.unit_at(use.cell);
}

}  // namespace gridstep

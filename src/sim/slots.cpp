#include "sim/slots.hpp"

#include <algorithm>
#include <vector>

namespace gridstep {
namespace {

bool has_slots(const Query& battle, UnitId unit) { return unit && battle.type_of(unit).slots; }

}  // namespace

void note_attack(Context& battle, UnitId attacker, UnitId defender) {
  if (!has_slots(battle, defender) || !battle.enemies(attacker, defender) ||
      battle.unit(attacker).team != battle.active_team())
    return;
  std::vector<SlotUse>& uses = battle.edit().slot_uses;
  const SlotUse use{attacker, defender};
  if (std::ranges::count(uses, use) == 0) uses.push_back(use);
}

void note_attack(Context& battle, UnitId defender) {
  if (!has_slots(battle, defender) || !battle.lane().cast) return;
  const auto& casts = battle.state().casts;
  CastId first = battle.lane().cast;
  while (casts[first].cause) first = casts[first].cause;
  if (casts[first].ability) note_attack(battle, casts[first].caster, defender);
}

}  // namespace gridstep

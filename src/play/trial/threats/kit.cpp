#include "play/trial/threats/kit.hpp"

#include <algorithm>

#include "play/trial/hashing.hpp"

namespace gridstep {

bool may(const Rules& rules, AbilityId ability, May deed) {
  const NodeId effects = ability ? rules.abilities[ability].effects : NodeId();
  return effects && rules.nodes[effects].tree_may.has(deed);
}

bool is_attack(const Rules& rules, AbilityId ability) {
  const Aim aim = rules.abilities[ability].aim;
  return aim == Aim::enemy || (aim != Aim::ally && may(rules, ability, May::harm));
}

bool is_slow(const Ability& ability) {
  return ability.cast_time.outlasts_command() && ability.cast_time.count != 0;
}

std::vector<Command> unaimed_uses(const Query& battle, Entity caster, AbilityId ability) {
  std::vector<Command> uses{Command::use(caster, ability)};
  if (!battle.rules().uses.items) return uses;
  std::vector<ItemTypeId> kinds;
  if (const ItemId usual = battle.lender(uses.front())) kinds.push_back(battle.item(usual).type);
  for (const ItemId item : battle.lenders(caster, ability)) {
    if (std::ranges::count(kinds, battle.item(item).type) > 0) continue;
    kinds.push_back(battle.item(item).type);
    uses.emplace_back(Command::use(caster, ability)).item = battle.choice_of(item);
  }
  return uses;
}

std::vector<Range> ranges_of(const Query& battle, UnitId unit, AbilityId ability) {
  Command use = Command::use(unit, ability);
  const std::vector<ItemId> lenders = battle.lenders(unit, ability);
  std::vector<Range> ranges;
  if (lenders.empty() || !battle.lender(use)) ranges.push_back(battle.range(use));
  for (const ItemId item : lenders) {
    use.item = battle.choice_of(item);
    if (battle.check_ability(unit, ability, use.item)) ranges.push_back(battle.range(use));
  }
  return ranges;
}

int free_moves(const Query& battle, UnitId unit) {
  const int moves = battle.moves_left(unit);
  return moves > 0 && battle.check_walker(unit) ? moves : 0;
}

bool can_afford_an_attack(const Query& battle, UnitId unit) {
  return std::ranges::any_of(battle.abilities_of(unit), [&](AbilityId id) {
    return is_attack(battle.rules(), id) &&
           battle.rules().abilities[id].actions <= battle.actions_left(unit);
  });
}

bool may_yet_attack(const Query& battle, UnitId unit) {
  const auto prepares = [&](AbilityId id) {
    const Aim aim = battle.rules().abilities[id].aim;
    return (aim == Aim::self || aim == Aim::ally) && battle.check_ability(unit, id);
  };
  return battle.may_act(unit) && !battle.question() &&
         (can_afford_an_attack(battle, unit) ||
          std::ranges::any_of(battle.abilities_of(unit), prepares));
}

Kit::Kit(const Query& battle, UnitId unit) : key(battle.actions_left(unit)) {
  if (!battle.may_act(unit)) return;
  for (const AbilityId id : battle.abilities_of(unit)) {
    if (!battle.check_ability(unit, id)) continue;
    ready.push_back(id);
    if (!is_attack(battle.rules(), id) && !is_mover(battle.rules(), id)) continue;
    key = mixed(key, id.index);
    for (const Range range : ranges_of(battle, unit, id))
      key = mixed(mixed(key, range.low), range.high);
  }
}

}  // namespace gridstep

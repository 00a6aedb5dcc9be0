#include "ai/evaluation/likeness.hpp"

#include <algorithm>

#include "play/trial/hashing.hpp"
#include "sim/traits.hpp"

namespace gridstep::ai {
namespace {

std::uint64_t ground_of(const Query& battle, Cell cell) {
  std::uint64_t key = mixed(1, battle.tile(cell).terrain.index);
  for (const Holding& mark : marks_on(battle, cell)) key = mixed(key, mark.state.index);
  return key;
}

std::uint64_t body_of(const Query& battle, const RuleAnalysis& analysis, UnitId unit,
                      std::span<const StatId> left_out) {
  std::uint64_t hash = mixed(1, battle.unit(unit).type.index);
  for (const StatId stat : analysis.lasting_stats())
    if (std::ranges::count(left_out, stat) == 0) hash = mixed(hash, battle.base_stat(unit, stat));
  for (const Holding& held : battle.state().states.of(unit.index))
    hash = mixed(mixed(hash, held.state.index), held.stacks);
  return hash;
}

bool may_fight_with(const Query& battle, const RuleAnalysis& analysis, UnitId unit, ItemId item) {
  const ItemType& type = battle.item_type(item);
  const Traits& traits = type.traits;
  const auto harms = [&](AbilityId ability) { return analysis.may(ability).has(May::harm); };
  return battle.suits(item, unit) &&
         (type.slot || traits.abilities.empty() || !traits.modifiers.empty() ||
          !traits.triggers.empty() || !traits.bans.empty() ||
          std::ranges::any_of(traits.abilities, harms));
}

std::uint64_t with_item(std::uint64_t hash, const Item& item) {
  return mixed(mixed(hash, item.type.index), item.equipped ? 1 : 0);
}

}  // namespace

std::uint64_t condition_of(const Query& battle, const RuleAnalysis& analysis, UnitId unit) {
  std::uint64_t hash = body_of(battle, analysis, unit, {});
  if (!battle.rules().uses.items) return hash;
  for (const ItemId item : battle.items_of(unit)) hash = with_item(hash, battle.item(item));
  return hash;
}

std::uint64_t fighting_condition_of(const Query& battle, const RuleAnalysis& analysis, UnitId unit,
                                    std::span<const StatId> left_out) {
  std::uint64_t hash = body_of(battle, analysis, unit, left_out);
  if (!battle.rules().uses.items) return hash;
  for (const ItemId item : battle.items_of(unit))
    if (may_fight_with(battle, analysis, unit, item)) hash = with_item(hash, battle.item(item));
  return hash;
}

std::uint64_t shelter_of(const Query& battle, Cell cell, Cell stand) {
  const Grid& grid = battle.rules().grid;
  const std::uint64_t own = ground_of(battle, cell);
  std::uint64_t key = mixed(own, battle.height(cell) - battle.height(stand));
  for (const Cell direction : grid.directions()) {
    const Cell beside = grid.shifted(cell, direction);
    if (grid.distance(cell, stand) == 1 || !grid.contains(beside) ||
        grid.distance(beside, stand) >= grid.distance(cell, stand))
      continue;
    if (const std::uint64_t ground = ground_of(battle, beside); ground != own) key += ground;
  }
  return key;
}

std::uint64_t vantage_of(const Query& battle, Cell stand, Cell aim) {
  const Grid& grid = battle.rules().grid;
  std::uint64_t key = mixed(mixed(shelter_of(battle, stand, aim), grid.distance(stand, aim)),
                            static_cast<std::int64_t>(shelter_of(battle, aim, stand)));
  if (!battle.rules().facing) return key;
  const Cell direction = grid.direction(grid.heading(aim, stand));
  return mixed(mixed(key, direction.x), direction.y);
}

}  // namespace gridstep::ai

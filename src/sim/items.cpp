#include "sim/items.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "sim/payments.hpp"
#include "sim/traits.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

auto holder_in(const State& state) {
  return [&state](ItemId id) { return state.items[id].holder; };
}

bool is_full(const Query& battle, UnitId unit) {
  const StatId most = battle.rules().max_items_stat;
  return most && battle.has_stat(unit, most) &&
         std::ssize(battle.items_of(unit)) >= battle.stat(unit, most);
}

bool lends(const Query& battle, ItemId item, UnitId unit, AbilityId ability) {
  return std::ranges::count(battle.item_type(item).traits.abilities, ability) > 0 &&
         battle.suits(item, unit);
}

void take_in_hand(const Rules& rules, State& state, ItemId item, Context* events) {
  const UnitId unit = state.items[item].holder.unit();
  const Query battle(rules, state);
  if (const ItemId old = battle.equipped(unit, battle.item_type(item).slot))
    state.items[old].equipped = false;
  state.items[item].equipped = true;
  if (events != nullptr) events->emit(events::ItemEquipped{item, state.items[item].type, unit});
}

}  // namespace

std::span<const ItemId> Query::items_of(Entity holder) const {
  const auto found = std::ranges::lower_bound(state_.inventory, holder, {}, holder_in(state_));
  return {found,
          std::ranges::upper_bound(found, state_.inventory.end(), holder, {}, holder_in(state_))};
}

bool Query::suits(ItemId id, UnitId unit) const {
  const std::vector<TagId>& wanted = item_type(id).suits;
  const std::vector<TagId>& own = type_of(unit).traits.tags;
  return wanted.empty() || std::ranges::find_first_of(wanted, own) != wanted.end();
}

bool Query::is_equipped(ItemId id) const {
  if (tried_item_ && item(id).holder == item(tried_item_).holder &&
      item_type(id).slot == item_type(tried_item_).slot)
    return id == tried_item_;
  return item(id).equipped;
}

ItemId Query::equipped(UnitId unit, SlotId slot) const {
  for (const ItemId id : items_of(unit))
    if (item_type(id).slot == slot && is_equipped(id)) return id;
  return {};
}

bool Query::is_in_use(ItemId id) const {
  const UnitId unit = item(id).holder.unit();
  return unit && (item_type(id).slot ? is_equipped(id) : suits(id, unit));
}

bool Query::item_has(ItemId id, TagId tag) const {
  return tag &&
         (item_type(id).tag == tag || std::ranges::count(item_type(id).traits.tags, tag) > 0);
}

std::vector<ItemId> Query::lenders(UnitId unit, AbilityId ability) const {
  std::vector<ItemId> found;
  for (const ItemId id : items_of(unit))
    if (lends(*this, id, unit, ability)) found.push_back(id);
  return found;
}

ItemId Query::lender(const Command& use) const {
  if (!rules_.uses.items) return {};
  const auto qualifies = [&](ItemId id) { return lends(*this, id, use.unit, use.ability); };
  if (use.item) return find_item(*this, use.unit, use.item, qualifies);
  if (has_unlent(*this, use.unit, use.ability)) return {};
  ItemId first;
  for (const ItemId id : items_of(use.unit)) {
    if (!qualifies(id)) continue;
    if (item(id).equipped) return id;
    if (!first) first = id;
  }
  return first;
}

ItemChoice Query::choice_of(ItemId id) const {
  const std::span<const ItemId> held = items_of(item(id).holder);
  return {{}, static_cast<std::int16_t>(std::ranges::find(held, id) - held.begin() + 1)};
}

Query Query::equipping(ItemId id) const {
  Query trying = *this;
  if (id && item_type(id).slot) trying.tried_item_ = id;
  return trying;
}

void add_item(const Rules& rules, State& state, ItemTypeId type, Entity holder, Context* events) {
  const ItemId id(std::ssize(state.items));
  state.items.push_back({type});
  state.item_stats.resize(state.items.size() * rules.stats.size(), State::lacking);
  fill_row(rules, state.item_stats, id.index, rules.item_types[type].stats);
  hand_item(rules, state, id, holder, events);
}

void hand_item(const Rules& rules, State& state, ItemId item, Entity holder, Context* events) {
  const Entity from = state.items[item].holder;
  if (from == holder) return;
  if (holder.unit() && is_full(Query(rules, state), holder.unit()))
    holder = state.units[holder.unit()].team;
  if (from == holder) return;
  state.work += std::ssize(state.inventory) / 4;
  if (from) std::erase(state.inventory, item);
  state.items[item].holder = holder;
  state.items[item].equipped = false;
  if (holder)
    state.inventory.insert(std::ranges::upper_bound(state.inventory, holder, {}, holder_in(state)),
                           item);
  if (events != nullptr)
    events->emit(events::ItemMoved{item, state.items[item].type, from, holder});
  for (const Entity each : {from, holder})
    if (each.unit()) refit(rules, state, each.unit(), events);
}

void refit(const Rules& rules, State& state, UnitId unit, Context* events) {
  const Query battle(rules, state);
  std::vector<bool> filled(rules.names(IdKind::slot).size());
  for (const ItemId id : battle.items_of(unit)) {
    if (!battle.suits(id, unit)) state.items[id].equipped = false;
    if (state.items[id].equipped) filled[battle.item_type(id).slot.index] = true;
  }
  for (const ItemId id : battle.items_of(unit)) {
    const SlotId slot = battle.item_type(id).slot;
    if (!slot || filled[slot.index] || !battle.suits(id, unit)) continue;
    take_in_hand(rules, state, id, events);
    filled[slot.index] = true;
  }
  state.work += std::ssize(battle.items_of(unit));
  if (events != nullptr && battle.alive(unit)) keep_under_modified_caps(*events, unit);
}

void Context::give(ItemTypeId type, Entity holder) {
  if (!holder) return;
  if (std::ssize(edited_.items) >= limits::items) fault(where(), "over the limit of 30,000 items");
  add_item(rules(), edited_, type, holder, this);
}

void Context::move_item(ItemId id, Entity holder) {
  if (id && item(id).holder) hand_item(rules(), edited_, id, holder, this);
}

void Context::equip(ItemId id) {
  const UnitId unit = id ? item(id).holder.unit() : UnitId();
  if (!unit || item(id).equipped || !item_type(id).slot || !suits(id, unit)) return;
  take_in_hand(rules(), edited_, id, this);
  if (alive(unit)) keep_under_modified_caps(*this, unit);
}

}  // namespace gridstep

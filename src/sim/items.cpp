#include "sim/items.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "sim/payments.hpp"
#include "sim/piles.hpp"
#include "sim/traits.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

auto place_in(const State& state) {
  return [&state](ItemId id) { return state.items[id].place(); };
}

/// After the others in its place; but a side takes a face-down pile as sorted.
void list_item(const Rules& rules, State& state, ItemId item) {
  const Item& listed = state.items[item];
  auto place = std::ranges::upper_bound(state.inventory, listed.place(), {}, place_in(state));
  if (state.known_to && listed.pile && rules.piles[listed.pile].face_down)
    place = std::upper_bound(
        std::ranges::lower_bound(state.inventory, listed.place(), {}, place_in(state)), place, item,
        [&](ItemId a, ItemId b) { return sorts_before(rules, state, a, b); });
  state.inventory.insert(place, item);
}

/// Its items have changed, and with them perhaps the caps on its stats.
void apply_item_caps(const Rules& rules, State& state, UnitId unit, Context* events) {
  const Query battle(rules, state);
  state.work += std::ssize(battle.items_of(unit));
  if (events != nullptr && battle.alive(unit)) keep_under_modified_caps(*events, unit);
}

}  // namespace

std::span<const ItemId> Query::items_of(Entity holder, PileId pile) const {
  const ItemPlace place{holder, pile};
  const auto place_of = place_in(state_);
  const auto first = std::ranges::lower_bound(state_.inventory, place, {}, place_of);
  // Most places hold only a few, which are quicker to count than to search.
  constexpr int few = 8;
  auto last = first;
  for (; last != state_.inventory.end() && place_of(*last) == place; ++last)
    if (last - first == few)
      return {first, std::ranges::upper_bound(last, state_.inventory.end(), place, {}, place_of)};
  return {first, last};
}

bool suits(const ItemType& item, const UnitType& unit) {
  return item.suits.empty() ||
         std::ranges::find_first_of(item.suits, unit.traits.tags) != item.suits.end();
}

bool Query::suits(ItemId id, UnitId unit) const {
  return gridstep::suits(item_type(id), type_of(unit));
}

bool Query::is_equipped(ItemId id) const {
  if (tried_item_ && item(id).place() == item(tried_item_).place() &&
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
  return unit && !item(id).pile && (item_type(id).slot ? is_equipped(id) : suits(id, unit));
}

bool Query::item_has(ItemId id, TagId tag) const {
  return tag &&
         (item_type(id).tag == tag || std::ranges::count(item_type(id).traits.tags, tag) > 0);
}

ItemChoice Query::choice_of(ItemId id) const {
  if (item(id).pile) return {item(id).type};
  const std::span<const ItemId> held = items_of(item(id).holder);
  return {{}, static_cast<std::int16_t>(std::ranges::find(held, id) - held.begin() + 1)};
}

Query Query::equipping(ItemId id) const {
  Query trying = *this;
  if (id && item_type(id).slot && !item(id).pile) trying.tried_item_ = id;
  return trying;
}

bool is_full(const Query& battle, UnitId unit) {
  const StatId most = battle.rules().max_items_stat;
  return most && battle.has_stat(unit, most) &&
         std::ssize(battle.items_of(unit)) >= battle.stat(unit, most);
}

void add_item(const Rules& rules, State& state, ItemTypeId type, Entity holder, PileId pile,
              Context* events) {
  const ItemId id(std::ssize(state.items));
  state.items.push_back({type});
  state.item_stats.resize(state.items.size() * rules.stats.size(), State::lacking);
  fill_row(rules, state.item_stats, id.index, rules.item_types[type].stats);
  hand_item(rules, state, id, holder, pile, events);
}

void add_cards(const Rules& rules, State& state, const std::vector<Cards>& cards, Entity holder) {
  for (const auto& [pile, types] : cards)
    for (const ItemTypeId type : types) add_item(rules, state, type, holder, pile);
}

std::ptrdiff_t count_cards(const std::vector<Cards>& cards) {
  std::ptrdiff_t count = 0;
  for (const Cards& each : cards) count += std::ssize(each.items);
  return count;
}

void hand_item(const Rules& rules, State& state, ItemId item, Entity holder, PileId pile,
               Context* events) {
  const auto [from, from_pile] = state.items[item].place();
  const bool is_ordinary = !pile && !from_pile;
  if (is_ordinary && from == holder) return;
  if (const UnitId unit = holder.unit();
      unit && !pile && state.units[unit].away != Away::absent && is_full(Query(rules, state), unit))
    holder = state.units[unit].team;
  if (is_ordinary && from == holder) return;
  state.work += std::ssize(state.inventory) / 4;
  if (from) std::erase(state.inventory, item);
  state.items[item].holder = holder;
  state.items[item].pile = pile;
  state.items[item].equipped = false;
  if (holder) list_item(rules, state, item);
  if (events != nullptr)
    events->emit(events::ItemMoved{item, state.items[item].type, from, holder, from_pile, pile});
  if (from.unit()) refit(rules, state, from.unit(), events);
  if (const UnitId unit = holder.unit()) {
    // Its other items are in hand already, as far as they can be.
    const SlotId slot = rules.item_types[state.items[item].type].slot;
    if (slot && !Query(rules, state).equipped(unit, slot)) take_in_hand(rules, state, item, events);
    apply_item_caps(rules, state, unit, events);
  }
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
  apply_item_caps(rules, state, unit, events);
}

void take_in_hand(const Rules& rules, State& state, ItemId item, Context* events) {
  const Query battle(rules, state);
  const UnitId unit = state.items[item].holder.unit();
  const SlotId slot = battle.item_type(item).slot;
  if (!unit || !slot || state.items[item].pile || !battle.suits(item, unit)) return;
  if (const ItemId old = battle.equipped(unit, slot)) state.items[old].equipped = false;
  state.items[item].equipped = true;
  if (events != nullptr) events->emit(events::ItemEquipped{item, state.items[item].type, unit});
}

void unload_surplus(const Rules& rules, State& state, UnitId unit) {
  const Query battle(rules, state);
  std::vector<std::pair<ItemId, bool>> brought;
  for (const ItemId item : battle.items_of(unit))
    brought.emplace_back(item, state.items[item].equipped);
  // They are handed over one by one, since an item may change how many more there is room for.
  for (const auto& each : brought) hand_item(rules, state, each.first, {});
  for (const auto& [item, was_equipped] : brought) {
    hand_item(rules, state, item, unit);
    if (was_equipped) take_in_hand(rules, state, item);
  }
  // At the start, a store has its items in the order that they were made.
  const ItemPlace store{state.units[unit].team};
  std::sort(std::ranges::lower_bound(state.inventory, store, {}, place_in(state)),
            std::ranges::upper_bound(state.inventory, store, {}, place_in(state)));
}

void Context::give(ItemTypeId type, Entity holder, PileId pile) {
  if (!holder || (pile && holder.cell() != nowhere)) return;
  if (std::ssize(edited_.items) >= limits::items) fault(where(), "over the limit of 30,000 items");
  add_item(rules(), edited_, type, holder, pile, this);
}

void Context::move_item(ItemId id, Entity holder, PileId pile) {
  if (pile && (!holder || holder.cell() != nowhere)) return;
  if (id && item(id).holder) hand_item(rules(), edited_, id, holder, pile, this);
}

void Context::equip(ItemId id) {
  const UnitId unit = id ? item(id).holder.unit() : UnitId();
  if (!unit || item(id).equipped) return;
  take_in_hand(rules(), edited_, id, this);
  if (item(id).equipped && alive(unit)) keep_under_modified_caps(*this, unit);
}

}  // namespace gridstep

#include "play/match/observer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "model/known_state.hpp"
#include "model/quiet_visitor.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/piles.hpp"

namespace gridstep {
namespace {

template <class Key, class T>
void move_pool(const Pool<Key, T>& from, const std::vector<int>& order, Pool<Key, T>& to) {
  to = {};
  for (const int real : order) to[to.acquire()] = from[Key(real)];
}

/// Restores the orders that go by id.
void sort_by_ids(const Rules& rules, State& state) {
  std::ranges::stable_sort(state.states, {}, &Holding::holder);
  std::ranges::stable_sort(state.inventory, {}, [&](ItemId id) { return state.items[id].place(); });
  std::ranges::sort(state.turns_taken);
  for (const CastId id : state.casts.ids()) std::ranges::sort(state.casts[id].hit_log);
  const std::vector<Sighting> sightings = std::exchange(state.sightings, {});
  const StatRows sighted = std::exchange(state.sighted_stats, {});
  const std::size_t width = rules.stats.size();
  for (std::size_t at = 0; at < sightings.size(); ++at) {
    const std::size_t row = add_sighting(rules, state, sightings[at]);
    state.sighted_stats.copy_row(row, sighted, at, width);
  }
  list_units_on_board(rules, state);
}

}  // namespace

int Observer::Numbering::own(int real) {
  if (has(real)) return owns[real];
  owns.resize(std::max<std::size_t>(owns.size(), real + 1), -1);
  if (vacant.empty()) {
    vacant.push_back(static_cast<int>(reals.size()));
    reals.emplace_back();
  }
  owns[real] = vacant.back();
  vacant.pop_back();
  reals[owns[real]] = real;
  return owns[real];
}

void Observer::Numbering::forget(int real) {
  if (has(real)) reals[std::exchange(owns[real], -1)] = -1;
}

bool Observer::Numbering::is_true(std::size_t count) const {
  for (int own = 0; own < std::ssize(reals); ++own)
    if (reals[own] != own) return false;
  return reals.size() == count;
}

std::vector<int> Observer::Numbering::lend(std::size_t count) {
  const auto unused = static_cast<std::size_t>(std::ranges::count(reals, -1));
  if (unused < count) reals.resize(reals.size() + count - unused, -1);
  std::vector<int> lent;
  vacant.clear();
  for (int number = 0; number < std::ssize(reals); ++number)
    if (reals[number] < 0) (lent.size() < count ? lent : vacant).push_back(number);
  std::ranges::reverse(vacant);
  return lent;
}

void Observer::begin(const Rules& rules) {
  if (std::exchange(renumbers_, true)) return;
  for (const UnitId unit : rules.placements.ids()) units_.own(unit.index);
}

std::vector<ItemId> Observer::number_what_is_known(const Query& battle) {
  const State& known = battle.state();
  for (const UnitId unit : known.units.ids())
    if (known.units[unit].away != Away::unseen) units_.own(unit.index);
  for (const Sighting& seen : known.sightings) units_.own(seen.unit.index);
  // By holder, and not by when they were made.
  std::vector<ItemId> held = known.inventory;
  std::ranges::stable_sort(held, {}, [&](ItemId item) {
    const Entity holder = known.items[item].holder;
    return holder.unit() ? Entity(UnitId(units_.own(holder.unit().index))) : holder;
  });
  std::vector<ItemId> concealed;
  for (const ItemId id : held) {
    const Item& item = known.items[id];
    if (!conceals_order(battle, known.known_to, item.holder, item.pile)) {
      items_.own(id.index);
      continue;
    }
    concealed.push_back(id);
    // A stand-in has only borrowed its id, perhaps from an item that is out of sight.
    if (item.type != battle.rules().unknown_item) items_.forget(id.index);
  }
  return concealed;
}

/// The numbers of items in one observation.
Observer::Numbering Observer::with_concealed(const std::vector<ItemId>& cards) {
  const std::vector<int> lent = items_.lend(cards.size());
  Numbering all = items_;
  all.vacant.assign(lent.rbegin(), lent.rend());
  for (const ItemId card : cards) all.forget(card.index), all.own(card.index);
  return all;
}

void Observer::move_units_and_items(const Rules& rules, const State& known, const Numbering& items,
                                    State& own) const {
  const std::size_t width = rules.stats.size();
  own.units = {}, own.stats = {}, own.items = {}, own.item_stats = {};
  own.stats.resize(units_.reals.size() * width, State::lacking);
  own.item_stats.resize(items.reals.size() * width, State::lacking);
  for (const int real : units_.reals) {
    own.stats.copy_row(own.units.size(), known.stats, real, width);
    own.units.push_back(known.units[UnitId(real)]);
  }
  for (const int real : items.reals) {
    if (real >= 0) own.item_stats.copy_row(own.items.size(), known.item_stats, real, width);
    own.items.push_back(real >= 0 ? known.items[ItemId(real)] : Item{.type = ItemTypeId(0)});
  }
}

Battle Observer::observe(const Battle& truth) {
  Battle seen = truth.as_known_to(team_);
  if (!viewer(truth)) return seen;
  const Rules& rules = truth.rules();
  const State& known = seen.state();
  begin(rules);
  const std::vector<ItemId> concealed = number_what_is_known(seen.query());

  // Lanes and casts go in the order that they are reached, from the lanes that will run soonest.
  Numbering lanes, casts;
  lanes.own(State::main_lane.index);
  for (const LaneId lane : known.ready) lanes.own(lane.index);
  for (const auto* timers : {&known.clock, &known.calendar})
    for (const Timer& timer : *timers)
      if (timer.lane) lanes.own(timer.lane.index);
  for (std::size_t at = 0; at < lanes.reals.size(); ++at) {
    const Lane& lane = known.lanes[LaneId(lanes.reals[at])];
    if (lane.parent) lanes.own(lane.parent.index);
    for (CastId cast = lane.cast; cast; cast = known.casts[cast].cause) {
      casts.own(cast.index);
      if (const ItemId used = known.casts[cast].item; used && !known.items[used].holder)
        items_.own(used.index);
    }
  }

  State own = known;
  const Numbering items = with_concealed(concealed);
  move_pool(known.lanes, lanes.reals, own.lanes);
  move_pool(known.casts, casts.reals, own.casts);
  // Visiting every id costs more than all the rest, and often there is none to change.
  if (units_.is_true(truth.state().units.size()) && items.is_true(known.items.size()) &&
      known.lanes.count() == 1 && known.casts.count() == 0)
    return {truth.shared_rules(), std::move(own)};
  move_units_and_items(rules, known, items, own);
  if (known.units.size() > truth.state().units.size()) add_blank(rules, own);
  const auto own_unit = [&](int real) {
    return units_.has(real) ? units_.owns[real] : static_cast<int>(units_.reals.size());
  };
  for_each_id(rules, own, [&](std::string_view name, IdKind kind, int& index) {
    if (name == FieldVisitor::own_id) return;
    if (kind == IdKind::unit) index = own_unit(index);
    if (kind == IdKind::item) index = items.has(index) ? items.owns[index] : -1;
    if (kind == IdKind::lane) index = lanes.own(index);
    if (kind == IdKind::cast) index = casts.own(index);
  });
  sort_by_ids(rules, own);
  return {truth.shared_rules(), std::move(own)};
}

void Observer::renumber(const Battle& truth, Event& event) {
  if (!viewer(truth)) return;
  begin(truth.rules());
  const TagId side = truth.rules().teams[team_].side;
  ItemId hidden;
  if (const auto* moved = event.as<events::ItemMoved>(); moved != nullptr && moved->item) {
    if (conceals_order(truth.query(), side, moved->from, moved->from_pile))
      items_.forget(moved->item.index);
    if (conceals_order(truth.query(), side, moved->to, moved->to_pile)) hidden = moved->item;
  }
  for_each_id(truth.rules(), event, [&](std::string_view, IdKind kind, int& index) {
    if (kind == IdKind::unit) index = units_.own(index);
    if (kind == IdKind::item) index = items_.own(index);
  });
  if (hidden) items_.forget(hidden.index);
}

Command Observer::to_truth(const Rules& rules, Command command) const {
  if (!renumbers_) return command;
  const UnitId nobody_at_all(std::numeric_limits<std::int16_t>::max());
  for (UnitId* unit : {&command.unit, &command.target})
    if (*unit && !rules.placements.has(*unit))
      *unit = unit->index < std::ssize(units_.reals) ? UnitId(units_.reals[unit->index])
                                                     : nobody_at_all;
  return command;
}

}  // namespace gridstep

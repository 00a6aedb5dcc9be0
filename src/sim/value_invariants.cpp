// The invariants of cells, passengers, items, locals and questions.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "model/kinds.hpp"
#include "sim/invariants.hpp"

namespace gridstep {
namespace {

bool is_there(const Query& battle, Entity entity, Flags<Entity::Kind> kinds) {
  if (entity.code <= 0 || entity.kind() > Entity::Kind::item || !kinds.has(entity.kind()))
    return false;
  const State& state = battle.state();
  const bool exists = state.units.has(entity.unit()) || battle.rules().teams.has(entity.team()) ||
                      state.items.has(entity.item()) || battle.rules().grid.contains(entity.cell());
  // An id holds fewer bits than a code does.
  return exists && entity == std::max({Entity(entity.unit()), Entity(entity.team()),
                                       Entity(entity.item()), Entity(entity.cell())});
}

bool is_sound(const Query& battle, const Local& local) {
  if (local.type == ValueType::number || local.value == 0) return true;
  if (is_name(local.type)) return local.value > 0 && local.value < battle.rules().symbols.size();
  return is_there(battle, Entity::coded(local.value), entity_kinds(local.type));
}

}  // namespace

void check_cells(const Query& battle) {
  const State& state = battle.state();
  const Grid& grid = battle.rules().grid;
  if (std::ssize(state.edges) != (battle.rules().uses.edges ? grid.border_count() : 0))
    throw Flaw{"an edge is not between two cells that share a side"};
  for (const CellOwner& each : state.owners)
    if (!grid.contains(each.cell) || !each.team ||
        (&each != state.owners.data() && (&each)[-1].cell >= each.cell))
      throw Flaw{fmt::format("cell {} cannot have that owner", to_string(each.cell))};
  std::set<std::pair<Cell, StatId>> given;
  for (const CellStat& each : state.cell_stats)
    if (!grid.contains(each.cell) || !each.stat || !given.emplace(each.cell, each.stat).second)
      throw Flaw{fmt::format("cell {} cannot have that stat", to_string(each.cell))};
  if (!std::ranges::is_sorted(state.cell_stats, {}, &CellStat::cell))
    throw Flaw{"the stats of cells are out of order"};
}

void check_rides(const Query& battle) {
  const State& state = battle.state();
  Table<UnitId, UnitId> carriers;
  carriers.resize(state.units.size());
  for (const auto& [passenger, carrier] : state.rides)
    if (!passenger || !carrier || std::exchange(carriers[passenger], carrier) ||
        battle.unit(passenger).away != Away::withdrawn || battle.unit(carrier).is_missing() ||
        battle.unit(passenger).cell != battle.unit(carrier).cell)
      throw Flaw{fmt::format("unit {} cannot be a passenger there", passenger.index)};
  for (const Ride& ride : state.rides) {
    UnitId outer = ride.carrier;
    for (std::size_t left = state.rides.size(); outer && left > 0; --left) outer = carriers[outer];
    if (outer) throw Flaw{fmt::format("unit {} is inside itself", ride.passenger.index)};
  }
}

void check_items(const Query& battle) {
  const State& state = battle.state();
  if (std::ssize(state.items) > limits::items) throw Flaw{"there are too many items"};
  std::set<std::pair<Entity, SlotId>> filled;
  std::vector<int> listed(state.items.size());
  for (const ItemId id : state.inventory) {
    if (!id) throw Flaw{"a held item is not there"};
    ++listed[id.index];
  }
  for (const ItemId id : state.items.ids()) {
    const Item& item = state.items[id];
    const auto must = [&](bool holds, std::string_view otherwise) {
      if (!holds) throw Flaw{fmt::format("item {} {}", id.index, otherwise)};
    };
    must(static_cast<bool>(item.type), "has no type");
    must(!item.holder || is_there(battle, item.holder, entity_kinds(ValueType::holder)),
         "has a holder that is not there");
    must(listed[id.index] == (item.holder ? 1 : 0), "is not listed as it is held");
    must(!item.pile || ((item.holder.unit() || item.holder.team()) && !item.equipped),
         "cannot be in a pile");
    must(item.type != battle.rules().unknown_item || state.known_to, "is of no known type");
    if (!item.equipped) continue;
    const SlotId slot = battle.item_type(id).slot;
    must(item.holder.unit() && slot && battle.suits(id, item.holder.unit()) &&
             filled.emplace(item.holder, slot).second,
         "cannot be equipped there");
  }
  if (!std::ranges::is_sorted(state.inventory, {},
                              [&](ItemId id) { return state.items[id].place(); }))
    throw Flaw{"the held items are out of order"};
}

void check_locals(const Query& battle) {
  const auto& casts = battle.state().casts;
  for (const CastId id : casts.ids()) {
    if (!casts.has(id)) continue;
    const std::vector<Local>& locals = casts[id].locals;
    for (int at = 0; at < std::ssize(locals); ++at)
      if (locals[at].before < 0 || locals[at].before > at || !is_sound(battle, locals[at]))
        throw Flaw{fmt::format("cast {} has a local that cannot be", id.index)};
    if (casts[id].wore_item && !casts[id].item)
      throw Flaw{fmt::format("cast {} wore out no item", id.index)};
  }
}

void check_question(const Query& battle) {
  const State& state = battle.state();
  const Question& question = state.question;
  if (state.computer_answers < 0 || state.computer_answers > limits::answers)
    throw Flaw{"the computer's answers are miscounted"};
  if (!question) {
    if (!question.offers.empty() || question.optional)
      throw Flaw{"there are answers, but no question"};
    return;
  }
  const Lane& lane = state.lanes[question.lane];
  if (state.outcome != Outcome::playing || state.ready.empty() ||
      state.ready.back() != question.lane || lane.children != 0 || lane.cut != Lane::Cut::no ||
      lane.queue.empty() || lane.queue.front().node != question.node)
    throw Flaw{"no step is asking the question"};
  if (!question.team || battle.rules().teams[question.team].control == Control::none)
    throw Flaw{"the question is for no team that can answer"};
  if (std::ranges::count(question.offers, StatId(), &Offer::lacking) == 0)
    throw Flaw{"the question has no answer"};
  for (const Offer& offer : question.offers) {
    const Entity picked = offer.choice.picked;
    const bool fits = picked ? is_there(battle, picked, entity_kinds(ValueType::tagged_thing)) &&
                                   !offer.choice.option
                             : static_cast<bool>(offer.choice.option);
    if (!fits) throw Flaw{"the question offers what is not there"};
  }
}

}  // namespace gridstep

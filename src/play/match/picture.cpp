// Keeps a state up with the events that tell of it. It runs no rule: each event says what changed.
#include <algorithm>
#include <utility>
#include <variant>

#include "gridstep/play/match.hpp"
#include "model/known_state.hpp"
#include "sim/board/cells.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/piles.hpp"

namespace gridstep {
namespace {

using namespace events;

struct Painter {
  const Rules& rules;
  State& state;
  Entity cause;  ///< The unit or the team that brought the event about, if that is known.

  void set_stat(UnitId unit, StatId stat, std::int32_t value) const {
    state.stats.set(unit.index * rules.stats.size() + stat.index, value);
  }
  void for_tiles_under(UnitId unit, const auto& change) const {
    for (const Cell cell : Query(rules, state).footprint(unit))
      if (rules.grid.contains(cell)) change(state.tiles[rules.grid.index(cell)].unit);
  }
  /// Takes it from its cells, or out of its carrier.
  void lift(UnitId unit) const {
    for_tiles_under(unit, [&](UnitId& holder) { holder = holder == unit ? UnitId() : holder; });
    std::erase(state.on_board, unit);
    std::erase_if(state.rides, [&](const Ride& ride) { return ride.passenger == unit; });
  }
  void take_off(UnitId unit, Away away) const {
    lift(unit);
    state.units[unit].alive = state.units[unit].striding = false;
    state.units[unit].away = away;
  }
  /// Whoever is there is about to move on, as in a swap.
  void put(UnitId unit, Cell cell) const {
    lift(unit);
    set_cell(state, unit, cell);
    for_tiles_under(unit, [&](UnitId& holder) { holder = unit; });
    state.on_board.insert(std::ranges::upper_bound(state.on_board, unit), unit);
    state.units[unit].alive = true;
    state.units[unit].away = Away::no;
  }
  ItemId add_item(ItemTypeId type) const {
    state.items.push_back({type});
    state.item_stats.resize(state.items.size() * rules.stats.size(), State::lacking);
    return ItemId(std::ssize(state.items) - 1);
  }
  /// A card that comes out of a pile that concealed it was there under another number.
  ItemId card_that_left(const ItemMoved& e) const {
    const std::span<const ItemId> cards = Query(rules, state).items_of(e.from, e.from_pile);
    if (!e.from_pile || cards.empty() || std::ranges::count(cards, e.item) > 0) return e.item;
    const auto same =
        std::ranges::find(cards, e.type, [&](ItemId id) { return state.items[id].type; });
    return same != cards.end() ? *same : cards.front();
  }

  void operator()(const auto& /*changes_nothing*/) const {}
  void operator()(const RoundStarted& e) const { state.round = e.round; }
  void operator()(const PhaseStarted& e) const {
    state.phase = static_cast<std::int16_t>(e.team.index + 1);
    state.active = e.unit;
    state.deploying = false;
  }
  void operator()(const BattleEnded& e) const { state.outcome = e.outcome; }
  void operator()(const SideJudged& e) const {
    state.results.push_back({rules.teams[e.team].side, e.outcome});
  }
  void operator()(const CameIntoView& e) const {
    lift(e.unit);
    state.units[e.unit] = e.body;
    put(e.unit, e.body.cell);
    for (const StatId stat : rules.stats.ids())
      state.stats.remove(e.unit.index * rules.stats.size() + stat.index);
    for (const auto& [stat, value] : e.stats) set_stat(e.unit, stat, value);
    std::erase_if(state.states, [&](const Holding& held) { return held.holder == e.unit.index; });
    for (const CameIntoView::InState& held : e.states)
      (*this)(StateEntered{e.unit, held.state, held.stacks});
  }
  void operator()(const LeftView& e) const { take_off(e.unit, Away::unseen); }
  void operator()(const Withdrawn& e) const {
    take_off(e.unit, Away::withdrawn);
    if (e.into && state.units[e.into].alive) take_aboard(state, e.unit, e.into);
  }
  void operator()(const Removed& e) const {
    take_off(e.unit, Away::removed);
    set_stat(e.unit, stats::hp, 0);
  }
  void operator()(const Died& e) const { take_off(e.unit, Away::no); }
  void operator()(const Striding& e) const { state.units[e.unit].striding = true; }
  void operator()(const Moved& e) const { put(e.unit, e.to); }
  void operator()(const Placed& e) const { put(e.unit, e.cell), set_stat(e.unit, stats::hp, e.hp); }
  void operator()(const Damaged& e) const { set_stat(e.unit, stats::hp, e.hp); }
  void operator()(const Healed& e) const { set_stat(e.unit, stats::hp, e.hp); }
  void operator()(const StatChanged& e) const { set_stat(e.unit, e.stat, e.to); }
  void operator()(const OwnedStatChanged& e) const {
    if (const TeamId team = e.owner.team())
      state.team_stats.set(team.index * rules.stats.size() + e.stat.index, e.to);
    if (const Cell cell = e.owner.cell(); cell != nowhere)
      set_cell_stat(rules, state, cell, e.stat, e.to);
  }
  void operator()(const ItemMoved& e) const {
    if (e.item) state.items[e.item].type = e.type;
    if (!e.from_pile && !e.to_pile) return;
    const ItemId left = card_that_left(e);
    ItemId card = e.item ? e.item : left;
    if (!card) card = add_item(e.type);
    for (const ItemId id : {left, card})
      if (std::erase(state.inventory, id) > 0) state.items[id] = {.type = state.items[id].type};
    if (!e.to) return;
    const bool is_secret =
        state.known_to && is_secret_from(Query(rules, state), state.known_to, e.to, e.to_pile);
    const Item moved{
        .type = is_secret ? rules.unknown_item : e.type, .holder = e.to, .pile = e.to_pile};
    state.items[card] = moved;
    state.inventory.insert(
        std::ranges::upper_bound(state.inventory, moved.place(), {},
                                 [&](ItemId id) { return state.items[id].place(); }),
        card);
  }
  void operator()(const VarChanged& e) const { state.vars[e.var] = e.to; }
  void operator()(const StateEntered& e) const {
    state.states.add(e.unit.index, e.state, {}, 1);
    state.states[state.states.find(e.unit.index, e.state) - state.states.data()].stacks = e.stacks;
  }
  void operator()(const StateExited& e) const { state.states.remove(e.unit.index, e.state); }
  void operator()(const Marked& e) const {
    state.marks.add(rules.grid.index(e.cell), e.state, cause, 1);
  }
  void operator()(const Unmarked& e) const {
    state.marks.remove(rules.grid.index(e.cell), e.state);
  }
  void operator()(const TerrainChanged& e) const {
    state.tiles[rules.grid.index(e.cell)].terrain = e.to;
    if (e.to != e.from) forget_cell_stats(state, e.cell);
  }
  void operator()(const EdgeChanged& e) const {
    state.edges[rules.grid.border_index(e.between.a, e.between.b)] = e.to;
  }
  void operator()(const OwnerChanged& e) const { set_owner(state, e.cell, e.to); }
  void operator()(const HeightChanged& e) const {
    std::erase_if(state.heights, [&](const HeightChange& old) { return old.cell == e.cell; });
    state.heights.insert(std::ranges::upper_bound(state.heights, e.cell, {}, &HeightChange::cell),
                         {e.cell, e.to});
  }
  void operator()(const TeamChanged& e) const { state.units[e.unit].team = e.to; }
  void operator()(const TypeChanged& e) const {
    Unit& unit = state.units[e.unit];
    if (unit.alive) lift(e.unit);
    unit.type = e.to;
    if (unit.alive) put(e.unit, unit.cell);
  }
  void operator()(const Turned& e) const {
    const std::span<const Cell> directions = rules.grid.directions();
    state.units[e.unit].facing = static_cast<std::uint8_t>(
        (std::ranges::find(directions, e.direction) - directions.begin()) % std::ssize(directions));
  }
  void operator()(const CastChanged& e) const {
    std::int32_t& casts = state.units[e.unit].casts;
    if (e.stage == Happening::cast_started) ++casts;
    if (e.stage == Happening::cast_completed || e.stage == Happening::cast_interrupted)
      casts = std::max(casts - 1, 0);
  }
};

}  // namespace

Picture::Picture(const Battle& before, const Battle& after)
    : state_(before.state()), battle_(before) {
  const State& later = after.state();
  while (state_.units.size() < later.units.size()) add_blank(before.rules(), state_);
  // Events name the items that are to come.
  state_.items.resize(std::max(state_.items.size(), later.items.size()), {ItemTypeId(0)});
  for (const ItemId item : later.inventory)
    if (!state_.items[item].holder) state_.items[item].type = later.items[item].type;
  state_.item_stats.resize(state_.items.size() * before.rules().stats.size(), State::lacking);
  state_.question = {};
  state_.deploying = later.deploying;  // No event tells of it.
}

void Picture::show(const Event& event) {
  const Entity cause = event.actor ? Entity(event.actor) : Entity(event.team);
  std::visit(Painter{battle_.rules(), state_, cause}, event.what);
  stale_ = true;
}

const Battle& Picture::battle() const {
  if (std::exchange(stale_, false)) battle_ = Battle(battle_.shared_rules(), state_);
  return battle_;
}

}  // namespace gridstep

#include "sim/invariants.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/limits.hpp"
#include "gridstep/sim/query.hpp"
#include "model/quiet_visitor.hpp"
#include "sim/stages.hpp"
#include "sim/timers.hpp"

namespace gridstep {
namespace {

void require(bool holds, std::string_view subject, int index, std::string_view otherwise) {
  if (!holds) throw Flaw{fmt::format("{} {} {}", subject, index, otherwise)};
}

/// Checks every field that refers to a unit, a cast, a lane or a cell, whatever holds it.
class References final : public QuietVisitor {
 public:
  References(const Rules& rules, const State& state) : QuietVisitor(rules), state_(state) {}

  void cell(std::string_view name, Cell& value) override {
    // A heading is a cell too, and a focus may be just off the map.
    if (value != nowhere && std::max(std::abs(value.x), std::abs(value.y)) > 2 * limits::map_side)
      throw Flaw{fmt::format("a '{}' of {} is far off any map", name, to_string(value))};
  }
  void id(std::string_view name, IdKind kind, int& index) override {
    if (index >= 0 && ((kind == IdKind::unit && !state_.units.has(UnitId(index))) ||
                       (kind == IdKind::item && !state_.items.has(ItemId(index))) ||
                       (kind == IdKind::cast && !state_.casts.has(CastId(index))) ||
                       (kind == IdKind::lane && !state_.lanes.has(LaneId(index)))))
      throw Flaw{fmt::format("a '{}' refers to #{}, which is not there", name, index)};
  }

 private:
  const State& state_;
};

void check_turn(const Query& battle) {
  const State& state = battle.state();
  if (state.round < 1 || state.round > battle.rules().max_rounds)
    throw Flaw{fmt::format("this battle has no round {}", state.round)};
  const TeamId team = battle.active_team();
  const bool awaits_team = state.outcome == Outcome::playing && !is_unstarted(state) &&
                           !state.question && !state.deploying;
  if (state.phase < 0 || state.phase > std::ssize(battle.rules().teams) + 1 ||
      (awaits_team && (!team || battle.rules().teams[team].control == Control::none)))
    throw Flaw{fmt::format("phase {} is no team's phase", state.phase)};
  if (awaits_team &&
      (battle.rules().turns ? !battle.may_act(state.active) : state.active || state.turn_is_ending))
    throw Flaw{"it is the turn of a unit that cannot take one"};
  if ((state.active && !battle.rules().turns) || !std::ranges::is_sorted(state.turns_taken))
    throw Flaw{"the turns taken do not fit the rules"};
  for (const SideResult& each : state.results)
    if (battle.rules().judge != Judge::all || each.outcome == Outcome::playing ||
        std::ranges::count(battle.rules().sides, each.side) == 0 ||
        std::ranges::count(state.results, each.side, &SideResult::side) > 1)
      throw Flaw{"a side has a result that it cannot have"};
  if (state.deploying && (!battle.rules().deployment || state.phase != 0 || state.question))
    throw Flaw{"units cannot be being deployed"};
}

void check_units(const Query& battle) {
  const Rules& rules = battle.rules();
  const State& state = battle.state();
  if (state.units.size() < rules.placements.size())
    throw Flaw{"some of the scenario's units are missing"};
  std::vector<UnitId> living;
  std::ptrdiff_t covered = 0;
  for (const UnitId id : state.units.ids()) {
    const Unit& unit = state.units[id];
    const auto must = [&](bool holds, std::string_view otherwise) {
      require(holds, "unit", id.index, otherwise);
    };
    must(unit.type && unit.team && unit.ai, "lacks a type, a team or a computer player");
    must(rules.grid.contains(unit.cell), "is off the map");
    must((unit.moves_spent >= 0 || rules.moves_left_stat) &&
             (unit.actions_spent >= 0 || rules.actions_left_stat),
         "has spent less than nothing");
    must(battle.has_stat(id, stats::hp) && battle.has_stat(id, stats::max_hp), "lacks hp");
    const std::int32_t hp = battle.base_stat(id, stats::hp);
    const bool has_hp = !unit.is_dead() && unit.away < Away::unseen;
    must(has_hp ? hp > 0 : hp == 0, has_hp ? "is alive with no hp" : "is dead, but has hp");
    must(unit.facing < (rules.facing ? rules.grid.directions().size() : 1), "faces no direction");
    must(!unit.alive || unit.away == Away::no, "is both on the board and away");
    must(unit.away != Away::unplaced, "has no place");
    must(!unit.is_missing() || unit.away == Away::removed ||
             (unit.away == Away::unseen ? static_cast<bool>(state.known_to)
                                        : rules.placements.has(id)),
         "cannot be missing");
    if (!unit.alive) continue;
    living.push_back(id);
    must(rules.grid.contains_all(battle.footprint(id)), "is off the map");
    for (const Cell cell : battle.footprint(id)) {
      must(battle.unit_at(cell) == id, "shares its cell with another");
      must(!battle.blocks(cell, Terrain::move), "is inside terrain where no unit can be");
      ++covered;
    }
    must(!battle.is_divided(battle.footprint(id)), "is cut in two by an edge");
  }
  if (std::ranges::count_if(state.tiles, [](Tile tile) { return bool(tile.unit); }) != covered)
    throw Flaw{"a cell holds a unit that is not on it"};
  if (living != state.on_board) throw Flaw{"a unit is on the board without being listed there"};
}

/// A cap that has modifiers can move at any time, so it is kept only when a phase is judged.
void check_caps(const Query& battle) {
  const Rules& rules = battle.rules();
  if (rules.uses.modified_caps) return;
  for (const StatId stat : rules.stats.ids()) {
    if (!rules.stats[stat].cap) continue;
    for (const UnitId id : battle.state().units.ids())
      if (const std::int32_t value = battle.base_stat(id, stat);
          battle.alive(id) && value != battle.capped(id, stat, value))
        throw Flaw{fmt::format("unit {0} has {1} {2}, which is outside 0 to its max_{2}", id.index,
                               value, rules.name(stat))};
  }
}

void check_heights(const Rules& rules, const State& state) {
  if (!std::ranges::is_sorted(state.heights, {}, &HeightChange::cell))
    throw Flaw{"the changes of height are out of order"};
  for (const auto& [cell, height] : state.heights)
    if (!rules.grid.contains(cell) || height < 0 || height > limits::height)
      throw Flaw{fmt::format("cell {} cannot have a height of {}", to_string(cell), height)};
}

void check_sightings(const Rules& rules, const State& state) {
  const auto is_side = [&](TagId side) {
    return rules.fog && std::ranges::count(rules.sides, side) > 0;
  };
  const auto is_sound = [&](const Sighting& each) {
    return each.unit && is_side(each.side) && rules.grid.contains(each.cell);
  };
  const auto is_on_map = [&](const Visit& each) {
    return is_side(each.side) && rules.grid.contains(each.corner);
  };
  if (!std::ranges::all_of(state.sightings, is_sound) ||
      !std::ranges::is_sorted(state.sightings, {}, &Sighting::unit) ||
      !std::ranges::all_of(state.visits, is_on_map) ||
      !std::ranges::is_sorted(state.visits, {}, &Visit::corner) ||
      (state.known_to &&
       (!rules.hides_anything() || std::ranges::count(rules.sides, state.known_to) == 0)))
    throw Flaw{"a side remembers what it cannot have seen"};
}

void check_holdings(const Rules& rules, const Holdings& holdings, std::string_view holder,
                    const auto& can_hold) {
  if (!std::ranges::is_sorted(holdings, {}, &Holding::holder))
    throw Flaw{fmt::format("the states of {}s are out of order", holder)};
  for (const Holding& held : holdings) {
    require(can_hold(held.holder), holder, held.holder, "has a state, but is not there");
    require(held.state && held.stacks >= 1 && held.stacks <= rules.states[held.state].max_stacks,
            holder, held.holder, "has too few or too many stacks of a state");
    require(holdings.find(held.holder, held.state) == &held, holder, held.holder,
            "is in a state twice");
  }
}

/// Follows each entry's link to the top, without going over any link twice.
template <class Key, class T, class Link>
void check_no_loops(const Pool<Key, T>& pool, Link link, std::string_view subject) {
  std::vector<std::ptrdiff_t> reached_from(pool.ids().count, -1);
  for (const Key start : pool.ids()) {
    Key id = start;
    for (; pool.has(id) && reached_from[id.index] < 0; id = pool[id].*link)
      reached_from[id.index] = start.index;
    require(!pool.has(id) || reached_from[id.index] != start.index, subject, id.index,
            "leads back to itself");
  }
}

void check_casts(const Rules& rules, const State& state) {
  std::vector<std::int32_t> holders(state.casts.ids().count), in_progress(state.units.size());
  for (const LaneId id : state.lanes.ids())
    if (state.lanes.has(id) && state.lanes[id].cast) ++holders[state.lanes[id].cast.index];
  for (const CastId id : state.casts.ids())
    if (state.casts.has(id) && state.casts[id].cause) ++holders[state.casts[id].cause.index];

  for (const CastId id : state.casts.ids()) {
    const Cast& cast = state.casts[id];
    if (!cast.live) continue;
    const auto must = [&](bool holds, std::string_view otherwise) {
      require(holds, "cast", id.index, otherwise);
    };
    must(cast.ability ? bool(cast.caster) != bool(cast.team) && !cast.trigger
                      : cast.trigger && rules.nodes[cast.trigger].event,
         "is neither a unit's ability nor a trigger");
    must(cast.holders > 0 && cast.holders == holders[id.index], "miscounts what holds it");
    must(std::ranges::is_sorted(cast.hit_log), "has its hit log out of order");
    must(cast.last_pick >= -1 && cast.last_pick <= std::ssize(cast.picked), "has lost its pick");
    for (const Pick& pick : cast.picked)
      must(pick.cell == nowhere || rules.grid.contains(pick.cell), "has picked off the map");
    must(std::ssize(cast.recipe) <= limits::spell_links, "has too many links in its spell");
    for (const SpellLink& link : cast.recipe)
      must(link.emission && link.form && link.element, "has a spell that lacks a part");
    if (cast.ability && cast.caster && cast.stage != Cast::Stage::ended) {
      const Unit& caster = state.units[cast.caster];
      must(caster.is_living() || caster.away == Away::removed ||
               rules.abilities[cast.ability].outlives,
           "goes on after its caster's death");
      ++in_progress[cast.caster.index];
    }
  }
  for (const UnitId id : state.units.ids())
    require(state.units[id].casts == in_progress[id.index], "unit", id.index,
            "miscounts its casts");
  check_no_loops(state.casts, &Cast::cause, "cast");
}

/// What the timer would be, had the engine set it; which is nothing, if it lacks a part.
std::optional<Timer> as_set(const Rules& rules, const Timer& timer) {
  using Kind = Timer::Kind;
  if (timer.kind == Kind::wake && timer.lane) return wake_timer(timer.lane);
  if (timer.kind == Kind::state && timer.unit && timer.state)
    return state_timer(timer.unit, timer.state);
  if (timer.kind == Kind::mark && rules.grid.contains(timer.cell) && timer.state)
    return mark_timer(timer.cell, timer.state);
  if (timer.kind == Kind::cooldown && timer.team && timer.ability)
    return cooldown_timer(timer.team, timer.ability);
  if (!timer.unit || !timer.ability) return std::nullopt;
  if (timer.kind == Kind::root) return root_timer(timer.unit, timer.ability);
  if (timer.kind == Kind::cooldown) return cooldown_timer(timer.unit, timer.ability);
  return std::nullopt;
}

void check_timers(const Rules& rules, const State& state, const std::vector<Timer>& timers) {
  if (!std::ranges::is_sorted(timers, {}, &Timer::due)) throw Flaw{"the timers are out of order"};
  for (int index = 0; index < std::ssize(timers); ++index) {
    const Timer& timer = timers[index];
    const std::optional<Timer> set = as_set(rules, timer);
    require(set && set->lane == timer.lane && set->unit == timer.unit &&
                set->ability == timer.ability && set->state == timer.state &&
                set->cell == timer.cell && set->team == timer.team,
            "timer", index, "has parts that do not fit its kind");
    const Moment& due = timer.due;
    require(timer.counts ? rules.turns && timer.turns_left > 0 && due.round == Timer::undated
                         : timer.turns_left == 0,
            "timer", index, "miscounts its turns");
    require(&timers == &state.clock ? due.round == 0 && due.time >= 0 &&
                                          due.time <= std::numeric_limits<std::int32_t>::max()
                                    : due.round >= state.round && due.time == 0,
            "timer", index, "is due at no time to come");
  }
}

void check_lanes(const State& state) {
  using Waits = Lane::Waits;
  if (!state.lanes.has(State::main_lane)) throw Flaw{"there is no lane for the rounds"};
  const bool unstarted = is_unstarted(state);
  if (!state.question && (!state.clock.empty() || (!unstarted && !state.ready.empty())))
    throw Flaw{"something is still running in real time"};
  std::vector<std::int32_t> children(state.lanes.ids().count), alarms(children.size());
  for (const LaneId id : state.lanes.ids())
    if (state.lanes.has(id) && state.lanes[id].parent) ++children[state.lanes[id].parent.index];
  for (const auto* timers : {&state.clock, &state.calendar})
    for (const Timer& timer : *timers)
      if (timer.lane) ++alarms[timer.lane.index];
  std::vector<std::int32_t> readied(children.size());
  for (const LaneId id : state.ready) {
    if (!id) throw Flaw{"a lane that is ready is not there"};
    ++readied[id.index];
  }

  for (const LaneId id : state.lanes.ids()) {
    const Lane& lane = state.lanes[id];
    if (!lane.live) continue;
    const auto must = [&](bool holds, std::string_view otherwise) {
      require(holds, "lane", id.index, otherwise);
    };
    must(lane.children == children[id.index], "miscounts its children");
    must(alarms[id.index] == (lane.waits == Waits::turns || lane.waits == Waits::time ? 1 : 0),
         "does not match its timer");
    must(readied[id.index] == (lane.waits == Waits::nothing ? 1 : 0), "is not ready as it says");
    const bool joined = lane.link == Lane::Link::joined || lane.link == Lane::Link::projectile;
    // At a question, a trigger may still be holding up its cause.
    const bool may_hold_up = state.question && lane.link == Lane::Link::trigger;
    must(may_hold_up || joined == bool(lane.parent), "is not linked as it says");
    if (state.question)
      must(lane.waits != Waits::command && (lane.waits != Waits::children || lane.children > 0) &&
               (id == State::main_lane ? !lane.cast && !lane.parent && lane.cut == Lane::Cut::no
                                       : lane.waits != Waits::quiet),
           "waits for nothing");
    else if (id == State::main_lane)
      must(lane.waits == (unstarted ? Waits::nothing : Waits::command) && !lane.cast &&
               !lane.parent && lane.children == 0 && lane.cut == Lane::Cut::no,
           "does not wait for a command");
    else
      must(lane.cast &&
               (lane.waits == Waits::turns || (lane.waits == Waits::children && lane.children > 0)),
           "has no cast, or waits for nothing");
  }
  check_no_loops(state.lanes, &Lane::parent, "lane");
}

}  // namespace

bool is_unstarted(const State& state) {
  if (state.lanes.count() != 1 || state.ready.size() != 1 || state.ready[0] != State::main_lane ||
      !state.lanes.has(State::main_lane))
    return false;
  const StepQueue<Step>& queue = state.lanes[State::main_lane].queue;
  return queue.size() == 1 && is_opening_step(queue.front());
}

std::optional<std::string> find_flaw_on_board(const Rules& rules, const State& state) {
  try {
    References references(rules, state);
    const_cast<State&>(state).fields(
        references);  // A visitor that changes no value writes nothing.
    const Query battle(rules, state);
    check_units(battle);
    check_holdings(rules, state.states, "unit", [&](int unit) {
      // The dead keep their states until all have heard of their death.
      const bool is_at_rest = state.lanes.has(State::main_lane) &&
                              state.lanes[State::main_lane].waits == Lane::Waits::command;
      return unit >= 0 && unit < std::ssize(state.units) &&
             (!is_at_rest || !battle.unit(UnitId(unit)).is_dead());
    });
    check_holdings(rules, state.marks, "cell",
                   [&](int cell) { return cell >= 0 && cell < rules.grid.area(); });
    check_heights(rules, state);
    check_cells(battle);
    check_rides(battle);
    check_sightings(rules, state);
    check_items(battle);
  } catch (Flaw& flaw) {
    return std::move(flaw.message);
  }
  return std::nullopt;
}

std::optional<std::string> find_flaw(const Rules& rules, const State& state) {
  if (std::optional<std::string> flaw = find_flaw_on_board(rules, state)) return flaw;
  try {
    const Query battle(rules, state);
    check_turn(battle);
    // A side's own stats are shifted by what it cannot see.
    if (!state.known_to) check_caps(battle);
    check_casts(rules, state);
    check_timers(rules, state, state.clock);
    check_timers(rules, state, state.calendar);
    check_lanes(state);
    check_steps(rules, state);
    check_locals(battle);
    check_question(battle);
  } catch (Flaw& flaw) {
    return std::move(flaw.message);
  }
  return std::nullopt;
}

}  // namespace gridstep

// The half of `ThreatSearch` that reads what has come of a command.
#include <algorithm>
#include <span>

#include "play/trial/hashing.hpp"
#include "play/trial/threats/kit.hpp"
#include "play/trial/threats/threat_search.hpp"

namespace gridstep {
namespace {

std::uint64_t with_holdings(std::uint64_t key, std::span<const Holding> holdings) {
  for (const Holding& held : holdings)
    key = mixed(mixed(mixed(key, held.holder), held.state.index), held.stacks);
  return key;
}

std::uint64_t with_stats(std::uint64_t key, const Query& battle, UnitId unit) {
  for (const StatId stat : battle.rules().stats.ids())
    if (stat != stats::hp) key = mixed(key, battle.base_stat(unit, stat));
  return key;
}

/// With the edges, and with what cells remember.
std::uint64_t with_ground(std::uint64_t key, const State& state) {
  for (const TerrainId edge : state.edges) key = mixed(key, edge.index);
  for (const CellOwner& owned : state.owners)
    key = mixed(mixed(key, Entity(owned.cell).code), owned.team.index);
  for (const CellStat& own : state.cell_stats)
    key = mixed(mixed(mixed(key, Entity(own.cell).code), own.stat.index), own.value);
  return key;
}

/// A hash of what could go on hurting some units: their states, and the ground that they stand on.
std::uint64_t plight_of(const Query& battle, const std::vector<UnitId>& units) {
  std::uint64_t key = 0;
  for (const UnitId unit : units) {
    if (!battle.alive(unit)) continue;
    key = with_holdings(key, battle.state().states.of(unit.index));
    for (const Cell cell : battle.footprint(unit)) {
      const int index = battle.rules().grid.index(cell);
      key = mixed(mixed(mixed(key, index), battle.tile(cell).terrain.index),
                  battle.owner(cell).index);
      key = with_holdings(key, battle.state().marks.of(index));
    }
  }
  return key;
}

bool is_same_turn(const State& a, const State& b) {
  return a.round == b.round && a.phase == b.phase && a.active == b.active &&
         a.turns_taken == b.turns_taken;
}

}  // namespace

/// A hash of all that another enemy's blow could depend on, but for it and its foes' hp.
std::uint64_t ThreatSearch::surroundings(const Query& battle) const {
  const State& state = battle.state();
  std::uint64_t key = with_ground(with_holdings(state.units.size(), state.marks), state);
  for (const Ride& ride : state.rides)
    key = mixed(mixed(key, ride.passenger.index), ride.carrier.index);
  for (const std::int32_t value : state.vars) key = mixed(key, value);
  for (const UnitId id : scratch_->start.state().on_board) {
    if (id == enemy_) continue;
    const Unit& unit = state.units[id];
    key = with_stats(mixed(mixed(mixed(key, unit.cell.x), unit.cell.y), unit.facing), battle, id);
    key = with_holdings(key, (unit.alive ? state : scratch_->start.state()).states.of(id.index));
    if (!battle.allies(enemy_, id)) continue;
    for (const int part : {unit.moves_spent, unit.actions_spent, battle.base_stat(id, stats::hp)})
      key = mixed(key, part);
  }
  return key;
}

/// The same, with the enemy's own stats and states.
std::uint64_t ThreatSearch::standing(const Query& battle) const {
  return with_holdings(with_stats(surroundings(battle), battle, enemy_), battle.state().states);
}

/// A hash of what tells two positions apart, but for hp and the enemy's own cell and moves. For the
/// danger zone, only what it has ready and who is left alive do.
std::uint64_t ThreatSearch::situation(const Query& battle, std::uint64_t pending) const {
  const std::uint64_t key = mixed(Kit(battle, enemy_).key, std::ssize(battle.state().on_board));
  return struck_ != nullptr ? key : key + pending + standing(battle);
}

Exposure ThreatSearch::certainty(const Query& battle) const {
  const auto stands = [&](UnitId unit) { return unit == enemy_ || battle.alive(unit); };
  return std::ranges::all_of(turn_.battle.state().on_board, stands) ? Exposure::certain
                                                                    : Exposure::possible;
}

void ThreatSearch::mark(Cell cell, Exposure how) {
  if (struck_ == nullptr) return;
  Exposure& known = (*struck_)[turn_.battle.rules().grid.index(cell)];
  known = std::max(known, how);
}

void ThreatSearch::mark_caught(const TrialLog& log, Exposure how) {
  if (struck_ == nullptr) return;
  const auto is_own = [&](Entity caster, AbilityId) { return caster.unit() == enemy_; };
  for (const Cell cell : log.caught_cells(turn_.battle.query(), is_own)) mark(cell, how);
}

/// What becomes of those who are exposed, if everybody only ends their turn from there on.
IdleOutcome ThreatSearch::idly(const Battle& battle, bool with_every_roll) {
  const Query now = battle.query();
  std::vector<UnitId> waiting = turn_.exposed;
  std::erase_if(waiting, [&](UnitId unit) {
    return battle.over() || !now.alive(unit) ||
           is_awaited_turn(now, turn_.team, unit, Until::its_turn);
  });
  if (!waiting.empty())
    return idle_outcome(battle, turn_.team, waiting, Until::its_turn, meter_, with_every_roll);
  IdleOutcome nothing;
  nothing.fates.resize(battle.state().units.size());
  return nothing;
}

/// Marks the cells that an attack goes on to strike, and says whether it is released in time.
bool ThreatSearch::follow_cast(const Attempt& attempt, const Battle& after) {
  const AbilityId ability = attempt.command.ability;
  if (!ability || !is_attack(after.rules(), ability)) return true;
  const bool is_timed = is_slow(after.rules().abilities[ability]);
  if (struck_ == nullptr && (!is_timed || lands_in_time_[ability])) return true;
  const TrialLog log = idly(after, false).log;
  mark_caught(log, certainty(attempt.before.query()));
  const auto is_release = [&](const Event& event) {
    const auto* cast = event.as<events::CastChanged>();
    return cast != nullptr && cast->stage == Happening::cast_released && cast->unit == enemy_ &&
           cast->ability == ability;
  };
  return !is_timed || (lands_in_time_[ability] |= after.query().unit(enemy_).casts == 0 ||
                                                  std::ranges::any_of(log.events, is_release));
}

/// What each victim goes on to lose before its turn, beyond what it would have lost anyway.
const std::vector<int>& ThreatSearch::later_harms(const Battle& after, std::uint64_t pending) {
  const Query now = after.query();
  std::uint64_t key = mixed(pending + plight_of(now, turn_.exposed), now.may_act(enemy_));
  // A cast that is still to land may be the harder for the state that its caster is in.
  if (pending != 0) key = with_holdings(with_stats(key, now, enemy_), now.state().states);
  for (const UnitId unit : turn_.exposed) key = mixed(key, now.base_stat(unit, stats::hp));
  const auto [known, is_first] = scratch_->later_harms.try_emplace(key, victims_.size());
  if (!is_first) return known->second;

  const IdleOutcome later = idly(after, true);
  if (!scratch_->anyway) scratch_->anyway = idly(scratch_->start, true);
  const IdleOutcome& anyway = scratch_->anyway.value();
  found_.is_exact &= later.is_exact;
  for (std::size_t at = 0; at < victims_.size(); ++at)
    if (now.alive(victims_[at]))
      known->second[at] =
          later.fates[victims_[at]].most_harm - anyway.fates[victims_[at]].most_harm;
  return known->second;
}

/// Adds to its menaces, and a position to go on from. Gives the harm that the command has added.
std::int64_t ThreatSearch::note_result(const Attempt& attempt, const Battle& after) {
  if (after.ran_away()) return 0;
  const auto& [origin, before, command] = attempt;
  const Query first = scratch_->start.query(), then = before.query(), now = after.query();
  const Cell from = then.unit(enemy_).cell;
  const bool weighs_harm = struck_ == nullptr, goes_on = is_same_turn(then.state(), now.state());
  std::uint64_t pending = origin.pending;
  if (now.state().lanes.count() != then.state().lanes.count() || !goes_on) {
    if (!follow_cast(attempt, after)) return 0;
    // Not every cell is tried from which it could begin the cast, or to which it could walk on.
    found_.is_exact &= !goes_on || !command.ability;
    const bool is_aimed = command.ability && has_range(after.rules().abilities[command.ability]);
    pending = mixed(pending + hash_of(command), is_aimed ? -1 : then.rules().grid.index(from));
  }
  const bool lingers = weighs_harm && (pending != 0 || plight_of(now, turn_.exposed) !=
                                                           plight_of(first, turn_.exposed));
  std::vector<int> harms =
      lingers ? later_harms(after, pending) : std::vector<int>(victims_.size());
  const bool stays = now.alive(enemy_) && now.unit(enemy_).cell == from && command.recipe.empty() &&
                     (pending == 0 || !goes_on) && (!goes_on || free_moves(now, enemy_) == 0);
  const bool may_go_on = goes_on && !after.over() && may_yet_attack(now, enemy_);
  const bool has_a_blow = may_go_on && can_afford_an_attack(now, enemy_);

  std::int64_t added = 0;
  for (std::size_t at = 0; at < victims_.size(); ++at) {
    const UnitId victim = victims_[at];
    const int left = has_fallen(now.unit(victim)) ? 0 : now.base_stat(victim, stats::hp);
    harms[at] += first.base_stat(victim, stats::hp) - left;
    if (weighs_harm && now.alive(victim))
      for (const Holding& held : now.state().states.of(victim.index))
        if (const int more = held.stacks - first.stacks(victim, held.state); more > 0) {
          int& most = found_.menaces[victim].stacks[held.state];
          most = std::max(most, more);
        }
    if (now.unit(victim).cell != first.unit(victim).cell) found_.menaces.try_emplace(victim);
    if (harms[at] <= std::max(origin.harms[at], 0)) continue;

    added += harms[at] - origin.harms[at];
    Menace& menace = found_.menaces[victim];
    menace.cells.insert(from);
    menace.needs_a_cell &= stays && victim == aimed_unit(then, command);
    menace.harm = std::max<std::int64_t>(menace.harm, harms[at]);
    if (has_a_blow)
      menace.harm_before_a_blow = std::max<std::int64_t>(menace.harm_before_a_blow, harms[at]);
    if (then.alive(victim))
      mark(then.rules().grid.nearest(then.footprint(enemy_), then.footprint(victim)).second,
           certainty(then));
  }
  if (weighs_harm && !found_.sets_up)
    found_.sets_up = may(after.rules(), command.ability, May::change_ground) ||
                     surroundings(now) != first_surroundings_;
  // One that it brings onto the board may strike in this very turn.
  found_.is_exact &= now.state().on_board.size() <= first.state().on_board.size();
  if (may_go_on) add_position({after, std::move(harms), 0, pending});
  return added;
}

}  // namespace gridstep

#include "gridstep/sim/battle.hpp"

#include <limits>

#include "sim/board/cells.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/items.hpp"
#include "sim/lanes.hpp"
#include "sim/legality.hpp"
#include "sim/payments.hpp"
#include "sim/scheduler.hpp"
#include "sim/stages.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

constexpr Millis forever = std::numeric_limits<Millis>::max();

State opening_state(const Rules& rules, std::uint64_t seed) {
  State state;
  state.seed = state.dice.position = seed;
  for (const Var& var : rules.vars) state.vars.push_back(var.value);
  state.spawned.resize(rules.spawn_names.size());
  for (const TerrainId terrain : rules.map) state.tiles.push_back({terrain, {}});
  if (rules.uses.team_stats)
    state.team_stats.resize(rules.teams.size() * rules.stats.size(), State::lacking);
  for (const TeamId team : rules.teams.ids()) {
    fill_row(rules, state.team_stats, team.index, rules.teams[team].stats);
    for (const ItemTypeId item : rules.teams[team].items) add_item(rules, state, item, team);
    add_cards(rules, state, rules.teams[team].cards, team);
  }
  if (rules.uses.edges) state.edges.resize(rules.grid.border_count());
  for (const auto& [between, terrain, where] : rules.edges)
    state.edges[rules.grid.border_index(between.a, between.b)] = terrain;
  for (const CellSetting& cell : rules.cells) {
    set_owner(state, cell.at, cell.owner);
    fill_cell(rules, state, cell.at, cell.stats);
  }
  for (const Placement& placement : rules.placements) add_unit(rules, state, placement);
  for (const Heap& heap : rules.heaps)
    for (const ItemTypeId item : heap.items) add_item(rules, state, item, heap.at);
  open_lane(state, {}, {opening_step(rules), Lane::Link::background, {}});
  return state;
}

Path& shared_path() {
  thread_local Path path;
  return path;
}

/// What `attempt` says, or the refusal that comes of what it throws.
Verdict unless_it_fails(const Rules& rules, const auto& attempt) {
  try {
    return attempt();
  } catch (const Fault& fault) {
    return verdict_of(rules, fault);
  } catch (const LetGoEarly&) {
    return Refusal::let_go_early;
  }
}

/// Checks a command, calls `taken` if it passes, and runs it until the battle settles.
Verdict run(const Rules& rules, State& state, Scratch& scratch, const Command& command,
            const Watch& watch, const auto& taken) {
  return unless_it_fails(rules, [&] {
    Path& path = shared_path();
    Verdict verdict = check_command(Query(rules, state, true), command, path);
    if (!verdict) return verdict;
    taken();
    Scheduler scheduler(rules, state, watch, scratch);
    scheduler.give(command, path);
    while (scheduler.step(forever)) {
    }
    return verdict;
  });
}

}  // namespace

Battle::Battle(std::shared_ptr<const Rules> rules, std::optional<std::uint64_t> seed)
    : rules_(std::move(rules)), state_(opening_state(*rules_, seed.value_or(rules_->seed))) {}

Battle::Battle(std::shared_ptr<const Rules> rules, State state)
    : rules_(std::move(rules)), state_(std::move(state)) {}

Battle Battle::as_known_to(TeamId team) const {
  const Query truth = query();
  State known;
  if (const TagId side = team ? rules_->teams[team].side : TagId(); side && truth.has_secrets())
    build_knowledge(truth, Acquaintance(truth, side), known);
  else
    known = state_;
  known.seed = known.dice.position = 0;
  return {rules_, std::move(known)};
}

Verdict Battle::apply(const Command& command, const Watch& watch) {
  if (!may_be_voided(command)) return apply_or_spoil(command, watch);
  thread_local State before;
  bool kept = false;
  const std::size_t events_before = watch.events != nullptr ? watch.events->size() : 0;
  Verdict verdict =
      run(*rules_, state_, scratch_, command, watch, [&] { before = state_, kept = true; });
  if (!verdict && kept) {
    before.work = state_.work;
    state_ = before;
    scratch_ = {};
    if (watch.events != nullptr) watch.events->resize(events_before);
  }
  return verdict;
}

Verdict Battle::apply_or_spoil(const Command& command, const Watch& watch) {
  return run(*rules_, state_, scratch_, command, watch, [] {});
}

Verdict Battle::begin(const Command& command, const Watch& watch) {
  if (may_be_voided(command))
    if (Verdict trial = Battle(*this).apply_or_spoil(command); !trial) return trial;
  return begin_or_spoil(command, watch);
}

Verdict Battle::begin_or_spoil(const Command& command, const Watch& watch) {
  return unless_it_fails(*rules_, [&] {
    Verdict verdict = check_command(Query(*rules_, state_, true), command, shared_path());
    if (verdict) Scheduler(*rules_, state_, watch, scratch_).give(command, shared_path());
    return verdict;
  });
}

Verdict Battle::step_or_spoil(bool& ran, const Watch& watch) {
  ran = false;
  return unless_it_fails(*rules_, [&] {
    ran = step(watch);
    return Verdict();
  });
}

void Battle::advance_to(Millis time, const Watch& watch) {
  Scheduler scheduler(*rules_, state_, watch, scratch_);
  while (scheduler.step(time) && !(watch.stop_at_cues && scheduler.cued())) {
  }
}

void Battle::settle(const Watch& watch) {
  Watch unbroken = watch;
  unbroken.stop_at_cues = false;
  advance_to(forever, unbroken);
}

bool Battle::step(const Watch& watch, Millis horizon) {
  return Scheduler(*rules_, state_, watch, scratch_).step(horizon);
}

}  // namespace gridstep

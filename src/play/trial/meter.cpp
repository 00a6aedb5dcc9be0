#include "play/trial/meter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"

namespace gridstep {
namespace {

// So many of each take about as long to copy, or to run, as one unit of effort.
constexpr int cells_per_effort = 4000, units_per_effort = 40, lanes_per_effort = 4;
constexpr int effects_per_effort = 4, work_per_effort = 200;
constexpr int copies_in_a_hash = 10;
/// One rare slip need not spoil a long run, so it puts up with a few short runaways.
constexpr int most_runaways = 3;
constexpr std::int64_t most_wasted = limits::work / 2;

/// Copying so many of each takes about a tick.
std::int64_t ticks_to_copy(const State& state) {
  constexpr int tiles = 256, stats = 256, units = 32, least = 2;
  return least + std::ssize(state.tiles) / tiles + std::ssize(state.stats) / stats +
         std::ssize(state.units) / units + state.lanes.count();
}

}  // namespace

Effort trial_effort(const State& state) {
  return 2 + std::ssize(state.tiles) / cells_per_effort +
         std::ssize(state.on_board) / units_per_effort + state.lanes.count() / lanes_per_effort;
}

void Meter::count(const Battle& battle, const Verdict& verdict) {
  const State& state = battle.state();
  effort += trial_effort(state);
  if (!verdict && verdict.refusal != Refusal::fault) return;
  effort += std::max<Effort>(state.effects_run / effects_per_effort, state.work / work_per_effort);
  if (verdict ? !battle.ran_away() : !verdict.ran_away) return;
  wasted += state.work;
  if (runaways++ > 0) return;
  cause = verdict.detail;
  if (!verdict || battle.faults().empty()) return;
  const Diagnostic& fault = battle.faults().front();
  cause = fmt::format("{}:{}: {}", fault.file, fault.line, fault.message);
}

std::int64_t Meter::most_work() const {
  return std::min(std::max<Effort>(left(), 1) * work_per_effort, most_trial_work);
}

void Meter::count_steps(std::int64_t steps, std::int64_t rules_work) {
  spend_ticks(std::max(steps, rules_work / (work_per_effort / ticks_per_effort)));
}

void Meter::count_copy(const State& state) { spend_ticks(ticks_to_copy(state)); }
void Meter::count_hash(const State& state) { spend_ticks(copies_in_a_hash * ticks_to_copy(state)); }

void Meter::add(const Meter& other) {
  if (runaways == 0) cause = other.cause;
  effort += other.effort;
  runaways += other.runaways;
  wasted += other.wasted;
}

Meter Meter::since(const Meter& earlier) const {
  return {.effort = effort - earlier.effort,
          .runaways = runaways - earlier.runaways,
          .wasted = wasted - earlier.wasted,
          .cause = cause};
}

bool Meter::hopeless() const { return runaways > most_runaways || wasted > most_wasted; }

}  // namespace gridstep

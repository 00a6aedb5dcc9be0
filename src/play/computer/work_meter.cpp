#include "play/computer/work_meter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"

namespace gridstep {
namespace {

// So many of each take about as long to copy, or to run, as one step of effort.
constexpr int cells_in_a_step = 4000, units_in_a_step = 40, lanes_in_a_step = 4;
constexpr int effects_in_a_step = 4, work_in_a_step = 200;
/// One rare slip need not spoil a long run, so it puts up with a few short runaways.
constexpr int most_runaways = 3;
constexpr std::int64_t most_wasted = limits::work / 2;

}  // namespace

Effort trial_effort(const State& state) {
  return 2 + std::ssize(state.tiles) / cells_in_a_step +
         std::ssize(state.on_board) / units_in_a_step + state.lanes.count() / lanes_in_a_step;
}

void WorkMeter::count(const Battle& battle, const Verdict& verdict) {
  const State& state = battle.state();
  effort += trial_effort(state);
  if (!verdict && verdict.refusal != Refusal::fault) return;
  effort += std::max<Effort>(state.effects_run / effects_in_a_step, state.work / work_in_a_step);
  if (verdict ? !battle.ran_away() : !verdict.ran_away) return;
  wasted += state.work;
  if (runaways++ > 0) return;
  cause = verdict.detail;
  if (!verdict || battle.faults().empty()) return;
  const Diagnostic& fault = battle.faults().front();
  cause = fmt::format("{}:{}: {}", fault.file, fault.line, fault.message);
}

void WorkMeter::add(const WorkMeter& other) {
  if (runaways == 0) cause = other.cause;
  effort += other.effort;
  runaways += other.runaways;
  wasted += other.wasted;
}

WorkMeter WorkMeter::since(const WorkMeter& earlier) const {
  return {.effort = effort - earlier.effort,
          .runaways = runaways - earlier.runaways,
          .wasted = wasted - earlier.wasted,
          .cause = cause};
}

bool WorkMeter::hopeless() const { return runaways > most_runaways || wasted > most_wasted; }

}  // namespace gridstep

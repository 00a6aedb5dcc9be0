// Which steps can be waiting in a settled battle. Each answers for its own parameters.

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "gridstep/model/registry.hpp"
#include "sim/casts.hpp"
#include "sim/invariants.hpp"
#include "sim/muster.hpp"
#include "sim/stages.hpp"

namespace gridstep {
namespace {

bool is_sound(const StepSite& site) {
  const Step& step = site.step;
  const Rules& rules = site.rules;
  if (step.scope.pick < -1 || step.scope.locals.end < 0) return false;
  if (step.scope.spell && !rules.nodes[step.scope.spell].casts_links) return false;
  // An effect reads its attributes from its element, which must therefore be of its own kind.
  const bool is_effect =
      std::ranges::count(rules.registry->effects(), step.kind, &EffectKind::step) > 0;
  if (is_effect && (!site.is_in_cast() || rules.nodes[step.node].step != step.kind)) return false;
  return step.kind->is_sound(step.payload, site);
}

bool is_rest_of_battle(const State& state, const StepQueue<Step>& rounds) {
  if (!state.deploying)
    return state.question ? ends_with_round(rounds) : holds_rest_of_round(rounds);
  if (rounds.size() != 2) return false;
  const auto *first = rounds.front().as<AwaitDeployment>(),
             *second = std::next(rounds.begin())->as<AwaitDeployment>();
  return first != nullptr && !first->is_over && second != nullptr && second->is_over;
}

}  // namespace

void check_steps(const Rules& rules, const State& state) {
  const StepQueue<Step>& rounds = state.lanes[State::main_lane].queue;
  // Nothing runs once a battle is over, so it may have stopped anywhere in a round.
  if (state.outcome == Outcome::playing && !is_unstarted(state) &&
      !is_rest_of_battle(state, rounds))
    throw Flaw{"lane 0 does not hold the rest of a round"};

  std::vector<int> lives(state.casts.ids().count);
  for (const LaneId id : state.lanes.ids()) {
    const Lane& lane = state.lanes[id];
    if (!lane.live) continue;
    const Cast* const cast = lane.cast ? &state.casts[lane.cast] : nullptr;
    for (const Step& step : lane.queue) {
      if (!is_sound({.rules = rules,
                     .step = step,
                     .cast = cast,
                     .mid_command = static_cast<bool>(state.question)}))
        throw Flaw{fmt::format("lane {} holds a '{}' step that does not fit the rules", id.index,
                               step.kind->name)};
      if (step.is<CastLife>() && lane.cut == Lane::Cut::no) ++lives[lane.cast.index];
    }
  }
  for (const CastId id : state.casts.ids()) {
    const Cast& cast = state.casts[id];
    const bool in_progress = cast.ability && cast.stage != Cast::Stage::ended;
    if (cast.live && (lives[id.index] != (in_progress ? 1 : 0) || cast.channels < 0 ||
                      cast.channels > limits::lanes * limits::nesting))
      throw Flaw{fmt::format("cast {} does not match its steps", id.index)};
  }
}

}  // namespace gridstep

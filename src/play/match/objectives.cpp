#include "play/match/objectives.hpp"

#include "sim/fog/memory.hpp"

namespace gridstep {

std::vector<ObjectiveStatus> objectives_in(const Battle& known) {
  const Rules& rules = known.rules();
  if (rules.objectives.empty()) return {};
  const Memory memory(known);
  const auto holds = [&](Condition condition) {
    try {
      return memory.holds(rules.expressions[condition.index]).value_or(false);
    } catch (const Fault&) {
      return false;
    }
  };
  const Outcome outcome = known.state().outcome;
  std::vector<ObjectiveStatus> shown;
  for (const Objective& objective : rules.objectives) {
    if (objective.shown && !holds(objective.shown)) continue;
    const bool given_up = objective.failed && holds(objective.failed);
    // One that only asks for something to be kept up is done when the battle is won.
    const bool done =
        !given_up && (objective.done ? holds(objective.done) : outcome == Outcome::won);
    shown.push_back({.text = memory.fill_in(objective.text),
                     .done = done,
                     .failed = given_up || (!done && outcome == Outcome::lost)});
  }
  return shown;
}

}  // namespace gridstep

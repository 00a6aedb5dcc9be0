#include "play/match/objectives.hpp"

#include "sim/fog/memory.hpp"

namespace gridstep {

std::vector<ObjectiveStatus> ObjectiveJudge::judge(const Battle& known) {
  const Rules& rules = known.rules();
  if (rules.objectives.empty()) return {};
  const Memory memory(known);
  const auto holds = [&](Condition condition) {
    try {
      bool& told = last_told_[condition.index];
      return told = memory.holds(rules.expressions[condition.index]).value_or(told);
    } catch (const Fault&) {
      return false;
    }
  };
  const Outcome outcome = known.query().result(rules.first_team);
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

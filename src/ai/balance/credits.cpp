#include "ai/balance/credits.hpp"

namespace gridstep::ai {

Credits::Credits(const Rules& rules) {
  for (const StateId state : rules.states.ids())
    for (const Trigger& trigger : rules.states[state].traits.triggers)
      states_[trigger.effects] = state;
}

void Credits::note(const Query& battle, const Event& event) {
  const auto give = [&](StateId state, UnitId bearer) {
    const Credit giver = of(battle, event, event.actor, bearer);
    givers_[{state, event.actor, bearer}] = giver;
  };
  if (const auto* entered = event.as<events::StateEntered>()) give(entered->state, entered->unit);
  if (const auto* marked = event.as<events::Marked>()) give(marked->state, {});
}

Credit Credits::giver_of(const Event& event, StateId state) const {
  for (const UnitId bearer : {event.actor, UnitId()})
    if (const auto found = givers_.find({state, event.source, bearer}); found != givers_.end())
      return found->second;
  return {event.source, {}};
}

Credit Credits::of(const Query& battle, const Event& event, UnitId doer, UnitId affected) const {
  const auto held = states_.find(event.trigger);
  if (held == states_.end()) return {doer, event.ability};
  const Credit giver = giver_of(event, held->second);
  // What a blessing lets its bearer do to others, as thorns do, is the bearer's own work.
  const bool is_curse = giver.unit && !battle.allies(giver.unit, doer);
  const bool is_givers = doer == event.actor && (affected == doer || is_curse);
  return {is_givers ? giver.unit : doer, giver.ability};
}

}  // namespace gridstep::ai

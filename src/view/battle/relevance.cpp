#include "view/battle/relevance.hpp"

#include <algorithm>

namespace gridstep::view {

bool is_machinery(const Rules& rules, const Event& event) {
  if (const auto* blow = event.as<events::Damaged>()) {
    return blow->amount == 0 &&
           std::any_of(event.why.begin(), event.why.end(), [](const Reason& reason) {
             return reason.kind == Reason::Kind::formula && reason.text == "0";
           });
  }
  if (const auto* healed = event.as<events::Healed>()) return healed->amount == 0;
  StateId state;
  if (const auto* entered = event.as<events::StateEntered>()) state = entered->state;
  if (const auto* exited = event.as<events::StateExited>()) state = exited->state;
  const StateId own = event.ability ? rules.abilities[event.ability].state : StateId();
  return state && own && rules.is_within(state, own);
}

bool follows_units(const Rules& rules, const Event& event) {
  if (!event.ability) return false;
  const Aim aim = rules.abilities[event.ability].aim;
  return aim == Aim::enemy || aim == Aim::ally || aim == Aim::unit;
}

std::span<const Cell> cells_to_paint(const Rules& rules, const Event& event) {
  const auto* swept = event.as<events::Swept>();
  if (swept == nullptr || (swept->narrowed && follows_units(rules, event))) return {};
  return swept->cells;
}

}  // namespace gridstep::view

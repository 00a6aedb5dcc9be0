#include "play/forecast/rehearsal.hpp"

#include <algorithm>

#include "play/forecast/stand_in_dice.hpp"

namespace gridstep {
namespace {

/// It acts on a unit that it names, wherever the focus is.
bool names_a_unit(const Rules& rules, const Node& node) {
  return std::ranges::any_of(node.expressions, [&](Expr expr) {
    return expr && rules.expressions[expr.index].type == ValueType::unit;
  });
}

/// An effect tells only of the units that it finds, and danger is about the cells where there are
/// none yet. So this goes by the effects that are about to run.
void tell_of_coming_harm(const Battle& battle, Events& events) {
  const State& state = battle.state();
  // Lanes that are started together are few; a runaway's are not worth a look on every step.
  constexpr std::size_t most_lanes = 16;
  const std::span<const LaneId> ready(state.ready);
  for (const LaneId id : ready.last(std::min(ready.size(), most_lanes))) {
    const Lane& lane = state.lanes[id];
    if (lane.queue.empty() || !lane.cast || !lane.queue.front().node) continue;
    const Step& step = lane.queue.front();
    const Node& node = battle.rules().nodes[step.node];
    if (step.kind != node.step || !node.may.has(May::harm)) continue;
    const Cell focus = step.scope.focus;
    const UnitId self = step.scope.self;
    if (names_a_unit(battle.rules(), node) || (self && state.units[self].cell == focus)) continue;
    const Cast& cast = state.casts[lane.cast];
    events.push_back(
        {.what = events::Struck{.cell = focus}, .actor = cast.caster, .ability = cast.ability});
  }
}

Watch within(const Budget& budget, Roller& dice, Events* events) {
  return {.events = events, .dice = &dice, .reasons = false, .most_work = budget.as_rules_work()};
}

bool run_out(Battle& copy, const Watch& watch, Budget& budget) {
  std::int64_t steps = 1;
  const Verdict verdict = run_while(copy, watch, [&] {
    ++steps;
    if (watch.events != nullptr) tell_of_coming_harm(copy, *watch.events);
    return !copy.ran_away();
  });
  const bool ran_away = verdict.ran_away || copy.ran_away();
  budget.spend_on_run(steps, ran_away ? watch.most_work : copy.state().work);
  return verdict && !ran_away;
}

bool answer_questions(Battle& copy, Events* events, Budget& budget) {
  MiddlingDice dice;
  std::vector<Command> answers;
  while (is_asking(copy)) {
    copy.query().list_commands(answers);
    if (answers.empty() || budget.spent()) return false;
    if (!rehearse(copy, answers.front(), dice, events, budget)) return false;
  }
  return true;
}

}  // namespace

bool rehearse(Battle& copy, const Command& command, Roller& dice, Events* events, Budget& budget) {
  const Watch watch = within(budget, dice, events);
  budget.spend(1);
  return copy.begin_or_spoil(command, watch) && run_out(copy, watch, budget);
}

bool come_to_rest(Battle& copy, Events* events, Budget& budget) {
  MiddlingDice dice;
  Watch watch = within(budget, dice, events);
  watch.most_work += copy.state().work;
  return (copy.settled() || run_out(copy, watch, budget)) && answer_questions(copy, events, budget);
}

bool pass_turn(Battle& copy, Events* events, Budget& budget) {
  MiddlingDice dice;
  return !budget.spent() && rehearse(copy, Command::end(), dice, events, budget) &&
         answer_questions(copy, events, budget);
}

}  // namespace gridstep

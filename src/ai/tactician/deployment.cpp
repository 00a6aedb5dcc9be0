#include "ai/tactician/deployment.hpp"

#include <algorithm>

#include "sim/muster.hpp"

namespace gridstep::ai {
namespace {

/// A healer's or a scout's use does not show in a trial fight, so only a plain difference counts.
constexpr Value times_stronger = 3;

/// The hp that it would deal in the time that it lasts, roughly. It is on the board.
Value might_of(Evaluator& evaluator, const Battle& battle, UnitId unit) {
  const Query query = battle.query();
  Value dealt = 0;
  if (const UnitId partner = sparring_partner(query, unit))
    for (const TrialBlow& blow : evaluator.trial_fight().blows(battle, unit, partner))
      dealt = std::max(dealt, blow.dealt);
  // One that deals nothing is taken to be of some other use.
  if (dealt == 0) dealt = evaluator.utility().top_hp() * TrialBlow::parts_of_hp / 4;
  return dealt * query.stat(unit, stats::hp);
}

}  // namespace

std::vector<Command> plan_deployment(Evaluator& evaluator) {
  Trial planned(evaluator.battle(), evaluator.meter()), trial = planned;
  const Query battle = planned.query();
  std::vector<UnitId> reservists;
  for (const UnitId id : battle.state().units.ids())
    if (is_reservist(battle, id)) reservists.push_back(id);
  std::vector<Command> commands;
  const auto give = [&](const Command& command) {
    if (planned.offer(command)) commands.push_back(command);
  };
  for (const UnitId benched : reservists) {
    std::optional<Command> best;
    Value weakest = 0;
    for (const UnitId deployed : reservists) {
      const Command swap = Command::deploy(benched, battle.unit(deployed).cell);
      if (battle.alive(benched) || !battle.alive(deployed) || !battle.check(swap)) continue;
      const Value might = might_of(evaluator, planned.battle(), deployed);
      trial.load(planned.battle());
      if ((best && might >= weakest) || !trial.give(swap) ||
          might_of(evaluator, trial.battle(), benched) < might * times_stronger)
        continue;
      best = swap;
      weakest = might;
    }
    if (best) give(*best);
  }

  std::erase_if(reservists, [&](UnitId id) { return !battle.alive(id); });
  const auto toughness = [&](UnitId id) {
    return evaluator.utility().weight_of(battle, id) > 1 ? 0 : battle.stat(id, stats::hp);
  };
  std::ranges::stable_sort(reservists, std::greater<>(), toughness);
  for (auto tough = reservists.begin(); tough != reservists.end(); ++tough) {
    const UnitId front = *std::ranges::min_element(tough, reservists.end(), {}, [&](UnitId id) {
      return gap_to_enemy(battle, id, battle.unit(id).cell);
    });
    if (toughness(front) < toughness(*tough))
      give(Command::deploy(*tough, battle.unit(front).cell));
  }
  return commands;
}

}  // namespace gridstep::ai

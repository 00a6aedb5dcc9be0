#include "ai/search/deployment.hpp"

#include <algorithm>

#include "ai/evaluation/places.hpp"
#include "sim/muster.hpp"

namespace gridstep::ai {
namespace {

/// A healer's or a scout's use does not show in its blows, so only a plain difference counts.
constexpr Value times_stronger = 3;

/// The harm that it would do in the time that it lasts, roughly; 0 if it is of some other use.
std::int64_t staying_power(Appraiser& appraiser, const Battle& battle, UnitId unit) {
  return std::max<std::int64_t>(appraiser.might_of(battle, unit), 0) *
         battle.query().stat(unit, stats::hp);
}

}  // namespace

std::vector<Command> plan_deployment(Appraiser& appraiser, const Battle& opening) {
  Trial planned(opening, appraiser.meter()), trial = planned;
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
      const Value might = staying_power(appraiser, planned.battle(), deployed);
      trial.load(planned.battle());
      if (might == 0 || (best && might >= weakest) || !trial.give(swap) ||
          staying_power(appraiser, trial.battle(), benched) < might * times_stronger)
        continue;
      best = swap;
      weakest = might;
    }
    if (best) give(*best);
  }

  std::erase_if(reservists, [&](UnitId id) { return !battle.alive(id); });
  const auto toughness = [&](UnitId id) {
    return appraiser.utility().weight_of(battle, id) > 1 ? 0 : battle.stat(id, stats::hp);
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

// What is coming if everybody only ends their turn: the turns, and the casts that wait for them.
#include <algorithm>

#include "gridstep/play/forecast.hpp"
#include "play/forecast/harm.hpp"
#include "play/forecast/rehearsal.hpp"

namespace gridstep {
namespace {

/// These are asked for on every hover, and ten rounds of a shipped battle take a hundredth of this.
constexpr std::int64_t work_of_passing_turns = 400'000;

void hear(const Events& events, Announcement& announced) {
  for (const Event& event : events) {
    if (event.actor != announced.caster || event.ability != announced.ability) continue;
    add_caught_cells(event, announced.cells);
    const std::optional<HpLoss> loss = hp_loss_in(event);
    if (!loss) continue;
    auto sum = std::ranges::find(announced.damage, loss->unit, &std::pair<UnitId, int>::first);
    if (sum == announced.damage.end()) sum = announced.damage.insert(sum, {loss->unit, 0});
    sum->second += loss->amount;
  }
}

std::vector<Announcement> waiting_casts(const Battle& battle) {
  // Finding when one is due looks through all that waits, so of thousands only some are told.
  Budget budget(work_of_passing_turns);
  std::vector<Announcement> found;
  for (const CastId id : battle.state().casts.ids()) {
    const Cast& cast = battle.state().casts[id];
    if (!cast.live || !cast.ability || cast.stage == Cast::Stage::recovering) continue;
    if (const int turns = battle.query().turns_to_wait(id); turns > 0)
      found.push_back({.caster = cast.caster, .ability = cast.ability, .turns = turns});
    budget.spend(battle.state().lanes.count());
    if (budget.spent()) break;
  }
  return found;
}

}  // namespace

std::vector<Announcement> announcements(const Battle& battle) {
  if (battle.over()) return {};
  const SideView known(battle);
  std::vector<Announcement> found = waiting_casts(*known);
  if (found.empty()) return found;

  const auto silent = [](const Announcement& one) {
    return one.cells.empty() && one.damage.empty();
  };
  Budget budget(work_of_passing_turns);
  Battle ahead = *known;
  bool goes_on = come_to_rest(ahead, nullptr, budget);
  while (goes_on && !ahead.over() &&
         ahead.state().round <= battle.state().round + most_rounds_ahead &&
         std::ranges::any_of(found, silent)) {
    Events events;
    goes_on = pass_turn(ahead, &events, budget);
    for (Announcement& one : found)
      if (silent(one)) hear(events, one);
  }
  for (Announcement& one : found) put_in_reading_order(battle.rules().grid, one.cells);
  return found;
}

std::vector<ComingTurn> coming_turns(const Battle& battle, int count) {
  std::vector<ComingTurn> found;
  Budget budget(work_of_passing_turns);
  Battle ahead = *SideView(battle);
  bool goes_on = come_to_rest(ahead, nullptr, budget);
  while (goes_on && !ahead.over() && std::ssize(found) < count) {
    if (!ahead.state().deploying)
      found.push_back({.round = ahead.state().round,
                       .team = ahead.query().active_team(),
                       .unit = ahead.state().active});
    goes_on = std::ssize(found) < count && pass_turn(ahead, nullptr, budget);
  }
  return found;
}

}  // namespace gridstep

// What is coming if everybody only ends their turn: the turns, and the casts that wait for them.
#include <algorithm>

#include "gridstep/play/forecast.hpp"
#include "play/trial/harm.hpp"
#include "play/trial/trial.hpp"

namespace gridstep {
namespace {

/// These are asked for on every hover, and ten rounds of a shipped battle take a hundredth of this.
constexpr Effort effort_of_passing_turns = 32'000;

void add_to_sum(std::vector<std::pair<UnitId, int>>& sums, UnitId unit, int amount) {
  auto sum = std::ranges::find(sums, unit, &std::pair<UnitId, int>::first);
  if (sum == sums.end()) sum = sums.insert(sum, {unit, 0});
  sum->second += amount;
}

void hear(const Query& battle, const TrialLog& log, Announcement& announced) {
  const auto is_its_own = [&](Entity caster, AbilityId ability) {
    return caster == announced.party() && ability == announced.ability;
  };
  announced.cells = log.caught_cells(battle, is_its_own);
  for (const Event& event : log.events) {
    if (!is_its_own(caster_of(event), event.ability)) continue;
    if (const std::optional<HpLoss> loss = hp_loss_in(event))
      add_to_sum(announced.damage, loss->unit, loss->amount);
    if (const auto* cure = event.as<events::Healed>(); cure != nullptr && cure->amount > 0)
      add_to_sum(announced.healing, cure->unit, cure->amount);
    if (const auto* death = event.as<events::Died>()) announced.kills.push_back(death->unit);
  }
}

std::vector<Announcement> waiting_casts(const Battle& battle) {
  // Finding when one is due looks through all that waits, so of thousands only some are told.
  Meter meter{.limit = effort_of_passing_turns};
  std::vector<Announcement> found;
  for (const CastId id : battle.state().casts.ids()) {
    const Cast& cast = battle.state().casts[id];
    if (!cast.live || !cast.ability || cast.stage == Cast::Stage::recovering) continue;
    if (const int turns = battle.query().turns_to_wait(id); turns > 0)
      found.push_back(
          {.caster = cast.caster, .ability = cast.ability, .turns = turns, .team = cast.team});
    meter.spend_ticks(battle.state().lanes.count());
    if (meter.spent()) break;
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
    return one.cells.empty() && one.damage.empty() && one.healing.empty();
  };
  Meter meter{.limit = effort_of_passing_turns};
  Trial ahead(*known, meter, TrialDice::middling());
  bool goes_on = ahead.settle();
  TrialLog log;
  ahead.log_in(&log);
  while (goes_on && !ahead.battle().over() &&
         ahead.state().round <= battle.state().round + most_rounds_ahead &&
         std::ranges::any_of(found, silent)) {
    log.clear();
    goes_on = ahead.pass_turn();
    for (Announcement& one : found)
      if (silent(one)) hear(ahead.query(), log, one);
  }
  return found;
}

/// A turn is in doubt from the first point at which the dice could change whose it is. That is
/// found by passing the same turns with other dice.
std::vector<ComingTurn> coming_turns(const Battle& battle, int count) {
  const SideView known(battle);
  Meter meter{.limit = effort_of_passing_turns};
  Trial ahead(*known, meter);
  const auto turns_with = [&](const TrialDice& dice, std::ptrdiff_t most) {
    std::vector<ComingTurn> turns;
    ahead.load(*known, dice);
    for (bool goes_on = ahead.settle();
         goes_on && !ahead.battle().over() && std::ssize(turns) < most;) {
      if (!ahead.state().deploying)
        turns.push_back({.round = ahead.state().round,
                         .team = ahead.query().active_team(),
                         .unit = ahead.state().active});
      goes_on = std::ssize(turns) < most && ahead.pass_turn();
    }
    return turns;
  };
  std::vector<ComingTurn> found = turns_with(TrialDice::middling(), count);
  if (!ahead.rolled() || !battle.rules().turns) return found;

  auto sure_end = found.end();
  const auto compare = [&](const TrialDice& dice) {
    const std::vector<ComingTurn> other = turns_with(dice, sure_end - found.begin());
    sure_end = std::mismatch(found.begin(), sure_end, other.begin(), other.end()).first;
  };
  // Between them, these make any one of 32 rolls high while any other is low.
  for (const std::uint32_t high :
       {0U, 0x55555555U, 0x33333333U, 0x0F0F0F0FU, 0x00FF00FFU, 0xFFFFU}) {
    compare(TrialDice::extreme(high));
    compare(TrialDice::extreme(~high));
  }
  std::for_each(sure_end, found.end(), [](ComingTurn& turn) { turn.is_known = false; });
  return found;
}

}  // namespace gridstep

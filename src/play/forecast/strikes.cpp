#include "play/forecast/strikes.hpp"

#include <algorithm>

#include "play/forecast/harm.hpp"
#include "play/forecast/rehearsal.hpp"
#include "play/forecast/stand_in_dice.hpp"
#include "play/forecast/upshots.hpp"

namespace gridstep {
namespace {

/// A menu that asks again and again would otherwise be tried in every order.
constexpr int most_questions = 3;
/// Enough for a blow with a roll to hit, a critical and damage dice.
constexpr std::int64_t work_of_a_reckoning = 4'000;

struct Answering {
  Roller& dice;
  Events* events;
  Budget& budget;
  const std::function<void(const Battle&)>& visit;

  void run(const Battle& battle, const Command& command, Battle& trial, int asked) const {
    trial = battle;
    budget.spend_on_copy(battle.state());
    if (!rehearse(trial, command, dice, events, budget)) return;
    if (!is_asking(trial) || asked == most_questions) return visit(trial);
    std::vector<Command> answers;
    trial.query().list_commands(answers);
    Battle answered = trial;
    for (const Command& answer : answers)
      if (!budget.spent()) run(trial, answer, answered, asked + 1);
  }
};

/// Middling dice that tell whether they were used.
struct NotedDice final : Roller {
  int below(int count) override {
    rolled = true;
    return dice.below(count);
  }
  bool chance(int percent) override {
    rolled = true;
    return dice.chance(percent);
  }
  MiddlingDice dice;
  bool rolled = false;
};

bool has_range(const Ability& ability) {
  return ability.aim != Aim::self && ability.aim != Aim::direction;
}

}  // namespace

bool is_attack(const Rules& rules, AbilityId id) {
  const Ability& ability = rules.abilities[id];
  const Duration::Unit waits = ability.cast_time.unit;
  if (waits > Duration::Unit::millis && ability.cast_time.count != 0) return false;
  return ability.aim == Aim::enemy ||
         (ability.aim != Aim::ally && may_hurt(rules, ability.effects));
}

void for_each_answer(const Battle& battle, const Command& command, Roller& dice, Events* events,
                     Budget& budget, Battle& trial,
                     const std::function<void(const Battle&)>& visit) {
  Answering{.dice = dice, .events = events, .budget = budget, .visit = visit}.run(battle, command,
                                                                                  trial, 0);
}

std::uint64_t aim_key(const Command& use) {
  std::uint64_t key = hash_with(use.ability.index, use.target.index * 0x10000LL);
  key = hash_with(key, use.cell.x * 0x10000LL + use.cell.y);
  for (const auto& [emission, form, element] : use.recipe)
    key = hash_with(key, (emission.index * 0x10000LL + form.index) * 0x10000LL + element.index);
  return key;
}

void Strikes::mark(Cell cell) {
  const Grid& grid = trial_.rules().grid;
  if (grid.contains(cell)) struck_[grid.index(cell)] = true;
}

void Strikes::add_range(const Query& battle, AbilityId id, Cell from) {
  const Grid& grid = battle.rules().grid;
  const Ability& ability = battle.rules().abilities[id];
  if (!has_range(ability)) return;
  const Range range = battle.range(unit_, id);
  constexpr int cells_in_a_step = 16;
  std::int64_t cells = 0;
  grid.for_each_within(from, range.high, [&](Cell to) {
    ++cells;
    if (!struck_[grid.index(to)] && battle.check_reach(ability, range, from, to) == Refusal::none)
      mark(to);
  });
  budget_.spend(cells / cells_in_a_step);
}

void Strikes::try_attack(const Battle& there, AbilityId id) {
  add_range(there.query(), id, there.query().unit(unit_).cell);
  if (budget_.spent()) return;
  uses_.clear();
  there.query().list_uses(unit_, id, uses_);
  budget_.spend(1 + std::ssize(uses_) / 2);
  // An aim at a cell or a unit is tried from only one of the places that reach it.
  const bool once = has_range(there.rules().abilities[id]);
  for (const Command& use : uses_)
    if (!budget_.spent() && (!once || tried_aims_.insert(aim_key(use)).second)) try_use(there, use);
}

void Strikes::try_use(const Battle& there, const Command& use) {
  const std::function<void(const Battle&)> note = [&](const Battle& after) {
    note_harm(there, after, use.ability);
  };
  events_.clear();
  NotedDice middling;
  for_each_answer(there, use, middling, &events_, budget_, trial_, note);
  if (middling.rolled) {
    LowestDice lowest;
    HighestDice highest;
    for_each_answer(there, use, lowest, &events_, budget_, trial_, note);
    for_each_answer(there, use, highest, &events_, budget_, trial_, note);
  }
  // The worst may take a low roll to hit and a high one for damage.
  if (middling.rolled && use.target && budget_.left() > work_of_a_reckoning) {
    Budget share(work_of_a_reckoning);
    if (const std::optional<Upshots> upshots = reckon_upshots(there, use, share))
      for (const Upshot& upshot : upshots->all) note(upshot.after);
    budget_.spend(work_of_a_reckoning - share.left());
  }
  caught_.clear();
  for (const Event& event : events_)
    if (event.actor == unit_ && event.ability) add_caught_cells(event, caught_);
  for (const Cell cell : caught_) mark(cell);
}

void Strikes::note_harm(const Battle& there, const Battle& after, AbilityId ability) {
  const Query before = there.query(), now = after.query();
  for (const UnitId id : there.state().units.ids()) {
    const int had = before.base_stat(id, stats::hp);
    const int lost = now.alive(id) ? had - now.base_stat(id, stats::hp) : had;
    if (lost <= 0 || !before.alive(id) || before.allies(unit_, id)) continue;
    int& most = harm_[{id, ability}];
    most = std::max(most, lost);
    mark(before.unit(id).cell);
  }
}

std::vector<UnitId> Strikes::victims() const {
  std::vector<UnitId> found;
  for (const auto& [blow, lost] : harm_)
    if (found.empty() || found.back() != blow.first) found.push_back(blow.first);
  return found;
}

std::int64_t Strikes::most_harm(UnitId victim, int actions) const {
  std::int64_t free = 0, paid = 0;
  for (const auto& [blow, lost] : harm_) {
    if (blow.first != victim) continue;
    const int cost = trial_.rules().abilities[blow.second].actions;
    if (cost == 0)
      free += lost;
    else
      paid = std::max(paid, std::int64_t{lost} * (actions / cost));
  }
  return free + paid;
}

}  // namespace gridstep

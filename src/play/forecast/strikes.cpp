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
/// A blow with a roll to hit, a critical and damage dice is reckoned in full, and this is enough.
constexpr int most_rolls_reckoned = 3;
constexpr std::int64_t work_of_a_reckoning = 4'000;
/// Of a longer exchange, so many rolls are turned over one by one in search of the worst.
constexpr int most_rolls_turned = 12;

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

std::vector<Range> ranges_of(const Query& battle, UnitId unit, AbilityId ability) {
  Command use = Command::use(unit, ability);
  const std::vector<ItemId> lenders = battle.lenders(unit, ability);
  std::vector<Range> ranges;
  if (lenders.empty() || !battle.lender(use)) ranges.push_back(battle.range(use));
  for (const ItemId item : lenders) {
    use.item = battle.choice_of(item);
    if (battle.check_ability(unit, ability, use.item)) ranges.push_back(battle.range(use));
  }
  return ranges;
}

void for_each_answer(const Battle& battle, const Command& command, Roller& dice, Events* events,
                     Budget& budget, Battle& trial,
                     const std::function<void(const Battle&)>& visit) {
  Answering{.dice = dice, .events = events, .budget = budget, .visit = visit}.run(battle, command,
                                                                                  trial, 0);
}

std::uint64_t aim_key(const Command& use) {
  std::uint64_t key =
      hash_with(use.ability.index, use.target.index * 0x10000LL + use.item.position);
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
  if (!has_range(ability) || weighs_harm_) return;
  constexpr int cells_in_a_step = 16;
  std::int64_t cells = 0;
  for (const Range range : ranges_of(battle, unit_, id))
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
  const Command* last = nullptr;
  for (const Command& use : uses_) {
    // A blow at a foe may be harder from behind, or from above.
    const bool place_matters = weighs_harm_ && use.recipe.empty() &&
                               there.query().enemies(unit_, aimed_unit(there.query(), use));
    if (budget_.spent() || (once && !place_matters && !tried_aims_.insert(aim_key(use)).second))
      continue;
    if (last != nullptr && only_repeats(*last, use)) continue;
    try_use(there, use);
    last = &use;
  }
}

/// A link goes to the same cells whatever its element. So another element is tried with the same
/// aim only if that takes it to a cell that it has not touched yet.
bool Strikes::only_repeats(const Command& last, const Command& use) const {
  if (use.recipe.empty() || last.cell != use.cell || last.target != use.target) return false;
  const SpellLink link = use.recipe.front(), tried = last.recipe.front();
  if (link.form != tried.form || link.emission != tried.emission) return false;
  return std::ranges::all_of(events_, [&](const Event& event) {
    const auto* touched = event.as<events::Touched>();
    return touched == nullptr || touched_.contains({link.element, touched->cell});
  });
}

std::int64_t Strikes::try_with(const Battle& there, const Command& use, Roller& dice) {
  std::int64_t most = 0;
  for_each_answer(there, use, dice, &events_, budget_, trial_, [&](const Battle& after) {
    most = std::max(most, wounds_.note(there, use, after, caught_));
  });
  return most;
}

/// The worst may take a low roll to hit and a high one for damage.
void Strikes::try_other_dice(const Battle& there, const Command& use, std::int64_t middling_harm) {
  ExtremeDice lowest(0), highest(ExtremeDice::all_high);
  const std::int64_t low = try_with(there, use, lowest);
  const std::int64_t high = try_with(there, use, highest);
  const bool is_at_somebody =
      use.target || (weighs_harm_ && (middling_harm > 0 || low > 0 || high > 0));
  const std::uint64_t key = hash_with(hash_with(hash_with(aim_key(use), middling_harm), low), high);
  if (!is_at_somebody || budget_.left() <= work_of_a_reckoning || !reckoned_.insert(key).second)
    return;

  const int rolls = std::max(lowest.rolls, highest.rolls);
  if (rolls <= most_rolls_reckoned) {
    Budget share(work_of_a_reckoning);
    const std::optional<Upshots> upshots = reckon_upshots(there, use, share);
    budget_.spend(work_of_a_reckoning - share.left());
    if (upshots) {
      for (const Upshot& upshot : upshots->all) wounds_.note(there, use, upshot.after, caught_);
      return;
    }
  }
  // For the danger zone this would only refine who could be killed, at twice the time.
  if (!weighs_harm_) return;
  std::uint32_t worst = high > low ? ExtremeDice::all_high : 0;
  std::int64_t most = std::max(low, high);
  for (int roll = 0; roll < std::min(rolls, most_rolls_turned); ++roll) {
    ExtremeDice turned(worst ^ 1U << roll);
    if (const std::int64_t harm = try_with(there, use, turned); harm > most) {
      most = harm;
      worst = turned.high;
    }
  }
}

void Strikes::try_use(const Battle& there, const Command& use) {
  caught_.clear();
  events_.clear();
  NotedDice middling;
  const std::int64_t harm = try_with(there, use, middling);
  if (middling.rolled) try_other_dice(there, use, harm);
  for (const Event& event : events_) {
    if (event.actor != unit_ || !event.ability) continue;
    add_caught_cells(event, caught_);
    if (const auto* touched = event.as<events::Touched>())
      touched_.emplace(touched->link.element, touched->cell);
  }
  for (const Cell cell : caught_) mark(cell);
}

}  // namespace gridstep

#include "ai/tactician/approach.hpp"

#include <algorithm>
#include <tuple>

#include "ai/tactician/reasons.hpp"

namespace gridstep::ai {
namespace {

/// Grounds that differ by less than this are alike, and so are replies.
constexpr Value ground_grade = 4 * least_gain, reply_grade = life / 64;
/// A first blow that is worth waiting a round to be spared: about a tenth of the toughest unit's
/// hp.
constexpr Value blow_worth_waiting_for = life / 16;
/// A unit this near is only waiting for a slot, and has no call to cross bad ground.
constexpr int waiting_distance = taken_slot + 2;
/// A leap may cost a resource, and nothing else. Only the aims nearest to the goal are tried.
constexpr Value dearest_leap = 64 * least_gain;
constexpr std::size_t most_leaps_tried = 16;
/// For shelter from a blow, a unit gives up so many steps of the way that it could have come.
constexpr std::int64_t steps_for_shelter = 3;
/// A cell with no way on is endlessly far, which an explanation shows as this.
constexpr Value most_steps_shown = 99;

}  // namespace

bool Approach::crowds_full_defender(UnitId unit, Cell cell) const {
  if (notes_.attacks.empty()) return false;
  const Query battle = evaluator_.query();
  const Footprint stand = battle.footprint(unit, cell);
  bool crowds = false;
  battle.rules().grid.for_each_near(stand, 1, [&](Cell near) {
    const UnitId other = battle.unit_at(near);
    crowds |= !stand.contains(near) && battle.enemies(unit, other) &&
              notes_.room(battle, other) <= 0 && !notes_.has_attacked(unit, other);
  });
  return crowds;
}

/// It is casting, or is as near as it need be and just cannot act.
bool Approach::is_near_enough(UnitId unit) {
  const Query battle = evaluator_.query();
  if (battle.unit(unit).casts > 0) return true;
  const std::vector<AbilityId> abilities = ranging_abilities(battle, unit);
  const Cell home = battle.unit(unit).cell;
  if (crowds_full_defender(unit, home)) return false;
  const bool cooling =
      std::ranges::all_of(abilities, [&](AbilityId id) { return battle.cooldown(unit, id) > 0; });
  return std::ranges::any_of(fields_.of(unit).targets, [&](UnitId foe) {
    const int gap = battle.distance(unit, foe);
    if (!battle.alive(foe) || (gap > 1 && !cooling)) return false;
    return (abilities.empty() && gap == 1) || std::ranges::any_of(abilities, [&](AbilityId id) {
             return battle.check_reach(battle.rules().abilities[id], battle.range(unit, id, foe),
                                       battle.footprint(unit),
                                       battle.footprint(foe)) == Refusal::none;
           });
  });
}

bool Approach::is_cut_off(UnitId unit) {
  const GoalField& goals = fields_.of(unit);
  if (goals.seeks_a_cell || goals.targets.empty()) return false;
  if (distance(unit) == DistanceField::unreached)
    return evaluator_.query().stat(unit, stats::move) > 0 ||
           !evaluator_.can_affect(unit, goals.targets.front());
  const UnitId first = goals.targets.front();
  return evaluator_.is_foe(first) && !evaluator_.can_affect(unit, first);
}

Thought Approach::move(UnitId unit, bool advance) {
  if (free_moves(evaluator_.query(), unit) == 0) co_return std::nullopt;
  if (!advance && !evaluator_.utility().goals().place_matters_to(evaluator_.query(), unit))
    co_return co_await choose_move(unit, nullptr, Haste::may_wait);
  co_await fields_.prepare(unit);
  const GoalField& goals = fields_.of(unit);
  if (goals.seeks_a_cell) co_return co_await choose_move(unit, &goals.field, Haste::goes_on);
  advance = advance && !is_near_enough(unit) && distance(unit) != DistanceField::unreached;
  co_return co_await choose_move(unit, advance ? &goals.field : nullptr, Haste::may_wait);
}

Thought Approach::move_toward(UnitId unit, Cell goal) {
  if (free_moves(evaluator_.query(), unit) == 0) co_return std::nullopt;
  const DistanceField* const field = co_await fields_.toward(unit, goal);
  co_return co_await choose_move(unit, field, Haste::goes_on);
}

/// Its own cell first.
Sliced<std::vector<Approach::StopChoice>> Approach::list_stops(UnitId unit,
                                                               const DistanceField* field,
                                                               Haste haste) {
  const Query battle = evaluator_.query();
  // One that is under fire already gains nothing by hanging back.
  const bool under_fire = threats_.at(battle.unit(unit).cell).loss > 0;
  const bool heedless = threats_.empty() || (under_fire && !is_precious(evaluator_, unit));
  const Boldness boldness = heedless ? Boldness::reckless : boldness_of(evaluator_, unit);
  const bool waits = haste == Haste::may_wait && boldness == Boldness::careful && !under_fire;
  std::vector<StopChoice> choices;
  for (const Routes::Stop& stop : routes_.stops()) {
    if (stop.cost > 0 &&
        (battle.unit_in_way(unit, stop.cell) || (stop.displaced && field == nullptr)))
      continue;
    StopChoice choice{.stop = &stop, .reply = threats_.at(stop.cell)};
    choice.ground = evaluator_.waiting(unit, stop.cell);
    if (is_deadly(-stop.harm)) choice.ground -= stop.harm;
    if (field != nullptr) {
      const bool arrives = haste == Haste::goes_on && field->distance(stop.cell) == 0;
      choice.remoteness = arrives ? 0 : std::int64_t{stop.detour} + field->distance(stop.cell);
      if (crowds_full_defender(unit, stop.cell)) choice.remoteness += blocked_way;
      choice.shunned =
          !arrives &&
          (is_too_dangerous(choice.reply, boldness) ||
           (waits && choice.reply.gives_first_blow && choice.reply.loss >= blow_worth_waiting_for));
    } else {
      choice.reply.loss += stop.harm;
    }
    choices.push_back(choice);
    co_yield evaluator_.lap();
  }
  co_return choices;
}

/// Ground that hurts is crossed if there is no other way on, as it will be no safer later.
void Approach::brave_the_ground(UnitId unit, const StopChoice& stay,
                                std::vector<StopChoice>& choices) {
  const StopChoice best = choices.front();
  if (best.remoteness < stay.remoteness || stay.remoteness <= waiting_distance ||
      evaluator_.waiting_on_ground(unit, best.stop->cell) > 0)
    return;
  std::stable_partition(choices.begin(), choices.end(), [&](const StopChoice& choice) {
    return choice.remoteness < stay.remoteness && !choice.shunned &&
           !is_deadly(choice.ground - best.ground) &&
           !evaluator_.query().terrain(choice.stop->cell).traits.triggers.empty();
  });
}

/// Of the cells that bring it nearly as far, the one where it will be hurt least.
void Approach::seek_shelter(const StopChoice& stay, std::vector<StopChoice>& choices) {
  const StopChoice best = choices.front();
  auto safest = choices.begin();
  for (auto choice = choices.begin(); choice != choices.end(); ++choice)
    if (choice->remoteness < stay.remoteness &&
        choice->remoteness <= best.remoteness + steps_for_shelter && !choice->shunned &&
        choice->ground / ground_grade >= best.ground / ground_grade &&
        choice->reply.loss + reply_grade * (choice->remoteness - best.remoteness) <
            safest->reply.loss + reply_grade * (safest->remoteness - best.remoteness))
      safest = choice;
  std::rotate(choices.begin(), safest, safest + 1);
}

/// Safety comes before progress. With no `field`, safety is all.
Thought Approach::choose_move(UnitId unit, const DistanceField* field, Haste haste) {
  const Query battle = evaluator_.query();
  const int moves = free_moves(battle, unit);
  threats_.look_from(unit, field != nullptr ? moves : 0);
  const EnemyReply at_home = threats_.at(battle.unit(unit).cell);
  if (field == nullptr && at_home.loss == 0 &&
      !evaluator_.analysis().changes_with_time(battle.state()))
    co_return std::nullopt;
  if (field == nullptr) threats_.look_from(unit, moves);
  co_await evaluator_.explore(routes_, unit, moves);
  std::vector<StopChoice> choices = co_await list_stops(unit, field, haste);
  const StopChoice stay = choices.front();
  // One that cannot answer, and cannot get clear in one move, makes a start.
  const bool flees = field == nullptr && battle.unit(unit).actions_spent == 0 && at_home.loss > 0 &&
                     distance(unit) == DistanceField::unreached;
  std::ranges::sort(choices, {}, [&](const StopChoice& choice) {
    return std::tuple(-(choice.ground / ground_grade), choice.shunned, choice.remoteness,
                      (choice.reply.loss + reply_grade - 1) / reply_grade,
                      flees ? -choice.reply.gap : 0, choice.stop->cost, choice.stop->cell);
  });
  if (field != nullptr && haste == Haste::may_wait && threats_.ground_matters())
    seek_shelter(stay, choices);
  if (field != nullptr) brave_the_ground(unit, stay, choices);
  for (const StopChoice& choice : choices) {
    if (choice.stop == stay.stop) break;
    Command move = routes_.move_to(battle, *choice.stop);
    if (!evaluator_.survives(move)) continue;
    explain(choices, choice, stay, field != nullptr);
    co_return move;
  }
  co_return std::nullopt;
}

void Approach::explain(const std::vector<StopChoice>& choices, const StopChoice& chosen,
                       const StopChoice& stay, bool advances) const {
  if (notes_.explanation == nullptr) return;
  const Query battle = evaluator_.query();
  const bool holds_back = std::ranges::any_of(choices, [&](const StopChoice& choice) {
    return choice.shunned && choice.remoteness < chosen.remoteness;
  });
  ReasonWriter reasons(evaluator_, *notes_.explanation,
                       !advances    ? "get out of harm's way"
                       : holds_back ? "come as near as is safe"
                                    : "come nearer, at 1 for each step saved");
  for (const StopChoice& choice : choices) {
    const Value saved =
        std::clamp<Value>(stay.remoteness - choice.remoteness, -most_steps_shown, most_steps_shown);
    UnitOption option;
    option.cell_value = choice.ground + saved * evaluator_.utility().hp_worth();
    option.reply = choice.reply.loss;
    std::vector<Command> commands;
    if (choice.stop != stay.stop) commands.push_back(routes_.move_to(battle, *choice.stop));
    reasons.add(std::move(commands), option, &choice == &chosen);
  }
}

std::optional<Command> Approach::leap(UnitId unit) {
  const Query battle = evaluator_.query();
  const Cell home = battle.unit(unit).cell;
  std::vector<Command> uses;
  for (const AbilityId id : battle.abilities_of(unit))
    if (evaluator_.analysis().may(id).has(May::move_self) && !evaluator_.over_budget())
      battle.list_uses(unit, id, uses);
  if (uses.empty()) return std::nullopt;
  // One that can walk into the fight next time keeps the ability for the fight.
  const DistanceField& field = fields_.of(unit).field;
  if (field.distance(home) <= battle.stat(unit, stats::move) + std::int64_t{1}) return std::nullopt;

  std::ranges::stable_sort(uses, {}, [&](const Command& use) {
    return battle.rules().grid.contains(use.cell) ? field.distance(use.cell) : 0;
  });
  uses.resize(std::min(uses.size(), most_leaps_tried));
  std::optional<Command> best;
  std::int32_t nearest = field.distance(home) - 1;
  for (const Command& use : uses) {
    const std::optional<TrialResult> result = evaluator_.use(use, {home, 0});
    if (!result || result->gain < -dearest_leap || !evaluator_.capped_victims().empty()) continue;
    const Cell landing = result->landing;
    if (!Movement(battle, unit).can_tread(landing) || field.distance(landing) >= nearest ||
        evaluator_.waiting(unit, landing) < 0)
      continue;
    threats_.look_from(unit, battle.rules().grid.distance(home, landing));
    if (is_too_dangerous(threats_.at(landing), boldness_of(evaluator_, unit))) continue;
    best = use;
    nearest = field.distance(landing);
  }
  if (best) give_purpose(notes_, "come nearer by an ability");
  return best;
}

}  // namespace gridstep::ai

#include "ai/evaluation/evaluator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "play/trial/odds/outcomes.hpp"
#include "sim/board/movement.hpp"

namespace gridstep::ai {
namespace {

/// A second or two. Only battles with hundreds of units come to it.
constexpr Effort phase_effort = 2'000'000;
/// In a great battle, each unit asks only whether it can hurt so many of the nearest foes.
constexpr std::size_t most_foes_tried = 48;
/// Enough for a round of blows with hit and critical rolls. A longer exchange is left to samples.
constexpr Effort exact_odds_effort = 3333;
/// For looking into the questions that one command leads to: some milliseconds.
constexpr Effort answers_effort = 2500;
/// Exact odds hash the whole battle at each roll, the dead too.
constexpr std::ptrdiff_t most_units_for_exact_odds = 256;
/// Odds are rounded to these, so that values stay whole numbers.
constexpr Value parts_of_certainty = 1 << 16;

/// The unseen are not counted, or their number could change what the computer does.
bool has_few_units(const State& state) {
  const auto is_known = [](const Unit& unit) { return unit.away != Away::unseen; };
  return std::ssize(state.units) <= most_units_for_exact_odds ||
         std::ranges::count_if(state.units, is_known) <= most_units_for_exact_odds;
}

}  // namespace

Evaluator::Evaluator(const Battle& battle, TeamId team, Meter& meter)
    : battle_(&battle),
      meter_(meter),
      first_effort_(meter.effort),
      analysis_(RuleAnalysis::of(battle)),
      trial_(battle, meter),
      utility_(battle, team, *analysis_, meter),
      trial_fight_(*analysis_, utility_, meter) {}

void Evaluator::look_at(const Battle& battle) {
  battle_ = &battle;
  goals_now_.reset();
  rearranged_.reset();
  doomed_.reset();
  waiting_is_placed_.reset();
  if (!futures_.empty()) futures_.clear();
}

bool Evaluator::over_budget() const { return effort() > phase_effort || meter_.runaways > 0; }

std::vector<UnitId> Evaluator::targets_of(UnitId unit) {
  const Query now = query();
  std::vector<UnitId> foes, affected;
  for (const UnitId id : now.state().on_board)
    if (is_foe(id)) foes.push_back(id);
  if (over_budget() || foes.size() < 2) return foes;
  for (const UnitId foe : foes)
    if (affected.size() >= most_foes_tried || can_affect(unit, foe)) affected.push_back(foe);
  return affected.empty() ? foes : affected;
}

Sliced<std::optional<TrialResult>> Evaluator::use(const Command& command, Destination from,
                                                  Odds odds) {
  if (std::ranges::count(runaways_, command.ability) > 0) co_return std::nullopt;
  const int runaways = meter_.runaways;
  capped_victims_.clear();
  std::optional<Consequences> found = co_await try_command(command, from, odds);
  if (!found && meter_.runaways > runaways && command.ability) runaways_.push_back(command.ability);
  if (!found) co_return std::nullopt;
  if (command.verb != Command::Verb::use || command.team) co_return found;

  found->prepares |= analysis_->may(command.ability).has(May::change_ground);
  insist_on_attacking(command, *found);
  // Of two that do the same, the one that is ready again sooner.
  if (battle_->rules().abilities[command.ability].cooldown && found->gain > least_gain)
    --found->gain;
  if (found->defender && query().type_of(found->defender).slots)
    capped_victims_.push_back(found->defender);
  co_return found;
}

/// Where the end of a walk is heard, as when it costs an action, its last step is really walked.
void Evaluator::arrive(UnitId unit, Destination to) {
  const Query trial = trial_.query();
  const Grid& grid = trial.rules().grid;
  trial_.walk(unit, to);
  if (to.cost == 0 || !analysis_->stopping_is_heard()) return;
  for (const Cell direction : grid.directions()) {
    const Cell beside = grid.shifted(to.cell, direction);
    const std::int32_t price =
        trial.fits(unit, beside) ? Movement(trial, unit).step(beside, to.cell).price : 0;
    if (price == 0 || price > to.cost) continue;
    trial_.walk(unit, {beside, -price});
    if (!trial_.offer(Command::move(unit, to.cell))) trial_.walk(unit, {to.cell, price});
    trial_.answer_questions();
    return;
  }
}

/// The gain is the mean over the dice. The rest is that of the best outcome.
Sliced<std::optional<Evaluator::Consequences>> Evaluator::try_command(const Command& command,
                                                                      Destination from, Odds odds) {
  std::optional<Consequences> best;
  bool hurts_friend = false, kills_actor = false, rolled = false;
  const UnitId asked = query().question().unit;
  Attempt attempt{
      .actor = query().alive(asked) ? asked : command.unit,
      .cell = from.cell,
      .keeps_ground = command.ability && !analysis_->may(command.ability).has(May::change_ground)};
  attempt.is_aimed_at_ground =
      command.ability && battle_->rules().abilities[command.ability].aim == Aim::cell;
  attempt.is_exchange = command.ability && analysis_->may(command.ability).has(May::harm) &&
                        query().enemies(command.unit, command.target);
  if (command.ability && battle_->rules().uses.items) attempt.lender = query().lender(command);
  answers_deadline_ = effort() + (over_budget() ? 0 : answers_effort);
  const auto weigh_outcome = [&] {
    std::vector<NodeId> answered;
    if (query().question()) answered.push_back(query().question().node);
    const Consequences found = weigh_answers(attempt, std::move(answered));
    rolled |= rolled_;
    hurts_friend |= found.hurts_friend;
    kills_actor |= found.kills_actor;
    if (!best || found.gain > best->gain) best = found;
    return found.gain;
  };
  bool has_arrived = false;
  const auto set_up = [&](int sample) {
    trial_.load(*battle_, TrialDice::stratified(sample));
    if (command.unit) arrive(command.unit, from);
    attempt.could_walk = command.unit && free_moves(trial_.query(), command.unit) > 0;
    attempt.sample = sample;
    // Where the walk rolls no dice, it comes to the same for each sample.
    if (!std::exchange(has_arrived, true) || trial_.rolled())
      attempt.goals_before = utility_.of_goals(trial_.query());
  };
  std::optional<OutcomeGraph> outcomes;
  if (odds == Odds::exact && !over_budget() && has_few_units(battle_->state())) {
    set_up(TrialDice::strata / 2);
    outcomes = enumerate_outcomes(trial_.battle(), command, exact_odds_effort, meter_);
  }
  Value gain = 0;
  if (outcomes) {
    rolled = true;
    for (const CommandOutcome& outcome : outcomes->all) {
      if (!outcome.verdict) continue;
      trial_.load(outcome.after, TrialDice::stratified(attempt.sample));
      meter_.effort += trial_effort(trial_.state());
      gain +=
          weigh_outcome() * std::llround(outcome.odds * parts_of_certainty) / parts_of_certainty;
      co_yield lap();
    }
  } else {
    gain = mean([&](int sample) -> Value {
      set_up(sample);
      if (!trial_.give(command, Answers::none)) return 0;
      return weigh_outcome();
    });
  }
  if (!best) co_return std::nullopt;
  best->gain = gain;
  best->rolled = rolled;
  best->hurts_friend = hurts_friend;
  best->kills_actor = kills_actor;
  co_return best;
}

/// An attack is made even if it is parried or answered in kind, or nobody would ever begin; but not
/// on one that cannot be hurt while another can. One that is aimed at oneself may cost one's life:
/// that is what a bomb is for.
void Evaluator::insist_on_attacking(const Command& use, Consequences& found) {
  const Ability& ability = battle_->rules().abilities[use.ability];
  const bool parried =
      !found.defender && found.gain == 0 && ability.aim == Aim::enemy && ability.actions > 0;
  if (parried && std::ranges::count(targets_of(use.unit), use.target) > 0)
    found.defender = use.target;
  const bool too_cautious = found.gain < 0 && caution_of(query(), use.unit) > usual_caution;
  if (found.defender && !found.hurts_friend && (!found.kills_actor || ability.aim == Aim::self) &&
      !is_decisive(-found.gain) && !too_cautious)
    found.gain = std::max(found.gain, least_gain);
}

}  // namespace gridstep::ai

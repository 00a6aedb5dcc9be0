#include "ai/tactician/goal_search.hpp"

#include <algorithm>

#include "play/computer/computer_phase.hpp"
#include "play/trial/hashing.hpp"
#include "sim/board/distance_field.hpp"

namespace gridstep::ai {
namespace {

/// A map of 64×64. On a larger one, a unit must first come nearer.
constexpr std::size_t most_cells_reached = 4096;
/// What is in the way is struck until it breaks, if that takes no more blows than this.
constexpr int most_blows = 40;
/// Less than this is no progress. It is below one hp of any unit that has under a million.
constexpr Value least_progress = 8;
/// Searching and listing so many cells is one unit of effort.
constexpr int cells_per_effort = 4;
/// Added to every plan's length, so that the shortest of all is not chosen for a tiny gain.
constexpr std::int64_t length_of_any_plan = 4;
/// A cell nearer to the enemy is worth about the two turns that it takes to open one.
constexpr std::int64_t weight_of_gap = 8;

/// More than any menu has.
constexpr std::size_t most_answers = 24;

enum class Fact : std::uint8_t {
  var,
  terrain,
  height,
  edge,
  owner,
  cell_stat,
  mark,
  condition,
  resource,
  treasury,
  place
};

}  // namespace

GoalSearch::GoalSearch(Evaluator& evaluator, UnitId unit, Sought sought)
    : evaluator_(evaluator),
      unit_(unit),
      sought_(sought),
      trial_(evaluator.battle(), evaluator.meter()) {}

Value GoalSearch::measure(const Query& battle) const {
  const Utility& utility = evaluator_.utility();
  if (sought_ == Sought::own_ending) return utility.of_endings(battle);
  if (sought_ == Sought::enemy_ending) return -utility.of_endings(battle);
  if (sought_ == Sought::wish) return utility.of_wishes(battle);
  Value sum = 0;
  for (const UnitId id : battle.state().units.ids())
    sum += std::min<Value>(utility.of_unit(battle, id), 0);
  return sum;
}

Sliced<std::optional<GoalPlan>> GoalSearch::find(const Battle& battle, Effort allowance) {
  deadline_ = evaluator_.effort() + allowance;
  first_measure_ = measure(battle.query());
  reached_.assign(battle.rules().grid.area(), 0);
  trial_.load(battle);
  trial_.refresh(unit_);
  note_facts(trial_.query(), battle.query());
  expanded_.push_back({.after = trial_.battle()});
  co_await expand(0);
  while (!best_ && !open_.empty() && has_time()) {
    const auto next = std::ranges::min_element(open_, {}, &OpenStep::promise);
    const OpenStep open = *next;
    open_.erase(next);
    const GoalPlan& from = expanded_[open.parent];
    const std::int64_t length = take(from.after, open.step).value_or(0);
    trial_.refresh(unit_);
    expanded_.push_back(extended(from, open.step, length));
    co_await expand(expanded_.size() - 1);
  }
  co_return std::move(best_);
}

GoalPlan GoalSearch::extended(const GoalPlan& from, const GoalStep& step,
                              std::int64_t length) const {
  return {.first = from.steps == 0 ? step : from.first,
          .steps = from.steps + 1,
          .length = from.length + length,
          .after = trial_.battle()};
}

/// Keeps the plan that ends as the trial is, if it gains the most for its length.
void GoalSearch::consider(const GoalPlan& from, const GoalStep& step, std::int64_t length,
                          Value worth) {
  const auto rate = [](Value gain, std::int64_t moves) {
    return gain / (moves + length_of_any_plan);
  };
  if (best_ && rate(worth, from.length + length) <= rate(best_->worth, best_->length)) return;
  best_ = extended(from, step, length);
  best_->worth = worth;
}

std::vector<Destination> GoalSearch::reach_in(const Battle& battle) {
  const Query query = battle.query(), real = evaluator_.query();
  std::vector<Destination> reach =
      cells_in_walking_reach(query, unit_, most_cells_reached, [&](Cell cell) {
        return sought_ != Sought::enemy_ending &&
               query.tile(cell).terrain == real.tile(cell).terrain &&
               is_deadly(evaluator_.stepping(unit_, cell, false).gain);
      });
  for (const Destination& to : reach) reached_[query.rules().grid.index(to.cell)] = 1;
  evaluator_.meter().effort +=
      std::ssize(reach) * (1 + std::ssize(query.abilities_of(unit_))) / cells_per_effort;
  return reach;
}

/// Being somewhere may be enough, and that takes no trial.
void GoalSearch::try_standing(GoalPlan& from, const std::vector<Destination>& reach) {
  const bool seeks_ending = sought_ == Sought::own_ending || sought_ == Sought::enemy_ending;
  if (!seeks_ending || !evaluator_.utility().goals().place_matters_to(from.after.query(), unit_))
    return;
  trial_.load(from.after);
  const Query trial = trial_.query();
  const Cell home = trial.unit(unit_).cell;
  for (const Destination& to : reach) {
    if (to.cell == home || trial.allies(unit_, trial.unit_in_way(unit_, to.cell))) continue;
    trial_.edit().place(unit_, to.cell);
    if (const Value worth = measure(trial) - first_measure_; worth >= least_progress)
      consider(from, {.kind = GoalStep::Kind::stand, .at = to}, to.cost, worth);
    trial_.edit().place(unit_, home);
  }
}

Sliced<> GoalSearch::expand(std::size_t number) {
  GoalPlan& from = expanded_[number];
  const std::vector<Destination> reach = reach_in(from.after);
  try_standing(from, reach);
  const Query trial = trial_.query();
  // What time does by itself, and what a wish gains by the walk alone, is no step's doing.
  const auto unearned = [&](const GoalStep& step) -> Value {
    if (step.kind != GoalStep::Kind::wait && sought_ != Sought::wish) return 0;
    trial_.load(from.after);
    if (step.kind == GoalStep::Kind::wait && step.at.cost > 0) trial_.pass_rounds(1);
    if (sought_ == Sought::wish) trial_.edit().place(unit_, step.at.cell);
    return std::max<Value>(measure(trial) - measure(from.after.query()), 0);
  };
  const std::vector<GoalStep> listed =
      co_await list_goal_steps(evaluator_, from.after, unit_, reach, sought_);
  for (std::deque<GoalStep> steps(listed.begin(), listed.end()); !steps.empty();
       steps.pop_front()) {
    co_yield evaluator_.lap();
    const GoalStep step = steps.front();
    if (!has_time() || (best_ && is_decisive(best_->worth) && step.at.cost > best_->length))
      co_return;
    const std::optional<std::int64_t> length = take(from.after, step);
    for (std::size_t at = std::min(answers_.size(), most_answers); at-- > 0 && !step.answer;)
      steps.insert(steps.begin() + 1, step)->answer = answers_[at];
    if (!length || !trial.alive(unit_)) continue;
    const Value worth = measure(trial) - first_measure_;
    if (worth >= least_progress) {
      const Battle after = trial_.battle();
      const Value earned = worth - unearned(step);
      trial_.load(after);
      if (earned >= least_progress) consider(from, step, *length, earned);
    } else if (!trial_.battle().over() && note_facts(trial, from.after.query())) {
      const int gap = gap_to_enemy(trial, unit_, trial.unit(unit_).cell);
      // Toward the enemy, what gets nearest goes first, or a wide moat would be frozen all along.
      const std::int64_t so_far = from.length + *length;
      open_.push_back(
          {.parent = number,
           .step = step,
           .promise = sought_ == Sought::first_blow ? so_far + gap * weight_of_gap : so_far});
    }
  }
}

/// Leaves the result in the trial, and says how long it took.
std::optional<std::int64_t> GoalSearch::take(const Battle& battle, const GoalStep& step) {
  answers_.clear();
  trial_.load(battle, TrialDice::stratified(1));
  if (!can_place(trial_.query(), unit_, step.at.cell)) return std::nullopt;
  trial_.edit().place(unit_, step.at.cell);
  if (step.kind == GoalStep::Kind::use) return use(battle, step);
  const auto is_reached = [&](Cell cell) { return reached_[battle.rules().grid.index(cell)] != 0; };
  if (step.kind == GoalStep::Kind::enter &&
      !(trial_.step_back(unit_, is_reached) && give(Command::move(unit_, step.at.cell), step)))
    return std::nullopt;
  if (step.kind == GoalStep::Kind::wait) trial_.pass_rounds(1);
  return step.at.cost;
}

bool GoalSearch::give(const Command& command, const GoalStep& step) {
  if (!trial_.give(command, Answers::none)) return false;
  const Query trial = trial_.query();
  if (trial.question() && trial.question().team == trial.unit(unit_).team) {
    answers_ = legal_answers(trial);
    if (step.answer && trial.check(*step.answer)) trial_.give(*step.answer, Answers::none);
  }
  trial_.answer_questions();
  return true;
}

/// It is given again for as long as it wears down, or misses, what it is aimed at.
std::optional<std::int64_t> GoalSearch::use(const Battle& battle, const GoalStep& step) {
  const Query trial = trial_.query();
  const std::int64_t turn = std::max(battle.query().stat(unit_, stats::move), 1);
  const UnitId aimed = trial.unit_at(step.command.cell);
  std::int64_t length = step.at.cost;
  for (int blows = 0; blows < most_blows; ++blows) {
    const std::int32_t hp = aimed ? trial.base_stat(aimed, stats::hp) : 0;
    if (!trial.check(step.command) || !give(step.command, step))
      return blows > 0 ? std::optional(length) : std::nullopt;
    length += trial.rules().abilities[step.command.ability].actions > 0 ? turn : 1;
    if (trial.unit(unit_).casts > 0)
      trial_.pass_rounds(trial.turns_to_wait(trial.casts_of(unit_).front()));
    if (!trial.alive(unit_) || !trial.alive(aimed) || trial.allies(unit_, aimed) ||
        trial_.battle().over())
      break;
    const bool missed = trial_.rolled() && blows < TrialDice::strata;
    if ((trial.base_stat(aimed, stats::hp) >= hp && !missed) ||
        measure(trial) - first_measure_ >= least_progress)
      break;
    trial_.refresh(unit_);
  }
  return length;
}

/// Says whether any fact about the battle is new to this search. Hp and what is spent are left out.
bool GoalSearch::note_facts(const Query& battle, const Query& before) {
  const State& now = battle.state();
  const std::size_t known = facts_.size();
  const auto note = [&](Fact kind, std::int64_t holder, std::int64_t value) {
    facts_.insert(mixed(mixed(mixed(1, static_cast<int>(kind)), holder), value));
  };
  for (const VarId id : now.vars.ids()) note(Fact::var, id.index, now.vars[id]);
  for (int at = 0; at < std::ssize(now.tiles); ++at)
    if (now.tiles[at].terrain != before.state().tiles[at].terrain)
      note(Fact::terrain, at, now.tiles[at].terrain.index);
  for (const HeightChange& change : now.heights)
    note(Fact::height, battle.rules().grid.index(change.cell), change.height);
  for (int at = 0; at < std::ssize(now.edges); ++at)
    if (now.edges[at] != before.state().edges[at]) note(Fact::edge, at, now.edges[at].index);
  for (const CellOwner& owned : now.owners)
    note(Fact::owner, battle.rules().grid.index(owned.cell), owned.team.index);
  for (const CellStat& own : now.cell_stats)
    note(Fact::cell_stat, battle.rules().grid.index(own.cell), own.value);
  for (const Holding& held : now.marks) note(Fact::mark, held.holder, held.state.index);
  for (const UnitId id : now.units.ids()) {
    const std::uint64_t condition =
        battle.alive(id) ? condition_of(battle, evaluator_.analysis(), id) : 0;
    note(Fact::condition, id.index, static_cast<std::int64_t>(condition));
    const int cell = battle.rules().grid.index(battle.unit(id).cell);
    if (id != unit_ ? !battle.rules().teams[battle.unit(id).team].side : reached_[cell] == 0)
      note(Fact::place, id.index, cell);
  }
  // A resource that has risen, such as a key that a door costs.
  for (const StatId id : battle.rules().stats.ids())
    if (id != stats::hp && battle.base_stat(unit_, id) > before.base_stat(unit_, id))
      note(Fact::resource, id.index, battle.base_stat(unit_, id));
  const TeamId team = battle.unit(unit_).team;
  if (battle.rules().uses.team_stats)
    for (const StatId id : battle.rules().stats.ids())
      if (battle.stat_of(team, id) > before.stat_of(team, id))
        note(Fact::treasury, id.index, battle.stat_of(team, id));
  return facts_.size() > known;
}

}  // namespace gridstep::ai

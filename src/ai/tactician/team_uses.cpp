#include "ai/tactician/team_uses.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "ai/tactician/reasons.hpp"

namespace gridstep::ai {
namespace {

/// Some milliseconds for each command. A look ahead plays many phases, so each gets only a part.
constexpr Effort team_use_allowance = 8000, team_parts_in_look_ahead = 8;
/// However short the allowance, so many uses of an ability are tried: one aim for a hand of cards.
constexpr std::size_t fewest_team_uses = 8;

/// Uses with the same aim stay together, so that every card that lends the ability gets a trial.
std::vector<Command> likeliest_first(const Evaluator& evaluator, const std::vector<Command>& uses) {
  const Query battle = evaluator.query();
  const auto is_foe = [&](UnitId unit) { return evaluator.is_foe(unit); };
  std::vector<std::pair<std::pair<int, Cell>, std::size_t>> ranks;
  for (const Command& use : uses) {
    const Cell aim = use.target ? battle.unit(use.target).cell : use.cell;
    const int gap = aim == nowhere ? 0 : gap_to_nearest(battle, aim, is_foe);
    ranks.push_back({{gap, aim}, ranks.size()});
  }
  std::ranges::sort(ranks);
  std::vector<Command> sorted;
  sorted.reserve(uses.size());
  for (const auto& rank : ranks) sorted.push_back(uses[rank.second]);
  return sorted;
}

}  // namespace

Thought best_team_use(const Battle& battle, PhaseNotes& notes) {
  const Query query = battle.query();
  const TeamId team = query.deciding_team();
  std::vector<std::vector<Command>> by_ability;
  for (const AbilityId ability : query.abilities_of(team)) {
    query.list_uses(team, ability, by_ability.emplace_back());
    if (by_ability.back().empty()) by_ability.pop_back();
  }
  if (by_ability.empty()) co_return std::nullopt;

  Evaluator evaluator(battle, team, notes.work);
  const Effort share = team_use_allowance / (notes.in_look_ahead ? team_parts_in_look_ahead : 1) /
                       std::ssize(by_ability);
  std::optional<Command> best;
  UnitOption found;
  for (const std::vector<Command>& uses : by_ability) {
    const Effort deadline = evaluator.effort() + share;
    std::size_t tried = 0;
    for (const Command& use : likeliest_first(evaluator, uses)) {
      if (++tried > fewest_team_uses && evaluator.effort() >= deadline) break;
      const std::optional<TrialResult> result = evaluator.use(use, {nowhere, 0});
      co_yield evaluator.lap();
      if (!result || result->gain <= found.gain) continue;
      best = use;
      found.gain = result->gain;
    }
  }
  if (best && notes.explanation != nullptr)
    ReasonWriter(evaluator, *notes.explanation, "use the team's ability that does the most good")
        .add({*best}, found, true);
  co_return best;
}

}  // namespace gridstep::ai

#include "ai/tactician/options.hpp"

#include <algorithm>

#include "ai/evaluation/hold_lengths.hpp"

namespace gridstep::ai {
namespace {

/// However short the allowance, so many candidates are tried.
constexpr int fewest_trials = 3;
/// So many of the best candidates are tried with longer recipes and holds.
constexpr int most_refined = 4;
/// So many cells are offered for making way.
constexpr int places_to_stand = 5;

Value gain_of(const std::optional<TrialResult>& result) { return result ? result->gain : -victory; }

}  // namespace

bool keeps_caps(const Evaluator& evaluator, const PhaseNotes& notes, UnitId unit) {
  return std::ranges::all_of(evaluator.capped_victims(), [&](UnitId victim) {
    return notes.allows(evaluator.query(), unit, victim);
  });
}

void record_attack(const Evaluator& evaluator, PhaseNotes& notes, UnitId unit) {
  for (const UnitId victim : evaluator.capped_victims())
    notes.record(evaluator.query(), unit, victim);
}

void OptionFinder::find(UnitId unit, Effort allowance, bool free_actions, UnitOptions& found) {
  const Query battle = evaluator_.query();
  const Rules& rules = battle.rules();
  unit_ = unit;
  found_ = &found;
  found.all.assign(1, {{}, {battle.unit(unit).cell, 0}});
  found.commands.clear();

  std::vector<AbilityId> abilities = battle.abilities_of(unit);
  std::erase_if(abilities, [&](AbilityId id) {
    if (!free_actions && rules.abilities[id].actions <= 0) return true;
    // A requirement or a ban may turn on where the unit stands.
    const Refusal refusal = battle.check_ability(unit, id).refusal;
    return refusal != Refusal::none &&
           (evaluator_.analysis().plain(battle.state()) ||
            (refusal != Refusal::requirement && refusal != Refusal::banned));
  });
  const int moves = free_moves(battle, unit);
  std::int64_t radius = 0;
  for (const AbilityId id : abilities) {
    const bool by_unit = rules.abilities[id].aim < Aim::cell && !rules.stats[stats::range].modified;
    radius = std::max(radius, std::int64_t{battle.range(unit, id).high} + (by_unit ? 0 : 4));
  }
  gather_neighbours(static_cast<int>(std::min<std::int64_t>(radius + moves, rules.grid.area())));
  races_ = moves > 0 && approach_.races(unit);
  routes_.explore(evaluator_, unit, moves);
  cell_values_.assign(routes_.stops().size(), std::nullopt);

  candidates_.clear();
  for (const AbilityId ability : abilities) add_candidates(ability);
  if (battle.unit(unit).casts > 0) candidates_.push_back({Command::cancel(unit), {0}});
  std::ranges::stable_sort(candidates_, {}, &CandidateCommand::promise);

  const Effort start = evaluator_.effort();
  deadline_ = start + allowance / 2;
  std::size_t tried = 0;
  for (; tried < candidates_.size() && (has_time() || tried < fewest_trials); ++tried) {
    CandidateCommand& candidate = candidates_[tried];
    if (!candidate.command.ability || !rules.abilities[candidate.command.ability].composer)
      candidate.first = try_from(candidate.command, candidate.stops.front());
    else
      compose(candidate);
  }
  candidates_.resize(tried);
  std::ranges::stable_sort(candidates_, std::greater<>(), [](const CandidateCommand& candidate) {
    return std::max<Value>(gain_of(candidate.first), 0);
  });

  deadline_ = start + allowance;
  for (CandidateCommand& candidate :
       std::span(candidates_).first(std::min<std::size_t>(tried, most_refined))) {
    if (!candidate.command.ability) continue;
    for (std::size_t links = 0; links < candidate.command.recipe.size() && has_time();) {
      links = candidate.command.recipe.size();
      compose(candidate);
    }
    Command held = candidate.command;
    for (const std::int32_t millis : holds_that_matter(rules, held.ability).millis) {
      held.hold = millis;
      if (has_time()) improve(candidate, held);
    }
  }
  for (const CandidateCommand& candidate : candidates_) follow(candidate);
  add_places_to_stand();
  rule_out_deadly_cells();
}

std::optional<TrialResult> OptionFinder::try_from(const Command& command, int stop) {
  const std::optional<TrialResult> result = evaluator_.use(command, routes_.stops()[stop]);
  return keeps_caps(evaluator_, notes_, unit_) ? result : std::nullopt;
}

void OptionFinder::improve(CandidateCommand& candidate, const Command& variant) {
  const std::optional<TrialResult> result = try_from(variant, candidate.stops.front());
  if (gain_of(result) > gain_of(candidate.first))
    candidate.command = variant, candidate.first = result;
}

/// Adds to a candidate's recipe the link that does the most good, if any does.
void OptionFinder::compose(CandidateCommand& candidate) {
  const Query battle = evaluator_.query();
  Command longer = candidate.command;
  if (std::ssize(longer.recipe) >= battle.rules().abilities[longer.ability].composer.links) return;
  longer.recipe.emplace_back();
  for (const Recipe& link : battle.recipes(longer.ability, 1)) {
    longer.recipe.back() = link.front();
    if (has_time() || !candidate.first) improve(candidate, longer);
  }
}

/// Makes an option of each stop from which the candidate's command does some good.
void OptionFinder::follow(const CandidateCommand& candidate) {
  const RuleAnalysis& analysis = evaluator_.analysis();
  const bool alike = candidate.command.ability && analysis.placeless(candidate.command.ability);
  const bool same = alike && analysis.plain(evaluator_.battle().state());
  if (same && gain_of(candidate.first) <= 0) return;
  const int command = static_cast<int>(found_->commands.size());
  found_->commands.push_back(candidate.command);
  for (const int stop : candidate.stops) {
    std::optional<TrialResult> result = candidate.first;
    if (stop != candidate.stops.front() && !same) {
      if (has_time())
        result = try_from(candidate.command, stop);
      else if (!alike)
        return;
    }
    if (result && result->gain > 0) add_option(stop, *result, command);
  }
}

void OptionFinder::add_option(int stop, const TrialResult& result, int command) {
  const Routes::Stop& way = routes_.stops()[stop];
  std::optional<Value>& cell_value = cell_values_[stop];
  if (!cell_value) {
    cell_value = evaluator_.waiting(unit_, way.cell) + way.benefit - way.harm - way.cost;
    if (races_ && !is_deadly(*cell_value))
      *cell_value += approach_.progress(unit_, way.cell) * life / 2;
  }
  found_->all.push_back({result, way, *cell_value, command});
}

void OptionFinder::add_places_to_stand() {
  const Query battle = evaluator_.query();
  const std::vector<Routes::Stop>& stops = routes_.stops();
  const bool doomed = stops.size() > 1 && evaluator_.is_doomed(unit_);
  int offered = 0;
  for (int stop = 1; stop < std::ssize(stops); ++stop) {
    const bool handy = (doomed || offered < places_to_stand) && !battle.unit_at(stops[stop].cell);
    if (!handy && !races_ && stops[stop].benefit == 0) continue;
    add_option(stop, {}, -1);
    if (found_->all.back().cell_value > -least_gain) ++offered;
  }
}

/// No blow but a winning one is worth ending the phase on a deadly cell. A unit that must flee can
/// still strike first from where it stands.
void OptionFinder::rule_out_deadly_cells() {
  std::vector<UnitOption>& options = found_->all;
  Value escape = 0;
  if (options.size() > 1 && evaluator_.is_doomed(unit_))
    for (const UnitOption& option : options)
      if (option.command < 0) escape = std::max(escape, option.cell_value);
  std::erase_if(options, [&](const UnitOption& option) {
    return option.at.cost > 0 && is_deadly(option.cell_value - escape) &&
           option.gain < victory / 8 && !races_;
  });
  for (UnitOption& option : options)
    if (option.at.cost == 0 && option.command >= 0 && escape > 0)
      option.cell_value = escape - least_gain / 2;
}

}  // namespace gridstep::ai

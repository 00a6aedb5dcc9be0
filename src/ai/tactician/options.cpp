#include "ai/tactician/options.hpp"

#include <algorithm>
#include <map>

#include "play/trial/hashing.hpp"

namespace gridstep::ai {
namespace {

/// However short the allowance, so many candidates are tried.
constexpr int fewest_trials = 3;
/// So many of the best candidates are tried with longer recipes and holds.
constexpr int most_refined = 4;
/// This part of the allowance is kept for trying later candidates from unlike places.
constexpr Effort parts_kept_for_vantages = 4;
/// So many cells are offered for making way.
constexpr int places_to_stand = 5;
/// A set-up that costs more than this is not looked into.
constexpr Value dearest_set_up = life / 4;

/// What keeps a unit from walking, and does less good than this to itself alone, waits until it has
/// walked. Otherwise it would keep watch where it stands for ever.
constexpr Value worth_standing_for = life / 64;
/// Exact odds are worked out at every stop if they cost no more than this.
constexpr Effort cheap_odds = 60;

Cell aim_of(const Query& battle, const Command& command, Cell stand) {
  if (command.target) return battle.unit(command.target).cell;
  return battle.rules().grid.contains(command.cell) ? command.cell : stand;
}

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

Sliced<> OptionFinder::find(OptionRequest request, UnitOptions& found) {
  const Query battle = evaluator_.query();
  request_ = request;
  unit_ = request.unit;
  found_ = &found;
  found.all.assign(1, {{}, {battle.unit(unit_).cell, 0}});
  found.commands.clear();
  found.put_off = false;

  const int moves = request.walks ? free_moves(battle, unit_) : 0;
  co_await evaluator_.explore(routes_, unit_, moves);
  cell_values_.assign(routes_.stops().size(), std::nullopt);
  list_candidates(moves);
  co_await try_candidates();
  for (const CandidateCommand& candidate : candidates_) co_await add_options(candidate);
  if (request.is_glance) co_return;
  co_await add_places_to_stand();
  rule_out_deadly_cells();
}

/// Half of the allowance goes on one trial of each, and the rest on the best of them.
Sliced<> OptionFinder::try_candidates() {
  const Rules& rules = evaluator_.battle().rules();
  const Effort start = evaluator_.effort();
  deadline_ = start + request_.allowance / 2;
  std::size_t tried = 0;
  for (; tried < candidates_.size() && (has_time() || tried < fewest_trials); ++tried) {
    co_yield evaluator_.lap();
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

  deadline_ = start + request_.allowance;
  for (std::size_t at = 0; at < std::min<std::size_t>(tried, most_refined); ++at) {
    refine(candidates_[at]);
    co_yield evaluator_.lap();
  }
  for (std::size_t at = 0; at < tried; ++at) {
    co_await correct_for_odds(candidates_[at], at < most_refined);
    co_yield evaluator_.lap();
  }
}

void OptionFinder::refine(CandidateCommand& candidate) {
  if (!candidate.command.ability) return;
  for (std::size_t links = 0; links < candidate.command.recipe.size() && has_time();) {
    links = candidate.command.recipe.size();
    compose(candidate);
  }
  Command held = candidate.command;
  for (const std::int32_t millis : evaluator_.analysis().hold_lengths(held.ability).millis) {
    held.hold = millis;
    if (has_time()) improve(candidate, held);
  }
}

std::uint64_t OptionFinder::exchange_key(const Command& command, int stop) const {
  const Query battle = evaluator_.query();
  const Cell stand = routes_.stops()[stop].cell;
  std::uint64_t key =
      mixed(mixed(vantage_of(battle, stand, aim_of(battle, command, stand)), command.ability.index),
            battle.lender(command).index);
  key = mixed(mixed(key, command.cell.x), command.cell.y);
  for (const UnitId unit : {command.unit, command.target})
    if (unit)
      key = mixed(mixed(key, unit.index), battle.base_stat(unit, stats::hp)) +
            condition_of(battle, evaluator_.analysis(), unit);
  return key;
}

/// Where exact odds cost many trials, they are worked out from one cell, and taken to differ from
/// the sample by as much at the others.
Sliced<> OptionFinder::correct_for_odds(CandidateCommand& candidate, bool is_among_the_best) {
  if (!candidate.first || !candidate.first->rolled) co_return;
  const std::uint64_t key = exchange_key(candidate.command, candidate.stops.front());
  if (const auto known = biases_.find(key); known != biases_.end()) {
    candidate.bias = known->second;
    candidate.first->gain += candidate.bias;
    co_return;
  }
  if (!has_time() || (!is_among_the_best && !biases_.empty())) co_return;
  const Effort before = evaluator_.effort();
  const std::optional<TrialResult> exact = co_await evaluator_.use(
      candidate.command, routes_.stops()[candidate.stops.front()], Evaluator::Odds::exact);
  if (!exact || !keeps_caps(evaluator_, notes_, unit_)) co_return;
  if (evaluator_.effort() - before <= cheap_odds)
    candidate.odds = Evaluator::Odds::exact;
  else
    biases_[key] = candidate.bias = exact->gain - candidate.first->gain;
  candidate.first = exact;
}

std::optional<TrialResult> OptionFinder::try_from(const Command& command, int stop) {
  const std::optional<TrialResult> result = evaluator_.use(command, routes_.stops()[stop]);
  return keeps_caps(evaluator_, notes_, unit_) ? result : std::nullopt;
}

void OptionFinder::improve(CandidateCommand& candidate, const Command& variant) {
  const std::optional<TrialResult> result = try_from(variant, candidate.stops.front());
  if (gain_of(result) > gain_of(candidate.first)) {
    candidate.command = variant;
    candidate.first = result;
  }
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
Sliced<> OptionFinder::add_options(const CandidateCommand& candidate) {
  const RuleAnalysis& analysis = evaluator_.analysis();
  const bool alike = candidate.command.ability && analysis.placeless(candidate.command.ability);
  const bool same = alike && !analysis.stopping_is_heard() &&
                    analysis.only_effects_read_place(evaluator_.battle().state());
  const bool sets_up =
      request_.set_ups && gain_of(candidate.first) > -dearest_set_up && candidate.first->prepares;
  const bool is_friendly = evaluator_.query().allies(unit_, candidate.command.target);
  if ((same || (alike && is_friendly)) && gain_of(candidate.first) <= 0 && !sets_up) co_return;
  const int command = static_cast<int>(found_->commands.size());
  found_->commands.push_back(candidate.command);
  // One stop of each vantage is tried first. The others are tried while there is time, and after
  // that are taken to be like it.
  std::map<std::uint64_t, std::optional<TrialResult>> by_vantage;
  std::vector<std::pair<int, std::uint64_t>> others;
  const auto offer = [&](int stop, const std::optional<TrialResult>& result) {
    if (result && (result->gain > 0 || (sets_up && (alike || stop == candidate.stops.front()))))
      add_option(stop, *result, command);
  };
  for (const int stop : candidate.stops) {
    co_yield evaluator_.lap();
    if (same) {
      offer(stop, candidate.first);
      continue;
    }
    const Cell cell = routes_.stops()[stop].cell;
    const std::uint64_t vantage =
        vantage_of(evaluator_.query(), cell, aim_of(evaluator_.query(), candidate.command, cell));
    const bool is_first = stop == candidate.stops.front();
    if (!is_first && (by_vantage.contains(vantage) || !has_time())) {
      others.emplace_back(stop, vantage);
      continue;
    }
    std::optional<TrialResult> result = candidate.first;
    if (!is_first) result = co_await try_elsewhere(candidate, stop);
    offer(stop, by_vantage[vantage] = result);
  }
  for (const auto& [stop, vantage] : others) {
    co_yield evaluator_.lap();
    const auto like = by_vantage.find(vantage);
    if (evaluator_.effort() < deadline_ - request_.allowance / parts_kept_for_vantages) {
      const std::optional<TrialResult> result = co_await try_elsewhere(candidate, stop);
      offer(stop, result);
    } else if (alike || (like != by_vantage.end() &&
                         !analysis.may(candidate.command.ability).has(May::move_others))) {
      offer(stop, like != by_vantage.end() ? like->second : candidate.first);
    }
  }
}

Sliced<std::optional<TrialResult>> OptionFinder::try_elsewhere(const CandidateCommand& candidate,
                                                               int stop) {
  std::optional<TrialResult> result =
      co_await evaluator_.use(candidate.command, routes_.stops()[stop], candidate.odds);
  if (!keeps_caps(evaluator_, notes_, unit_)) co_return std::nullopt;
  if (result && result->rolled) result->gain += candidate.bias;
  co_return result;
}

void OptionFinder::add_option(int stop, const TrialResult& result, int command) {
  const Routes::Stop& way = routes_.stops()[stop];
  if (way.displaced || !can_place(evaluator_.query(), unit_, way.cell)) return;
  const bool is_for_itself = !result.defender && (!result.helped || result.helped == unit_);
  const bool is_stance = result.may_pass && !is_decisive(result.gain);
  if (result.ends_walk && is_for_itself && (is_stance || result.gain < worth_standing_for) &&
      !request_.has_walked) {
    found_->put_off = true;
    return;
  }
  std::optional<Value>& cell_value = cell_values_[stop];
  if (request_.is_glance) cell_value = -way.harm;
  if (!cell_value)
    cell_value = evaluator_.waiting(unit_, way.cell) + evaluator_.standing(unit_, way.cell) +
                 way.benefit() - way.harm - way.cost;
  // Then the trial of the command took the last step too.
  const bool counted = command >= 0 && evaluator_.analysis().stopping_is_heard();
  UnitOption option{result, way, *cell_value, command};
  if (counted) option.gain -= way.last_step;
  found_->all.push_back(option);
}

Sliced<> OptionFinder::add_places_to_stand() {
  const Query battle = evaluator_.query();
  const std::vector<Routes::Stop>& stops = routes_.stops();
  const bool doomed = stops.size() > 1 && evaluator_.is_doomed(unit_);
  int offered = 0;
  for (int stop = 1; stop < std::ssize(stops); ++stop) {
    const bool handy =
        (doomed || offered < places_to_stand) && !battle.unit_in_way(unit_, stops[stop].cell);
    if (!handy && stops[stop].benefit() == 0) continue;
    add_option(stop, {}, -1);
    if (found_->all.back().cell_value > -least_gain) ++offered;
    co_yield evaluator_.lap();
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
    return option.at.cost > 0 && is_deadly(option.cell_value - escape) && !is_decisive(option.gain);
  });
  for (UnitOption& option : options)
    if (option.at.cost == 0 && option.command >= 0 && escape > 0)
      option.cell_value = escape - least_gain / 2;
}

}  // namespace gridstep::ai

#include "ai/scout.hpp"

#include <algorithm>

#include "ai/holds.hpp"

namespace gridstep::ai {
namespace {

/// However short the allowance, so many leads are tried.
constexpr int fewest_trials = 3;
/// So many of the best leads are tried with longer recipes and holds.
constexpr int most_refined = 4;
/// So many cells are offered for making way.
constexpr int places_to_stand = 5;

Value gain_of(const std::optional<Finding>& finding) { return finding ? finding->gain : -victory; }

}  // namespace

bool keeps_caps(const Judge& judge, const Briefing& briefing, UnitId unit) {
  return std::ranges::all_of(judge.capped_victims(), [&](UnitId victim) {
    return briefing.allows(judge.query(), unit, victim);
  });
}

void record_attack(const Judge& judge, Briefing& briefing, UnitId unit) {
  for (const UnitId victim : judge.capped_victims()) briefing.record(judge.query(), unit, victim);
}

void Scout::find(UnitId unit, Effort allowance, bool free_actions, Options& found) {
  const Query battle = judge_.query();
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
           (judge_.survey().plain(battle.state()) ||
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
  reach_.explore(judge_, unit, moves);
  footings_.assign(reach_.stops().size(), std::nullopt);

  leads_.clear();
  for (const AbilityId ability : abilities) add_leads(ability);
  if (battle.unit(unit).casts > 0) leads_.push_back({Command::cancel(unit), {0}});
  std::ranges::stable_sort(leads_, {}, &Lead::promise);

  const Effort start = judge_.effort();
  deadline_ = start + allowance / 2;
  std::size_t tried = 0;
  for (; tried < leads_.size() && (has_time() || tried < fewest_trials); ++tried) {
    Lead& lead = leads_[tried];
    if (!lead.command.ability || !rules.abilities[lead.command.ability].composer)
      lead.first = try_from(lead.command, lead.stops.front());
    else
      compose(lead);
  }
  leads_.resize(tried);
  std::ranges::stable_sort(leads_, std::greater<>(), [](const Lead& lead) {
    return std::max<Value>(gain_of(lead.first), 0);
  });

  deadline_ = start + allowance;
  for (Lead& lead : std::span(leads_).first(std::min<std::size_t>(tried, most_refined))) {
    if (!lead.command.ability) continue;
    for (std::size_t links = 0; links < lead.command.recipe.size() && has_time();) {
      links = lead.command.recipe.size();
      compose(lead);
    }
    Command held = lead.command;
    for (const std::int32_t millis : holds_that_matter(rules, held.ability).millis) {
      held.hold = millis;
      if (has_time()) improve(lead, held);
    }
  }
  for (const Lead& lead : leads_) follow(lead);
  add_places_to_stand();
  rule_out_deadly_cells();
}

std::optional<Finding> Scout::try_from(const Command& command, int stop) {
  const std::optional<Finding> finding = judge_.use(command, reach_.stops()[stop]);
  return keeps_caps(judge_, briefing_, unit_) ? finding : std::nullopt;
}

void Scout::improve(Lead& lead, const Command& variant) {
  const std::optional<Finding> finding = try_from(variant, lead.stops.front());
  if (gain_of(finding) > gain_of(lead.first)) lead.command = variant, lead.first = finding;
}

/// Adds to a lead's recipe the link that does the most good, if any does.
void Scout::compose(Lead& lead) {
  const Query battle = judge_.query();
  Command longer = lead.command;
  if (std::ssize(longer.recipe) >= battle.rules().abilities[longer.ability].composer.links) return;
  longer.recipe.emplace_back();
  for (const Recipe& link : battle.recipes(longer.ability, 1)) {
    longer.recipe.back() = link.front();
    if (has_time() || !lead.first) improve(lead, longer);
  }
}

/// Makes an option of each stop from which the lead's command does some good.
void Scout::follow(const Lead& lead) {
  const Survey& survey = judge_.survey();
  const bool alike = lead.command.ability && survey.placeless(lead.command.ability);
  const bool same = alike && survey.plain(judge_.battle().state());
  if (same && gain_of(lead.first) <= 0) return;
  const int command = static_cast<int>(found_->commands.size());
  found_->commands.push_back(lead.command);
  for (const int stop : lead.stops) {
    std::optional<Finding> finding = lead.first;
    if (stop != lead.stops.front() && !same) {
      if (has_time())
        finding = try_from(lead.command, stop);
      else if (!alike)
        return;
    }
    if (finding && finding->gain > 0) add_option(stop, *finding, command);
  }
}

void Scout::add_option(int stop, const Finding& finding, int command) {
  const Reach::Stop& way = reach_.stops()[stop];
  std::optional<Value>& footing = footings_[stop];
  if (!footing) {
    footing = judge_.waiting(unit_, way.cell) + way.boon - way.harm - way.cost;
    if (races_ && !is_deadly(*footing)) *footing += approach_.progress(unit_, way.cell) * life / 2;
  }
  found_->all.push_back({finding, way, *footing, command});
}

void Scout::add_places_to_stand() {
  const Query battle = judge_.query();
  const std::vector<Reach::Stop>& stops = reach_.stops();
  const bool doomed = stops.size() > 1 && judge_.is_doomed(unit_);
  int offered = 0;
  for (int stop = 1; stop < std::ssize(stops); ++stop) {
    const bool handy = (doomed || offered < places_to_stand) && !battle.unit_at(stops[stop].cell);
    if (!handy && !races_ && stops[stop].boon == 0) continue;
    add_option(stop, {}, -1);
    if (found_->all.back().footing > -trifle) ++offered;
  }
}

/// No blow but a winning one is worth ending the phase on a deadly cell. A unit that must flee can
/// still strike first from where it stands.
void Scout::rule_out_deadly_cells() {
  std::vector<Option>& options = found_->all;
  Value escape = 0;
  if (options.size() > 1 && judge_.is_doomed(unit_))
    for (const Option& option : options)
      if (option.command < 0) escape = std::max(escape, option.footing);
  std::erase_if(options, [&](const Option& option) {
    return option.at.cost > 0 && is_deadly(option.footing - escape) && option.gain < victory / 8 &&
           !races_;
  });
  for (Option& option : options)
    if (option.at.cost == 0 && option.command >= 0 && escape > 0)
      option.footing = escape - trifle / 2;
}

}  // namespace gridstep::ai

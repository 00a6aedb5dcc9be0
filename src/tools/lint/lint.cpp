#include "tools/lint/lint.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "gridstep/sim/battle.hpp"
#include "play/script/script_check.hpp"

namespace gridstep {
namespace {

void advise_on_battle(const std::shared_ptr<const Rules>& rules, Advices& advice) {
  const Battle battle(rules);
  const Query opening = battle.query();
  const std::vector<AnyId> given = given_from_outside(*rules);
  const Potential in_play = Potential::in_play(*rules, given);
  const Potential defined = Potential::of_definitions(*rules, given);
  Regions regions(opening, in_play);
  advise_on_board(opening, in_play, regions, advice);
  advise_on_endings(opening, in_play, regions, advice);
  advise_on_modes(opening, in_play, advice);
  advise_on_stats(*rules, advice);
  advise_on_costs(*rules, in_play, advice);
  advise_on_conditions(opening, defined, advice);
  advise_on_faults(opening, defined, advice);
  advise_on_texts(opening, defined, advice);
  advise_on_definitions(*rules, defined, advice);
  advise_on_casters(*rules, defined, advice);
}

/// A type repeats the conditions of those that it extends.
void put_in_order(Advices& advice) {
  const auto place = [](const Advice& each) {
    return std::pair(each.where.source, each.where.line);
  };
  std::set<std::tuple<int, int, std::string>> told;
  std::erase_if(advice, [&](const Advice& each) {
    return !told.emplace(each.where.source, each.where.line, each.message).second;
  });
  constexpr std::size_t most_told = 200;
  advice.resize(std::min(advice.size(), most_told));
  std::ranges::stable_sort(advice, {}, place);
}

}  // namespace

Diagnostics advise(const std::shared_ptr<const Rules>& rules) {
  Advices advice;
  advise_on_looks(*rules, advice);
  advise_on_scenes(*rules, advice);
  if (!rules->map.empty()) advise_on_battle(rules, advice);
  advise_on_effects(*rules, advice);
  advise_on_tests(*rules, advice);
  advise_on_tiled_project(*rules, advice);
  put_in_order(advice);
  Diagnostics diagnostics;
  for (Advice& each : advice)
    diagnostics.emplace_back(rules->error_at(each.where, std::move(each.message))).warning = true;
  if (!rules->map.empty()) std::ranges::move(check_tests(*rules), std::back_inserter(diagnostics));
  return diagnostics;
}

Diagnostics all_advice(const LoadedRules& rules) {
  Diagnostics found = rules.diagnostics();
  if (rules) std::ranges::move(advise(*rules), std::back_inserter(found));
  return found;
}

}  // namespace gridstep

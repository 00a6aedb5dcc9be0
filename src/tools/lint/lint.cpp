#include "tools/lint/lint.hpp"

#include <algorithm>

#include "play/script/script_check.hpp"

namespace gridstep {

Diagnostics advise(const std::shared_ptr<const Rules>& rules) {
  constexpr std::size_t most_told = 200;
  Advices advice;
  advise_on_looks(*rules, advice);
  if (!rules->map.empty()) {
    advise_on_stats(*rules, advice);
    advise_on_board(rules, advice);
  }
  advice.resize(std::min(advice.size(), most_told));
  std::ranges::stable_sort(
      advice, {}, [](const Advice& each) { return std::pair(each.where.source, each.where.line); });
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

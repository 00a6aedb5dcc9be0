#include "io/advice/advice.hpp"

#include <algorithm>

#include "gridstep/play/script.hpp"
#include "play/script_check.hpp"

namespace gridstep {
namespace {

constexpr std::size_t most_told = 200;

void advise_on_tests(const std::shared_ptr<const Rules>& rules, Advices& advice) {
  const Battle battle(rules);
  const std::size_t enough = advice.size() + most_told;
  for (const ScriptTest& test : rules->tests) {
    if (advice.size() >= enough) return;
    for (Diagnostic& fault : check_script(battle.query(), test.script, test.first_line))
      advice.push_back({{test.where.source, fault.line}, std::move(fault.message), fault.warning});
  }
}

}  // namespace

Diagnostics advise(const std::shared_ptr<const Rules>& rules) {
  Advices advice;
  advise_on_looks(*rules, advice);
  if (!rules->map.empty()) {
    advise_on_stats(*rules, advice);
    advise_on_board(rules, advice);
    advise_on_tests(rules, advice);
  }
  std::ranges::stable_sort(advice, {}, &Advice::warning);
  advice.resize(std::min(advice.size(), most_told));
  std::ranges::stable_sort(
      advice, {}, [](const Advice& each) { return std::pair(each.where.source, each.where.line); });
  Diagnostics diagnostics;
  for (Advice& each : advice)
    diagnostics.emplace_back(rules->error_at(each.where, std::move(each.message))).warning =
        each.warning;
  return diagnostics;
}

}  // namespace gridstep

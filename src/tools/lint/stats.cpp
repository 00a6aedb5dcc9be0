// Stats that nothing reads, or that are not what they seem.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "model/operations.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

std::vector<bool> stats_that_are_read(const Rules& rules) {
  std::vector<bool> read(rules.stats.size());
  std::fill_n(read.begin(), stats::radius.index + 1, true);
  for (const Expression& expression : rules.expressions)
    for (const Expression::Instruction& instruction : expression.code)
      if (instruction.op == Expression::Op::stat) read[instruction.a] = true;
  const auto note_costs = [&](const auto& payers) {
    for (const auto& payer : payers)
      for (const Cost& cost : payer.costs) read[cost.stat.index] = true;
  };
  note_costs(rules.abilities), note_costs(rules.forms), note_costs(rules.elements);
  for (const Stat& stat : rules.stats)
    if (stat.cap) read[stat.cap.index] = true;
  return read;
}

const std::int32_t* value_of(const StatValues& values, StatId stat) {
  if (!stat) return nullptr;
  const auto found = std::ranges::find(values, stat, &StatValues::value_type::first);
  return found == values.end() ? nullptr : &found->second;
}

}  // namespace

void advise_on_stats(const Rules& rules, Advices& advice) {
  const std::vector<bool> is_read = stats_that_are_read(rules);
  std::vector<std::string_view> read;
  for (const StatId stat : rules.stats.ids())
    if (is_read[stat.index]) read.push_back(rules.name(stat));
  for (const StatId stat : rules.stats.ids())
    if (!is_read[stat.index])
      advice.push_back(
          {rules.stats[stat].where, fmt::format("nothing reads the stat '{}'{}", rules.name(stat),
                                                suggestion(rules.name(stat), read))});

  const auto check_caps = [&](const auto& holders) {
    for (const auto& holder : holders)
      for (const auto& [stat, value] : holder.stats)
        if (const std::int32_t* cap = value_of(holder.stats, rules.stats[stat].cap);
            cap != nullptr && value > *cap)
          advice.push_back({holder.where, fmt::format("'{0}' is {1}, but 'max_{0}' holds it at {2}",
                                                      rules.name(stat), value, *cap)});
  };
  check_caps(rules.unit_types), check_caps(rules.placements);
}

}  // namespace gridstep

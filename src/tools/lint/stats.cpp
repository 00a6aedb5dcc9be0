// Stats that nothing reads, or that are not what they seem.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

void note_named_stats(const Rules& rules, std::string_view text, std::vector<bool>& read) {
  for (const std::string_view name : split_words(text, ".,()+-*/%=!<>"))
    if (const auto stat = rules.find<StatId>(name)) read[stat.index] = true;
}

/// A description's `{EXPR}` is compiled only when it is shown, so this goes by the text.
void note_shown_stats(const Rules& rules, std::string_view text, std::vector<bool>& read) {
  for (const std::string_view piece : split(text, '{')) {
    const std::size_t end = piece.find_first_of("}\"<");
    if (end == std::string_view::npos || piece[end] != '}') continue;
    note_named_stats(rules, piece.substr(0, end), read);
  }
}

std::vector<bool> stats_that_are_read(const Rules& rules) {
  std::vector<bool> read(rules.stats.size());
  for (const Expression& expression : rules.expressions)
    for (const AnyId id : expression.mentions)
      if (id.kind == IdKind::stat) read[id.index] = true;
  const auto note_costs = [&](const auto& payers) {
    for (const auto& payer : payers)
      for (const Cost& cost : payer.costs) read[cost.stat.index] = true;
  };
  note_costs(rules.abilities);
  note_costs(rules.forms);
  note_costs(rules.elements);
  note_costs(rules.nodes);
  for (const UnitType& type : rules.unit_types)
    if (type.move_spends) read[type.move_spends.index] = true;
  for (const StatId id : rules.stats.ids()) {
    const Stat& stat = rules.stats[id];
    if (stat.cap) read[stat.cap.index] = true;
    // The player reads one that has looks.
    if (stat.is_read_by_engine || !stat.looks.name.empty()) read[id.index] = true;
  }
  for (const Source& source : rules.sources) note_shown_stats(rules, source.text, read);
  for (const ScriptTest& test : rules.tests)
    for (const std::string_view line : split_lines(test.script))
      note_named_stats(rules, line.substr(0, line.find('#')), read);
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
  check_caps(rules.unit_types);
  check_caps(rules.placements);
  check_caps(rules.teams);
  check_caps(rules.item_types);
  check_caps(rules.cells);
}

}  // namespace gridstep

#include "play/differences.hpp"

#include <fmt/format.h>

#include <map>

namespace gridstep {
namespace {

/// A stat's place in its list says little, so `units.1.stats.2.value` becomes `units.1.hp`.
std::vector<FieldText> readable_fields(const Rules& rules, const State& state) {
  std::vector<FieldText> fields;
  for (FieldText& field : list_fields(rules, state)) {
    const std::size_t stats = field.path.find(".stats.");
    if (stats == std::string::npos || !field.path.starts_with("units."))
      fields.push_back(std::move(field));
    else if (field.path.ends_with(".stat"))
      fields.push_back({field.path.substr(0, stats + 1) + field.value, {}});
    else
      fields.back().value = std::move(field.value);
  }
  return fields;
}

}  // namespace

std::string differences(const Rules& rules, const State& expected, const State& found) {
  std::map<std::string, std::string> wanted;
  for (FieldText& field : readable_fields(rules, expected))
    wanted.emplace(std::move(field.path), std::move(field.value));
  std::vector<std::string> lines;
  for (const auto& [path, value] : readable_fields(rules, found)) {
    const auto match = wanted.extract(path);
    if (!match || match.mapped() != value)
      lines.push_back(
          fmt::format("{} is {}, not {}", path, value, match ? match.mapped() : "absent"));
  }
  for (const auto& [path, value] : wanted)
    lines.push_back(fmt::format("{} is absent, not {}", path, value));

  constexpr std::size_t most_shown = 12;
  if (const std::size_t count = lines.size(); count > most_shown) {
    lines.resize(most_shown);
    lines.push_back(fmt::format("and {} more", count - most_shown));
  }
  return fmt::format("{}", fmt::join(lines, "; "));
}

}  // namespace gridstep

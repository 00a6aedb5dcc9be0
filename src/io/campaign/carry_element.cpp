#include "io/campaign/carry_element.hpp"

#include <fmt/core.h>

#include <limits>
#include <set>

#include "core/text.hpp"

namespace gridstep {
namespace {

void check_name(XmlFields& fields, std::string_view key, std::string_view name, IdKind kind,
                const Campaign* campaign) {
  if (campaign == nullptr) return;
  std::set<std::string> known;
  for (const Campaign::Stage& stage : campaign->stages)
    if (stage.rules)
      for (const std::string_view each : stage.rules->names(kind).all()) known.insert(fold(each));
  if (known.contains(fold(name))) return;
  const std::vector<std::string_view> candidates(known.begin(), known.end());
  const char* const kinds = kind == IdKind::var    ? "vars"
                            : kind == IdKind::stat ? "stats"
                                                   : "states";
  fields.error(key, fmt::format("no battle has '{}' among its {}{}", name, kinds,
                                suggestion(name, candidates)));
}

}  // namespace

Campaign::Carry read_carry_attributes(XmlFields fields, const Campaign* campaign) {
  const auto names = [&](std::string_view key, IdKind kind) {
    std::vector<std::string> found;
    for (const std::string_view name : split_words(fields.text(key), ",")) {
      check_name(fields, key, name, kind, campaign);
      found.push_back(fold(name));
    }
    return found;
  };
  Campaign::Carry carry{.stats = names("stats", IdKind::stat),
                        .vars = names("vars", IdKind::var),
                        .states = names("states", IdKind::state),
                        .team_stats = names("team-stats", IdKind::stat),
                        .items = fields.flag("items"),
                        .roster = fields.choice("units", {"declared", "all"}) == 1,
                        .fallen_return = fields.choice("fallen", {"gone", "return"}) == 1};
  fields.refuse_the_rest();
  return carry;
}

void read_setting(XmlFields fields, const Campaign* campaign, Progress::Values& vars) {
  using Limits = std::numeric_limits<std::int32_t>;
  const std::string_view name = fields.text("var");
  if (!name.empty()) check_name(fields, "var", name, IdKind::var, campaign);
  vars[fold(name)] = fields.integer("value", 0, Limits::min(), Limits::max());
  fields.refuse_the_rest();
}

}  // namespace gridstep

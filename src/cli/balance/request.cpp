#include "cli/balance/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "core/text.hpp"
#include "gridstep/ai/players.hpp"
#include "gridstep/io/campaign.hpp"
#include "model/vocabulary.hpp"

namespace gridstep::cli {
namespace {

/// Each is a whole batch, and a row of the chart.
constexpr std::size_t most_sweep_points = 1000;

/// The two sides of the first `=`, if both are there.
std::optional<std::pair<std::string, std::string>> name_and_value(std::string_view given) {
  const std::size_t sign = given.find('=');
  if (sign == std::string_view::npos) return std::nullopt;
  const std::string_view name = trim(given.substr(0, sign)), value = trim(given.substr(sign + 1));
  if (name.empty() || value.empty() || value.front() == '=') return std::nullopt;
  return std::pair(std::string(name), std::string(value));
}

/// Succeeds if `check` does for any battle, and otherwise fails as it does for the first.
Status in_any_battle(const Campaign& campaign, std::string_view option, const auto& check) {
  Diagnostics first;
  for (const Campaign::Stage& stage : campaign.stages) {
    if (!stage.rules) continue;
    const auto result = check(*stage.rules);
    if (result) return Done{};
    if (first.empty()) first = result.diagnostics();
  }
  for (Diagnostic& fault : first) fault.message = fmt::format("{}: {}", option, fault.message);
  return first;
}

Result<std::set<std::int32_t>> read_values(std::string_view list) {
  std::set<std::int32_t> values;
  for (const std::string_view piece : split(list, ',')) {
    const std::string_view text = trim(piece);
    std::int32_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
      return failure(fmt::format("--set takes whole numbers of 32 bits, not '{}'", text));
    values.insert(value);
  }
  return values;
}

}  // namespace

Result<BalanceRun> open_run(const std::string& file) {
  const Result<Playthrough> opened = open_playthrough(file);
  if (!opened) return opened.diagnostics();
  if (opened->is_save)
    return Diagnostic{file, 0, "sim takes a scenario or a campaign, and this is a save"};
  if (opened->journey)
    return BalanceRun{.campaign = opened->journey->campaign, .is_scenario = false};
  auto campaign = std::make_shared<Campaign>();
  campaign->stages.push_back({.rules = opened->game.value().battle().shared_rules()});
  campaign->name = campaign->stages.front().rules->looks.name;
  return BalanceRun{.campaign = std::move(campaign)};
}

Status read_players(const std::vector<std::string>& given, BalanceRun& run) {
  for (const std::string& text : given) {
    const auto pair = name_and_value(text);
    if (!pair) return failure(fmt::format("--ai takes TEAM=KIND, not '{}'", text));
    Status status = in_any_battle(*run.campaign, "--ai", [&](const Rules& rules) -> Status {
      const auto team = rules.find<TeamId>(pair->first);
      const Result<PlayerId> kind = ai::find_player(rules, pair->second);
      if (!team) return failure(unknown_name(rules, IdKind::team, pair->first));
      if (!kind) return kind.diagnostics();
      if (rules.teams[team].control == Control::none)
        return failure(fmt::format("team '{}' has no phase to play", rules.name(team)));
      if (run.players.emplace(rules.name(team), rules.name(*kind)).first->second !=
          rules.name(*kind))
        return failure(fmt::format("team '{}' is given two players", rules.name(team)));
      return Done{};
    });
    if (!status) return status;
  }
  return Done{};
}

Status read_measures(const std::vector<std::string>& given, BalanceRun& run) {
  for (const std::string& text : given) {
    const auto pair = name_and_value(text);
    if (!pair || pair->first.find_first_of("<>!") != std::string::npos)
      return failure(fmt::format("--measure takes NAME=EXPR, not '{}'", text));
    const ai::Measure measure{pair->first, pair->second};
    if (std::ranges::count(run.measures, measure.name, &ai::Measure::name) > 0)
      return failure(fmt::format("--measure names '{}' twice", measure.name));
    Status status =
        in_any_battle(*run.campaign, "--measure " + measure.name,
                      [&](const Rules& rules) { return ai::compile_measure(rules, measure); });
    if (!status) return status;
    run.measures.push_back(measure);
  }
  std::ranges::sort(run.measures, {}, &ai::Measure::name);
  return Done{};
}

Status read_sweep(const std::vector<std::string>& given, BalanceRun& run) {
  std::map<std::string, std::set<std::int32_t>> axes;
  for (const std::string& text : given) {
    const auto pair = name_and_value(text);
    if (!pair) return failure(fmt::format("--set takes NAME=V1,V2,…, not '{}'", text));
    const Result<std::set<std::int32_t>> values = read_values(pair->second);
    if (!values) return values.diagnostics();
    if (!axes.emplace(fold(pair->first), *values).second)
      return failure(fmt::format("--set names '{}' twice", pair->first));
  }
  run.points.assign(1, {});
  for (const auto& [name, values] : axes) {
    if (run.points.size() * values.size() > most_sweep_points)
      return failure(
          fmt::format("--set makes more than the limit of {} combinations", most_sweep_points));
    for (const std::int32_t value : {*values.begin(), *values.rbegin()})
      if (const auto changed = with_settings(*run.campaign, {{name, value}}); !changed)
        return changed.diagnostics();
    std::vector<SweepPoint> points;
    for (const SweepPoint& point : run.points)
      for (const std::int32_t value : values)
        points.emplace_back(point).settings.push_back({name, value});
    run.points = std::move(points);
  }
  return Done{};
}

Result<std::shared_ptr<const Campaign>> with_settings(
    const Campaign& campaign, const std::vector<ai::RuleSetting>& settings) {
  auto changed = std::make_shared<Campaign>(campaign);
  for (const ai::RuleSetting& setting : settings) {
    Diagnostics faults;
    bool made = false;
    for (Campaign::Stage& stage : changed->stages) {
      if (!stage.rules) continue;
      auto rules = std::make_shared<Rules>(*stage.rules);
      const Status status = ai::apply_setting(*rules, setting);
      if (status) stage.rules = std::move(rules);
      if (faults.empty()) faults = status.diagnostics();
      made |= static_cast<bool>(status);
    }
    if (!made) return failure("--set: " + faults.front().message);
  }
  return std::shared_ptr<const Campaign>(std::move(changed));
}

}  // namespace gridstep::cli

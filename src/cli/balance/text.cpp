#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/balance/run.hpp"

namespace gridstep::cli {
namespace {

std::string to_text(const Sheet& sheet) {
  constexpr std::size_t least_column = 9;
  if (sheet.rows.empty()) return {};
  std::size_t width = sheet.title.size();
  for (const Sheet::SheetRow& row : sheet.rows) width = std::max(width, row.name.size());
  const auto width_of = [&](std::size_t column) {
    return std::max(least_column, sheet.columns[column].size());
  };
  std::string text = fmt::format("\n{:{}}", sheet.title, width);
  for (std::size_t at = 0; at < sheet.columns.size(); ++at)
    text += fmt::format(" {:>{}}", sheet.columns[at], width_of(at));
  for (const Sheet::SheetRow& row : sheet.rows) {
    text += fmt::format("\n{:{}}", row.name, width);
    for (std::size_t at = 0; at < row.figures.size(); ++at)
      text += fmt::format(" {:>{}}", describe_figure(row.figures[at]), width_of(at));
  }
  return text + '\n';
}

/// Each rate is a `*` among the dashes of its interval.
std::string sweep_chart(const Sheet& sheet) {
  constexpr int steps = 50;
  std::size_t width = 0;
  for (const Sheet::SheetRow& row : sheet.rows) width = std::max(width, row.name.size());
  std::string text =
      fmt::format("\n{:{}} {:<{}}50%{:>{}}\n", "", width, "0%", steps / 2, "100%", steps / 2);
  for (const Sheet::SheetRow& row : sheet.rows) {
    const auto place = [&](int column) { return std::lround(row.figures[column] * steps / 100); };
    std::string line(steps + 1, ' ');
    if (!std::isnan(row.figures[1]))
      std::fill(line.begin() + place(1), line.begin() + place(2) + 1, '-');
    line[place(0)] = '*';
    text += fmt::format("{:{}} |{}|\n", row.name, width, line);
  }
  return text;
}

std::string battle_text(const Rules& rules, const ai::Tally& tally) {
  return fmt::format("{}\n{}\n{}{}", describe_outcomes(rules, tally), describe_length(tally),
                     to_text(side_sheet(rules, tally)),
                     to_text(spread_sheet("measure", tally.measures)));
}

std::string options_text(const Rules& rules, const ai::Tally& tally) {
  std::string text = to_text(option_sheet(rules, tally));
  for (const std::string& remark : remarks_on_options(rules, tally)) text += remark + '\n';
  return text;
}

std::string campaign_text(const BalanceRun& run, const SweepPoint& point) {
  std::string text =
      fmt::format("{}\n{}", describe_endings(run, point), to_text(stage_sheet(run, point)));
  for (const auto& [place, tally] : point.tally.stages) {
    const Campaign::Stage& stage = run.campaign->stages[place];
    text += fmt::format("\n== {}: reached {} times\n", stage.id, tally.reached);
    if (tally.battles.battles() > 0)
      text += battle_text(*stage.rules, tally.battles) + options_text(*stage.rules, tally.battles);
    text += to_text(spread_sheet("carried in", tally.carried));
  }
  return text;
}

}  // namespace

std::string to_text(const BalanceRun& run) {
  std::string text = run.partial.empty() ? "" : fmt::format("partial ({})\n", run.partial);
  for (const SweepPoint& point : run.points) {
    if (run.is_sweep()) text += fmt::format("=== {}\n", describe_settings(point));
    text += describe_setup(run, point) + '\n';
    if (run.is_scenario) {
      const Rules& rules = *run.campaign->stages.front().rules;
      const ai::Tally& tally = point.tally.stages.at(0).battles;
      text += battle_text(rules, tally);
      if (!run.is_sweep())
        text += fmt::format("\nMeans for one battle:\n{}{}{}", to_text(unit_sheet(rules, tally)),
                            to_text(ability_sheet(rules, tally)), options_text(rules, tally));
    } else {
      text += campaign_text(run, point);
    }
    if (run.is_sweep()) text += '\n';
  }
  if (!run.is_sweep()) return text;
  const Sheet sweep = sweep_sheet(run);
  return text + "=== all\n" + to_text(sweep) + sweep_chart(sweep);
}

}  // namespace gridstep::cli

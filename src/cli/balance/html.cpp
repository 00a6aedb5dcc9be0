// One page with no scripts and no links: the charts are inline SVG.
#include <fmt/format.h>

#include <algorithm>

#include "cli/balance/charts.hpp"
#include "io/xml/xml.hpp"

namespace gridstep::cli {
namespace {

using ai::Figures;

constexpr std::string_view style = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2933; background: #fff;
       max-width: 920px; margin: 32px auto; padding: 0 16px }
h1 { margin-bottom: 0 } .part { margin-top: 56px; border-top: 2px solid #9aa5b1 }
 h2 { margin: 32px 0 4px } h3 { margin: 16px 0 4px; font-size: 15px }
p { margin: 4px 0 12px } .note { color: #616e7c }
svg { display: block; max-width: 100% }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 3px 8px; text-align: right; border-bottom: 1px solid #e4e7eb }
th:first-child { text-align: left } tbody th { font-weight: normal }
td { width: 11% } td div { height: 4px; background: #2a6fb0; margin-left: auto }
.map { display: inline-block; width: 440px; max-width: 100%; margin-right: 12px; vertical-align: top }
pre { white-space: pre-wrap }
)";

std::string table(const Sheet& sheet) {
  std::vector<double> most(sheet.columns.size(), 1e-9);
  for (const Sheet::SheetRow& row : sheet.rows)
    for (std::size_t at = 0; at < most.size(); ++at) most[at] = std::max(most[at], row.figures[at]);
  std::string html = fmt::format("<table><thead><tr><th>{}</th>", sheet.title);
  for (const std::string& column : sheet.columns)
    html += fmt::format("<th>{}</th>", escape_xml(column));
  html += "</tr></thead><tbody>\n";
  for (const Sheet::SheetRow& row : sheet.rows) {
    html += fmt::format("<tr><th>{}</th>", escape_xml(row.name));
    for (std::size_t at = 0; at < most.size(); ++at)
      html += fmt::format(R"(<td>{}<div style="width:{:.0f}%"></div></td>)",
                          describe_figure(row.figures[at]),
                          row.figures[at] > 0 ? 100 * row.figures[at] / most[at] : 0);
    html += "</tr>\n";
  }
  return html + "</tbody></table>\n";
}

std::string section(std::string_view heading, std::string_view note, const std::string& body) {
  return fmt::format("<h2>{}</h2><p class=\"note\">{}</p>\n{}", heading, escape_xml(note), body);
}

std::string part(std::string_view heading, std::string_view note) {
  return fmt::format("<h1 class=\"part\">{}</h1><p class=\"note\">{}</p>\n", escape_xml(heading),
                     escape_xml(note));
}

std::string battle_sections(const Rules& rules, const ai::Tally& tally) {
  std::string html = section("Outcomes", describe_outcomes(rules, tally), outcome_chart(tally));
  if (!tally.sides.empty())
    html += section("Sides", "Each goes by its first team.", table(side_sheet(rules, tally)));
  if (!tally.measures.empty())
    html += section("Measures", "As each battle ended.",
                    table(spread_sheet("measure", tally.measures)));
  html += section("Battles by their last round", describe_length(tally), length_chart(tally));
  html +=
      section("Board",
              "Grey cells block movement, and blue ones block walking, as the map is at the start.",
              heat_map(rules, tally, Figures::present, "Where units stood as a phase began") +
                  heat_map(rules, tally, Figures::damage_taken, "Where hp was lost") +
                  heat_map(rules, tally, Figures::deaths, "Where units died"));
  html += section("Units", "Means for one battle.", table(unit_sheet(rules, tally)));
  html += section("Abilities", "Means for one battle.", table(ability_sheet(rules, tally)));
  if (!tally.options.empty()) {
    html += section("Options", "Means for one battle.", table(option_sheet(rules, tally)));
    for (const std::string& remark : remarks_on_options(rules, tally))
      html += fmt::format("<p>{}</p>\n", escape_xml(remark));
  }
  std::string faults;
  for (const auto& [fault, times] : tally.faults)
    faults += fmt::format("<pre>{} ({} times)</pre>\n", escape_xml(fault), times);
  return faults.empty()
             ? html
             : html + section("Faults", "Each of these dropped a trigger or a cast.", faults);
}

std::string campaign_sections(const BalanceRun& run, const SweepPoint& point) {
  std::string html =
      section("Where runs ended", describe_endings(run, point), table(stage_sheet(run, point)));
  for (const auto& [place, tally] : point.tally.stages) {
    const Campaign::Stage& stage = run.campaign->stages[place];
    html += part(stage.name.empty() ? stage.id : stage.name,
                 fmt::format("Reached {} times.", tally.reached));
    if (!tally.carried.empty())
      html += section("Carried in", "What runs brought with them.",
                      table(spread_sheet("carried", tally.carried)));
    if (tally.battles.battles() > 0) html += battle_sections(*stage.rules, tally.battles);
  }
  return html;
}

}  // namespace

std::string to_html(const BalanceRun& run) {
  const std::string title = escape_xml(run.campaign->name);
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"/>"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>"
      "<title>{0}: balance</title><style>{1}</style></head><body>\n<h1>{0}</h1>\n",
      title, style);
  if (!run.partial.empty()) html += fmt::format("<p><b>Partial ({}).</b></p>\n", run.partial);
  if (run.is_sweep()) {
    const Sheet sweep = sweep_sheet(run);
    html += section(run.is_scenario ? "Share won" : "Share that came to an ending",
                    "For each setting, with a 95% interval where chance played a part.",
                    rate_chart(sweep) + table(sweep));
  }
  for (const SweepPoint& point : run.points) {
    const std::string setup = describe_setup(run, point);
    html += run.is_sweep() ? part(describe_settings(point), setup)
                           : fmt::format("<p class=\"note\">{}</p>\n", escape_xml(setup));
    html += run.is_scenario ? battle_sections(*run.campaign->stages.front().rules,
                                              point.tally.stages.at(0).battles)
                            : campaign_sections(run, point);
  }
  return html + "</body></html>\n";
}

}  // namespace gridstep::cli

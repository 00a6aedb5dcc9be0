// One page with no scripts and no links: the charts are inline SVG.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/balance/run.hpp"
#include "io/xml/xml.hpp"

namespace gridstep::cli {
namespace {

using ai::Figures;

constexpr std::string_view style = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2933; background: #fff;
       max-width: 920px; margin: 32px auto; padding: 0 16px }
h1 { margin-bottom: 0 } h2 { margin: 32px 0 4px } h3 { margin: 16px 0 4px; font-size: 15px }
p { margin: 4px 0 12px } .note { color: #616e7c }
svg { display: block; max-width: 100% }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 3px 8px; text-align: right; border-bottom: 1px solid #e4e7eb }
th:first-child { text-align: left } tbody th { font-weight: normal }
td { width: 11% } td div { height: 4px; background: #2a6fb0; margin-left: auto }
.map { display: inline-block; width: 440px; max-width: 100%; margin-right: 12px; vertical-align: top }
pre { white-space: pre-wrap }
)";

constexpr std::string_view outcome_colors[] = {"#2a6fb0", "#d9662b", "#9aa5b1"};
constexpr double chart_width = 900;

double real(std::int64_t count) { return static_cast<double>(count); }

std::string svg(double width, double height, std::string_view label, std::string_view body) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" viewBox="0 0 {0} {1:.0f}" role="img" )"
      R"(aria-label="{2}" font-size="13" font-family="sans-serif">{3}</svg>)"
      "\n",
      width, height, label, body);
}

std::string box(double x, double y, double width, double height, std::string_view color,
                std::string_view tip = {}) {
  return fmt::format(
      R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}">{}</rect>)", x, y,
      width, height, color, tip.empty() ? "" : fmt::format("<title>{}</title>", tip));
}

std::string label(double x, double y, std::string_view anchor, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="#3e4c59">{}</text>)", x,
                     y, anchor, text);
}

std::string outcome_chart(const ai::Tally& tally) {
  std::string body;
  double x = 0;
  for (int at = 0; at < 3; ++at) {
    const auto outcome = static_cast<Outcome>(at + 1);
    const std::string name = fmt::format("{} {}", word(outcome), tally.count(outcome));
    const double width = chart_width * real(tally.count(outcome)) / real(tally.battles());
    body += box(x, 0, width, 32, outcome_colors[at], name);
    body += box(at * 130, 56, 12, 12, outcome_colors[at]) + label(at * 130 + 18, 67, "start", name);
    x += width;
  }
  const auto [low, high] = tally.win_interval();
  body += box(low * chart_width, 38, std::max((high - low) * chart_width, 1.0), 4, "#1f2933");
  body +=
      box(390, 60, 24, 4, "#1f2933") + label(420, 67, "start", "95% interval for the share won");
  return svg(chart_width, 74, "Outcomes", body);
}

std::string length_chart(const ai::Tally& tally) {
  constexpr int most_bars = 40;
  constexpr double left = 56, top = 10, height = 160;
  const int first = tally.rounds.begin()->first, span = tally.rounds.rbegin()->first - first + 1;
  const int rounds_each = (span + most_bars - 1) / most_bars;
  std::vector<std::array<std::int64_t, 3>> bars((span + rounds_each - 1) / rounds_each);
  for (const auto& [round, counts] : tally.rounds)
    for (int at = 0; at < 3; ++at) bars[(round - first) / rounds_each][at] += counts[at];
  std::int64_t tallest = 1;
  for (const auto& bar : bars) tallest = std::max(tallest, bar[0] + bar[1] + bar[2]);

  const double pitch = std::min((chart_width - left) / real(std::ssize(bars)), 80.0);
  std::string body;
  for (const std::int64_t tick : {std::int64_t{0}, tallest / 2, tallest}) {
    const double y = top + height - height * real(tick) / real(tallest);
    body += box(left, y, chart_width - left, 1, "#e4e7eb") +
            label(left - 8, y + 4, "end", std::to_string(tick));
  }
  for (int bar = 0; bar < std::ssize(bars); ++bar) {
    const int round = first + bar * rounds_each;
    double y = top + height;
    for (int at = 0; at < 3; ++at) {
      const double part = height * real(bars[bar][at]) / real(tallest);
      body += box(
          left + bar * pitch + 1, y -= part, pitch - 2, part, outcome_colors[at],
          fmt::format("round {}: {} {}", round, word(static_cast<Outcome>(at + 1)), bars[bar][at]));
    }
    if (pitch > 36 || bar % 2 == 0)
      body += label(left + (bar + 0.5) * pitch, top + height + 18, "middle", std::to_string(round));
  }
  return svg(chart_width, top + height + 26, "Battles by their last round", body);
}

std::string table(const Sheet& sheet) {
  std::vector<double> most(sheet.columns.size(), 1e-9);
  for (const Sheet::Row& row : sheet.rows)
    for (std::size_t at = 0; at < most.size(); ++at) most[at] = std::max(most[at], row.means[at]);
  std::string html = fmt::format("<table><thead><tr><th>{}</th><th>{}</th></tr></thead><tbody>\n",
                                 sheet.title, fmt::join(sheet.columns, "</th><th>"));
  for (const Sheet::Row& row : sheet.rows) {
    html += fmt::format("<tr><th>{}</th>", escape_xml(row.name));
    for (std::size_t at = 0; at < most.size(); ++at)
      html += fmt::format(R"(<td>{:.2f}<div style="width:{:.0f}%"></div></td>)", row.means[at],
                          100 * row.means[at] / most[at]);
    html += "</tr>\n";
  }
  return html + "</tbody></table>\n";
}

std::string_view ground_color(const Terrain& terrain) {
  if ((terrain.blocks & Terrain::move) != 0) return "#52606d";
  return (terrain.blocks & Terrain::walk) != 0 ? "#b9d3e8" : "";
}

/// From pale yellow to dark red. The root keeps a few hot cells from washing out the rest.
std::string heat_color(double share) {
  const double heat = std::sqrt(share);
  return fmt::format("rgb({:.0f},{:.0f},{:.0f})", 255 - 105 * heat * heat, 236 - 226 * heat,
                     170 - 150 * std::sqrt(heat));
}

std::string heat_map(const BalanceRun& run, Figures::Kind kind, std::string_view title) {
  constexpr double width = 440;
  constexpr int legend_steps = 20;
  const Rules& rules = *run.rules;
  const Grid& grid = rules.grid;
  const double side = width / std::max({grid.width, grid.height, 8}), height = side * grid.height;
  std::string body =
      R"(<g shape-rendering="crispEdges">)" + box(0, 0, side * grid.width, height, "#f0f2f5");
  const auto ground = [&](int x, int y) {
    return ground_color(rules.terrains[rules.map[grid.index({x, y})]]);
  };
  for (int y = 0; y < grid.height; ++y)
    for (int x = 0, end = 0; x < grid.width; x = end) {
      while (end < grid.width && ground(end, y) == ground(x, y)) ++end;
      if (!ground(x, y).empty())
        body += box(x * side, y * side, (end - x) * side, side, ground(x, y));
    }
  std::int64_t most = 0;
  for (const auto& entry : run.tally.cells) most = std::max(most, entry.second[kind]);
  const double battles = real(run.tally.battles());
  for (const auto& [cell, figures] : run.tally.cells)
    if (figures[kind] > 0)
      body += box(cell.x * side, cell.y * side, side, side,
                  heat_color(real(figures[kind]) / real(most)),
                  fmt::format("{}: {:.3f}", to_string(cell), real(figures[kind]) / battles));
  for (int step = 0; step < legend_steps; ++step)
    body += box(16 + step * 8, height + 8, 8, 10, heat_color((step + 0.5) / legend_steps));
  body += "</g>" + label(0, height + 18, "start", "0") +
          label(24 + legend_steps * 8, height + 18, "start",
                fmt::format("{:.2f} a battle", real(most) / battles));
  return fmt::format(R"(<div class="map"><h3>{}</h3>{}</div>)", title,
                     svg(width, height + 24, title, body));
}

}  // namespace

std::string to_html(const BalanceRun& run) {
  const std::string title = escape_xml(run.rules->looks.name);
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"/>"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>"
      "<title>{0}: balance</title><style>{1}</style></head><body>\n<h1>{0}</h1>\n",
      title, style);
  const auto section = [&](std::string_view heading, std::string_view note,
                           const std::string& body) {
    html += fmt::format("<h2>{}</h2><p class=\"note\">{}</p>\n{}", heading, escape_xml(note), body);
  };
  html += fmt::format("<p class=\"note\">{}</p>\n", escape_xml(describe_setup(run)));
  section("Outcomes", describe_outcomes(run), outcome_chart(run.tally));
  section("Battles by their last round", describe_length(run), length_chart(run.tally));
  section("Board",
          "Grey cells block movement, and blue ones block walking, as the map is at the start.",
          heat_map(run, Figures::present, "Where units stood as a phase began") +
              heat_map(run, Figures::damage_taken, "Where hp was lost") +
              heat_map(run, Figures::deaths, "Where units died"));
  section("Units", "Means for one battle.", table(unit_sheet(run)));
  section("Abilities", "Means for one battle.", table(ability_sheet(run)));
  std::string faults;
  for (const auto& [fault, times] : run.tally.faults)
    faults += fmt::format("<pre>{} ({} times)</pre>\n", escape_xml(fault), times);
  if (!faults.empty()) section("Faults", "Each of these dropped a trigger or a cast.", faults);
  return html + "</body></html>\n";
}

}  // namespace gridstep::cli

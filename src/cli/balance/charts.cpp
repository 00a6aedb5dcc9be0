#include "cli/balance/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "io/xml/xml.hpp"

namespace gridstep::cli {
namespace {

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

std::string_view ground_color(const Terrain& terrain) {
  if ((terrain.blocks & Terrain::move) != 0) return "#52606d";
  return (terrain.blocks & Terrain::walk) != 0 ? "#b9d3e8" : "#f0f2f5";
}

/// From pale yellow to dark red. The root keeps a few hot cells from washing out the rest.
std::string heat_color(double share) {
  const double heat = std::sqrt(share);
  return fmt::format("rgb({:.0f},{:.0f},{:.0f})", 255 - 105 * heat * heat, 236 - 226 * heat,
                     170 - 150 * std::sqrt(heat));
}

/// Where a map's cells are drawn.
class MapPicture {
 public:
  MapPicture(const Rules& rules, double most_width)
      : grid_(rules.grid), isometric_(rules.view == MapView::isometric && !grid_.hexagonal()) {
    const Grid& grid = grid_;
    constexpr double fewest_across = 8;
    const double along = grid.hexagonal() ? std::numbers::sqrt3 / 2 : 1;
    across_ = grid.hexagonal() && grid.staggers_columns() ? along : 1;
    down_ = grid.hexagonal() && !grid.staggers_columns() ? along : 1;
    side_ = most_width / std::max({grid.width * across_ + overhang(),
                                   grid.height * down_ + overhang(), fewest_across});
    if (isometric_) side_ = most_width / std::max<double>(grid.width + grid.height, fewest_across);
  }

  double height() const {
    if (isometric_) return side_ * (grid_.width + grid_.height) / 2;
    return side_ * (grid_.height * down_ + overhang());
  }

  /// So many cells of a row, from that one on.
  std::string cells(Cell first, int count, std::string_view color,
                    std::string_view tip = {}) const {
    if (!grid_.hexagonal() && !isometric_)
      return box(first.x * side_, first.y * side_, count * side_, side_, color, tip);
    std::string outline;
    for (int x = first.x; x < first.x + count; ++x)
      outline += isometric_ ? diamond({x, first.y}) : hexagon({x, first.y});
    return fmt::format(R"(<path d="{}" fill="{}">{}</path>)", outline, color,
                       tip.empty() ? "" : fmt::format("<title>{}</title>", tip));
  }

 private:
  double overhang() const { return grid_.hexagonal() ? 0.5 : 0; }

  /// Heights are left out, so that no cell hides another.
  std::string diamond(Cell cell) const {
    return fmt::format("M{0:.1f} {1:.1f}l{2:.1f} {3:.1f}l-{2:.1f} {3:.1f}l-{2:.1f} -{3:.1f}Z",
                       side_ * (cell.x - cell.y + grid_.height), side_ * (cell.x + cell.y) / 2,
                       side_, side_ / 2);
  }

  std::string hexagon(Cell cell) const {
    const bool columns = grid_.staggers_columns();
    const bool odd = grid_.tiling == Tiling::odd_columns || grid_.tiling == Tiling::odd_rows;
    const double shift = ((columns ? cell.x : cell.y) % 2 == 1) == odd ? 0.5 : 0;
    const double radius = 1 / std::numbers::sqrt3;
    const double x = cell.x * across_ + (columns ? radius : 0.5 + shift);
    const double y = cell.y * down_ + (columns ? 0.5 + shift : radius);
    std::string outline;
    for (int corner = 0; corner < 6; ++corner) {
      const double angle = (corner + (columns ? 0 : 0.5)) * std::numbers::pi / 3;
      outline += fmt::format("{}{:.1f} {:.1f}", corner == 0 ? 'M' : 'L',
                             side_ * (x + radius * std::cos(angle)),
                             side_ * (y + radius * std::sin(angle)));
    }
    return outline + 'Z';
  }

  Grid grid_;
  bool isometric_;
  double across_ = 1;  ///< From one column to the next, in cells.
  double down_ = 1;
  double side_ = 1;
};

}  // namespace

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
  if (!tally.is_certain()) {
    const auto [low, high] = tally.win_interval();
    body += box(low * chart_width, 38, std::max((high - low) * chart_width, 1.0), 4, "#1f2933");
    body +=
        box(390, 60, 24, 4, "#1f2933") + label(420, 67, "start", "95% interval for the share won");
  }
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

std::string rate_chart(const Sheet& sweep) {
  constexpr double left = 240, right = 24, pitch = 26;
  const double height = pitch * real(std::ssize(sweep.rows));
  const auto x_of = [&](double percent) {
    return left + (chart_width - left - right) * percent / 100;
  };
  std::string body;
  for (const int tick : {0, 25, 50, 75, 100})
    body += box(x_of(tick), 0, 1, height, "#e4e7eb") +
            label(x_of(tick), height + 16, "middle", fmt::format("{}%", tick));
  double y = pitch / 2;
  for (const Sheet::SheetRow& row : sweep.rows) {
    const double rate = row.figures[0], low = row.figures[1], high = row.figures[2];
    body += label(left - 14, y + 4, "end", escape_xml(row.name));
    std::string tip = fmt::format("{:.1f}%", rate);
    if (!std::isnan(low)) {
      body += box(x_of(low), y - 1.5, x_of(high) - x_of(low), 3, "#1f2933");
      tip += fmt::format(" ({:.1f}% to {:.1f}%)", low, high);
    }
    body += box(x_of(rate) - 5, y - 5, 10, 10, outcome_colors[0], tip);
    y += pitch;
  }
  return svg(chart_width, height + 24, "The rate for each setting", body);
}

std::string heat_map(const Rules& rules, const ai::Tally& tally, ai::Figures::Kind kind,
                     std::string_view title) {
  constexpr double width = 440;
  constexpr int legend_steps = 20;
  const Grid& grid = rules.grid;
  const MapPicture picture(rules, width);
  const double height = picture.height();
  std::string body = grid.hexagonal() || rules.view == MapView::isometric
                         ? "<g>"
                         : R"(<g shape-rendering="crispEdges">)";
  const auto ground = [&](int x, int y) {
    return ground_color(rules.terrains[rules.map[grid.index({x, y})]]);
  };
  for (int y = 0; y < grid.height; ++y)
    for (int x = 0, end = 0; x < grid.width; x = end) {
      while (end < grid.width && ground(end, y) == ground(x, y)) ++end;
      body += picture.cells({x, y}, end - x, ground(x, y));
    }
  std::int64_t most = 0;
  for (const auto& entry : tally.cells) most = std::max(most, entry.second[kind]);
  const double battles = real(tally.battles());
  for (const auto& [cell, figures] : tally.cells)
    if (figures[kind] > 0)
      body +=
          picture.cells(cell, 1, heat_color(real(figures[kind]) / real(most)),
                        fmt::format("{}: {:.3f}", to_string(cell), real(figures[kind]) / battles));
  for (int step = 0; step < legend_steps; ++step)
    body += box(16 + step * 8, height + 8, 8, 10, heat_color((step + 0.5) / legend_steps));
  body += "</g>" + label(0, height + 18, "start", "0") +
          label(24 + legend_steps * 8, height + 18, "start",
                fmt::format("{:.2f} a battle", real(most) / battles));
  return fmt::format(R"(<div class="map"><h3>{}</h3>{}</div>)", title,
                     svg(width, height + 24, title, body));
}

}  // namespace gridstep::cli

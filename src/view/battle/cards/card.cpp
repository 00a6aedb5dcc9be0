#include "view/battle/cards/card.hpp"

#include <algorithm>

namespace gridstep::view {
namespace {

constexpr float row_gap = 2;
constexpr float top_margin = 8;
constexpr float most_lines = 6;

struct PlacedRow {
  const CardRow* row;
  Rect icon;
  Rect text;
  Rect note;
  Rect all;
  TextStyle style;
};

PlacedRow place(Ui& ui, const CardRow& row, Rect line) {
  const TextStyle style{row.font};
  const float height = line.h = ui.line_height(style);
  PlacedRow placed{.row = &row, .all = line};
  if (!row.chart.empty() || row.gauge) {
    placed.all.h = ui.size(row.gauge ? "portrait.size" : "chart.height") + (row.gauge ? 3 : 0);
    return placed;
  }
  if (row.icon) {
    const float side = row.font == "strong" ? height + 5 : height;
    placed.icon = line.cut_left(side, 6).centred(side, side);
  }
  if (!row.note.empty()) {
    placed.note = line.cut_right(std::min(ui.text_width(row.note, {"caption"}), line.w * 0.7F), 4);
  }
  const bool shrinks = row.half || row.font == "strong";
  placed.style = shrinks ? ui.fitted(row.text, line.w, style) : style;
  placed.style.color = ui.color(row.color);
  if (!row.half)
    line.h =
        std::clamp(ui.text_height(row.text, line.w, placed.style), height, most_lines * height);
  placed.text = line;
  placed.all.h = line.h + (row.font == "strong" ? 3 : 0);
  return placed;
}

/// Where the bars are too narrow for words, only the ends and the tallest have any.
void draw_chart(Ui& ui, Rect room, const std::vector<ChartBar>& bars) {
  const TextStyle style{
      .font = "tiny", .color = ui.color("dim"), .align = Align::centre, .zoom = 0.92F};
  const float line = ui.line_height(style);
  const float label_width = ui.size("chart.label");
  const float width = std::min(1.4F * label_width, room.w / static_cast<float>(bars.size()));
  const Rect whole = room;
  const ChartBar& tallest = *std::ranges::max_element(bars, {}, &ChartBar::share);
  for (const ChartBar& bar : bars) {
    Rect column = room.cut_left(width);
    ui.tooltip(column, bar.label + ": " + bar.figure);
    const Rect foot = column.cut_bottom(line);
    const float height = std::max(1.F, (column.h - line) * bar.share / tallest.share);
    const Rect drawn = column.cut_bottom(height).inset(std::min(3.F, width / 8), 0);
    ui.fill(drawn, ui.color(bar.color), 1);
    const auto write = [&](Rect at, const std::string& text, const TextStyle& ink) {
      ui.label(at.centred(std::max(width, label_width), line).kept_in(whole), text, ink);
    };
    const bool roomy = width >= label_width * 0.8F;
    if (roomy || &bar == &bars.front() || &bar == &bars.back()) write(foot, bar.label, style);
    TextStyle bright = style;
    bright.color.reset();
    if (roomy || &bar == &tallest) write(column.cut_bottom(line), bar.figure, bright);
  }
}

void draw_portrait_row(Ui& ui, Rect room, const CardRow& row) {
  const Color color = row.icon_style.team.value_or(ui.color("edge"));
  room = room.cut_top(ui.size("portrait.size"));
  const Rect frame = room.cut_left(room.h, 8);
  ui.fill(frame, color.darker(0.62F), ui.size("radius"));
  ui.sprites().draw(row.icon, frame.inset(1), row.icon_style);
  ui.outline(frame, color, 2, ui.size("radius"));
  const Rect gauge = room.cut_bottom(7, 2);
  if (row.gauge >= 0) ui.bar(gauge, row.gauge.value_or(0), color.lighter(0.25F));
  const Rect name = room.cut_top(room.h * 0.55F);
  ui.label(name, row.text, ui.fitted(row.text, name.w, {"strong"}));
  ui.label(room.cut_right(ui.text_width(row.note, {"caption"}), 4), row.note, {"caption"});
  ui.label(room, row.subtitle, {"tiny", ui.color("dim")});
}

/// As many as fit.
std::vector<PlacedRow> place_rows(Ui& ui, Rect inside, const CardRows& rows) {
  const float half = (inside.w - 14) / 2;
  std::vector<PlacedRow> fitted;
  float bottom = inside.y - row_gap;
  for (const CardRow& row : rows) {
    Rect line{inside.x, bottom + row_gap, row.half ? half : inside.w, 0};
    if (row.half && !fitted.empty() && fitted.back().row->half && fitted.back().all.x == inside.x) {
      line = {inside.right() - half, fitted.back().all.y, half, 0};
    }
    const PlacedRow placed = place(ui, row, line);
    if (placed.all.bottom() > inside.bottom()) break;
    bottom = placed.all.bottom();
    fitted.push_back(placed);
  }
  return fitted;
}

}  // namespace

float card_height(Ui& ui, float width, const CardRows& rows) {
  const Rect inside{0, 0, width - 2 * ui.size("padding"), ui.bounds().h};
  const std::vector<PlacedRow> fitted = place_rows(ui, inside, rows);
  return fitted.empty() ? 0 : fitted.back().all.bottom() + 2 * top_margin + 1;
}

void draw_card(Ui& ui, Rect& room, const CardRows& rows) {
  const Rect inside = room.inset(ui.size("padding"), top_margin);
  std::vector<PlacedRow> fitted = place_rows(ui, inside, rows);
  if (fitted.empty()) return;

  CardRow rest{.color = "dim"};
  if (fitted.size() < rows.size() && fitted.size() > 1) {
    const float top = fitted.back().all.y;
    while (fitted.back().all.y == top && fitted.size() > 1) fitted.pop_back();
    rest.text = ui.say("card.more", {{"count", std::ssize(rows) - std::ssize(fitted)}});
    fitted.push_back(place(ui, rest, {inside.x, top, inside.w, 0}));
  }

  ui.solid_panel(room.cut_top(fitted.back().all.bottom() + top_margin - room.y, ui.size("gap")));
  for (const PlacedRow& placed : fitted) {
    const CardRow& row = *placed.row;
    if (row.gauge) {
      draw_portrait_row(ui, placed.all, row);
      continue;
    }
    if (!row.chart.empty()) draw_chart(ui, placed.all, row.chart);
    ui.sprites().draw(row.icon, placed.icon, row.icon_style);
    ui.sprites().draw(row.over_icon, placed.icon, row.icon_style);
    ui.paragraph(placed.text, row.text, placed.style);
    ui.label(placed.note, row.note, {.font = "caption", .align = Align::right});
    if (!row.tip.empty()) ui.tooltip(placed.all, row.tip);
  }
}

}  // namespace gridstep::view

#include "view/battle/cards/card.hpp"

#include <algorithm>
#include <cmath>

namespace gridstep::view {
namespace {

constexpr float row_gap = 2;
constexpr float top_margin = 8;
constexpr float scroll_step = 32;  // As far as a finger moves for one turn of the wheel.
constexpr float pager_height = 30;
constexpr float bar_width = 4;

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
  if (!row.half) line.h = std::max(ui.text_height(row.text, line.w, placed.style), height);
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
  ui.fill(frame, ui.as_ground(color, 0.62F), ui.size("radius"));
  ui.sprites().draw(row.icon, frame.inset(1), row.icon_style);
  ui.outline(frame, color, 2, ui.size("radius"));
  const Rect gauge = room.cut_bottom(7, 2);
  if (row.gauge >= 0) ui.bar(gauge, row.gauge.value_or(0), color.lighter(0.25F));
  const Rect name = room.cut_top(room.h * 0.55F);
  ui.label(name, row.text, ui.fitted(row.text, name.w, {"strong"}));
  ui.label(room.cut_right(ui.text_width(row.note, {"caption"}), 4), row.note, {"caption"});
  ui.label(room, row.subtitle, {"tiny", ui.color("dim")});
}

/// Down from the top of `room`, however far that takes them.
std::vector<PlacedRow> place_rows(Ui& ui, Rect room, const CardRows& rows) {
  const Rect inside{room.x + ui.size("padding"), room.y + top_margin,
                    room.w - 2 * ui.size("padding"), 0};
  const float half = (inside.w - 14) / 2;
  std::vector<PlacedRow> fitted;
  float bottom = inside.y - row_gap;
  for (const CardRow& row : rows) {
    Rect line{inside.x, bottom + row_gap, row.half ? half : inside.w, 0};
    if (row.half && !fitted.empty() && fitted.back().row->half && fitted.back().all.x == inside.x) {
      line = {inside.right() - half, fitted.back().all.y, half, 0};
    }
    const PlacedRow placed = place(ui, row, line);
    bottom = placed.all.bottom();
    fitted.push_back(placed);
  }
  return fitted;
}

/// Returns the top of the next.
float draw_whole_card(Ui& ui, Rect room, const CardRows& rows) {
  const std::vector<PlacedRow> fitted = place_rows(ui, room, rows);
  if (fitted.empty()) return room.y;
  room.h = fitted.back().all.bottom() + top_margin - room.y;
  ui.solid_panel(room);
  for (const PlacedRow& placed : fitted) {
    if (!placed.all.overlaps(ui.clip())) continue;
    const CardRow& row = *placed.row;
    if (row.gauge) {
      draw_portrait_row(ui, placed.all, row);
      continue;
    }
    if (!row.chart.empty()) draw_chart(ui, placed.all, row.chart);
    ui.icon(row.icon, placed.icon, row.icon_style, ui.color("text"));
    ui.sprites().draw(row.over_icon, placed.icon, row.icon_style);
    ui.paragraph(placed.text, row.text, placed.style);
    ui.label(placed.note, row.note, {.font = "caption", .align = Align::right});
    if (!row.tip.empty()) ui.tooltip(placed.all, row.tip);
  }
  return room.bottom() + ui.size("gap");
}

/// Takes all of `room`, for cards that are `height` tall together.
void draw_scrolling(Ui& ui, Rect room, std::span<const CardRows> cards, float height) {
  // Other cards begin at the top again.
  std::string key;
  for (const CardRows& rows : cards) key += rows.empty() ? "\n" : rows.front().text + '\n';
  int& scroll = ui.kept_scroll(key);

  const Rect whole = room;
  const Rect pager = room.h >= 3 * pager_height ? room.cut_bottom(pager_height, row_gap) : Rect{};
  const int most = static_cast<int>(std::ceil((height - room.h) / scroll_step));
  ui.scroll_area(whole, scroll, most);
  const float hidden = std::min(static_cast<float>(scroll) * scroll_step, height - room.h);
  {
    const Ui::Clip clipped(ui, room);
    Rect next = room.moved({0, -hidden});
    for (const CardRows& rows : cards) next.y = draw_whole_card(ui, next, rows);
  }
  ui.scroll_bar(Rect(room).cut_right(bar_width), static_cast<int>(hidden), static_cast<int>(room.h),
                static_cast<int>(height));
  if (pager.h == 0) return;
  const int page = std::max(1, static_cast<int>(room.h / scroll_step) - 1);
  const int after = scroll == most ? 0 : scroll + page;
  ui.button(pager, {.label = ui.say(scroll == most ? "card.to_top" : "card.read_on"),
                    .on_press = [&scroll, after] { scroll = after; },
                    .focusable = false});
}

}  // namespace

float card_height(Ui& ui, float width, const CardRows& rows) {
  const std::vector<PlacedRow> fitted = place_rows(ui, {0, 0, width, 0}, rows);
  return fitted.empty() ? 0 : fitted.back().all.bottom() + top_margin + 1;
}

void draw_cards(Ui& ui, Rect& room, std::span<const CardRows> cards) {
  const float gap = ui.size("gap");
  float height = -gap;
  for (const CardRows& rows : cards) {
    if (!rows.empty()) height += card_height(ui, room.w, rows) - 1 + gap;
  }
  if (height <= 0 || room.h < std::min(height, scroll_step)) return;
  Rect taken = room.cut_top(std::min(height, room.h), gap);
  if (height > taken.h + 1) return draw_scrolling(ui, taken, cards, height);
  for (const CardRows& rows : cards) taken.y = draw_whole_card(ui, taken, rows);
}

}  // namespace gridstep::view

#include "view/battle/bar.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

constexpr std::string_view numbered = "ability_";

void draw_icon(Ui& ui, Rect rect, const BarEntry& entry) {
  SpriteStyle style = entry.icon_style;
  style.tint = style.tint.faded(entry.enabled ? 1 : 0.35F);
  ui.sprites().draw(entry.icon, rect, style);
  if (entry.cooldown > 0) {
    ui.label(rect.inset(-8), std::to_string(entry.cooldown),
             {"heading", ui.color("warning"), Align::centre, true});
  }
}

/// A narrow entry has its name under its icon, and leaves the rest to its tooltip.
void draw_contents(Ui& ui, Rect rect, const BarEntry& entry) {
  const Color ink = ui.color(entry.enabled ? "text" : "dim");
  if (rect.w < ui.size("action.narrowest")) {
    Rect text = rect.inset(3, 3);
    const TextStyle style = ui.fitted(entry.name, text.w, {"key", ink, Align::centre});
    const float lines = ui.text_width(entry.name, style) > text.w ? 2 : 1;
    const Rect name = text.cut_bottom(lines * ui.line_height(style) + 1);
    draw_icon(ui, text.centred(text.h, text.h), entry);
    ui.paragraph(name, entry.name, style);
    return;
  }
  Rect text = rect.inset(6, 4);
  draw_icon(ui, text.cut_left(38, 6).moved({1, 3}).centred(36, 36), entry);
  const Rect name = entry.detail.empty() ? text : text.cut_top(text.h * 0.55F).moved({0, 3});
  ui.label(name, entry.name, ui.fitted(entry.name, text.w, {"strong", ink}));
  const TextStyle style{"tiny", ui.color(entry.enabled ? "dim" : "warning")};
  ui.label(text.moved({0, -2}), entry.detail, ui.fitted(entry.detail, text.w, style));
}

/// Says whether the pointer is on it.
bool draw_entry(Ui& ui, Rect rect, const BarEntry& entry) {
  const bool hovered = ui.hotspot({rect, entry.name, entry.on_press});
  const float radius = ui.size("radius");
  const Color face = ui.color(entry.selected ? "selected" : "button");
  ui.fill(rect, face.lighter(hovered ? 0.1F : 0).faded(entry.enabled ? 1 : 0.45F), radius);
  if (entry.selected) ui.outline(rect, ui.color("accent"), 2, radius);
  std::string tip = entry.name;
  append(tip, entry.detail, " · ");
  append(tip, entry.tip, "\n");
  ui.tooltip(rect, tip);
  draw_contents(ui, rect, entry);
  if (!entry.badge.empty()) ui.icon(entry.badge, {rect.right() - 19, rect.y + 3, 16, 16});
  Rect corner{rect.x, rect.y - 3, 17, 18};
  ui.key_cap(corner, entry.key);
  return hovered;
}

}  // namespace

std::optional<int> Bar::draw(Ui& ui, Rect room, const std::vector<BarEntry>& entries) {
  if (entries.empty()) return std::nullopt;
  const float gap = ui.size("gap");
  const float least = ui.size("action.least") + gap;
  const int count = static_cast<int>(entries.size());
  int shown = count;
  if (static_cast<float>(count) * least > room.w + gap) {
    const Rect left = room.cut_left(28, gap);
    const Rect right = room.cut_right(28, gap);
    shown = std::max(1, static_cast<int>((room.w + gap) / least));
    ui.button(left, {.on_press = [this, shown] { first_ -= shown; },
                     .icon = "left",
                     .action = "previous_page",
                     .enabled = first_ > 0});
    ui.button(right, {.on_press = [this, shown] { first_ += shown; },
                      .icon = "right",
                      .action = "next_page",
                      .enabled = first_ + shown < count});
  }
  const auto selected = static_cast<int>(
      std::find_if(entries.begin(), entries.end(), [](const auto& one) { return one.selected; }) -
      entries.begin());
  if (std::exchange(selected_, selected) != selected && selected < count)
    first_ = std::clamp(first_, selected - shown + 1, selected);
  first_ = std::clamp(first_, 0, count - shown);

  const float width =
      std::min(ui.size("action.width"), (room.w + gap) / static_cast<float>(shown) - gap);
  std::optional<int> hovered;
  for (int place = first_; place < first_ + shown; ++place) {
    if (draw_entry(ui, room.cut_left(width, gap), entries[place])) hovered = place;
  }
  return hovered;
}

std::string numbered_action(std::size_t place) {
  return std::string(numbered) + std::to_string(place + 1);
}

std::optional<std::size_t> place_of_action(std::string_view action) {
  if (!action.starts_with(numbered)) return std::nullopt;
  const int number = parse_int(action.substr(numbered.size())).value_or(0);
  if (number < 1) return std::nullopt;
  return number - 1;
}

}  // namespace gridstep::view

#include "view/battle/bar.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/words.hpp"
#include "view/kit/fitting.hpp"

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
void draw_contents(Ui& ui, Rect rect, const BarEntry& entry, Color ink) {
  if (rect.w < ui.size("action.narrowest")) {
    Rect text = rect.inset(3, 3);
    const TextStyle style =
        fitted_to(ui, text.inset(0, text.h / 6), entry.name, {"key", ink, Align::centre});
    const Rect name =
        text.cut_bottom(std::min(text.h, ui.text_height(entry.name, text.w, style) + 1));
    const float side = std::min(text.h, text.w * 0.6F);
    draw_icon(ui, text.centred(side, side), entry);
    ui.paragraph(name, entry.name, style);
    return;
  }
  Rect text = rect.inset(6, 2);
  TextStyle name{"strong", ink};
  TextStyle detail{"tiny", entry.enabled ? ui.dimmed(ink) : ui.color("warning")};
  // The name is fitted first, and the detail to what that leaves.
  const auto lay_out = [&](Rect room) {
    const float most = entry.detail.empty() ? room.h : room.h - ui.line_height({"tiny"});
    name = fitted_to(ui, room.centred(room.w, most), entry.name, {name.font, name.color});
    const float top = ui.text_height(entry.name, room.w, name);
    room.cut_top(top);
    detail = fitted_to(ui, room, entry.detail, {detail.font, detail.color});
    return std::pair(top, ui.text_height(entry.detail, room.w, detail));
  };
  // The icon makes way for words that would not fit beside it.
  Rect beside = text;
  const Rect icon = beside.cut_left(38, 6).moved({1, 3}).centred(36, 36);
  if (const auto [top, foot] = lay_out(beside); top + foot <= text.h) {
    draw_icon(ui, icon, entry);
    text = beside;
  } else {
    text.cut_left(13);
  }
  const auto [top, foot] = lay_out(text);
  text = text.centred(text.w, std::min(text.h, top + foot + 3));
  ui.paragraph(text.cut_top(top, std::clamp(text.h - top - foot, 0.F, 3.F)), entry.name, name);
  ui.paragraph(text, entry.detail, detail);
}

/// Says whether the pointer is on it.
bool draw_entry(Ui& ui, Rect rect, const BarEntry& entry) {
  const bool hovered = ui.hotspot({rect, entry.name, entry.on_press});
  const Color ink = ui.button_face(
      rect, {.in_hand = hovered, .enabled = entry.enabled, .selected = entry.selected});
  std::string tip = entry.name;
  append(tip, entry.detail, " · ");
  append(tip, entry.tip, "\n");
  ui.tooltip(rect, tip);
  draw_contents(ui, rect, entry, entry.enabled ? ink : ui.dimmed(ink));
  if (!entry.badge.empty()) ui.icon(entry.badge, {rect.right() - 19, rect.y + 3, 16, 16});
  Rect corner{rect.x, rect.y - 3, 17, 18};
  ui.key_cap(corner, entry.key);
  return hovered;
}

}  // namespace

Pager::Page Pager::turn(Ui& ui, Rect& room, int count, int selected, float narrowest,
                        float widest) {
  const float gap = ui.size("gap");
  const float least = narrowest + gap;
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
  if (std::exchange(selected_, selected) != selected && selected < count)
    first_ = std::clamp(first_, selected - shown + 1, selected);
  first_ = std::clamp(first_, 0, count - shown);
  return {first_, first_ + shown,
          std::min(widest, (room.w + gap) / static_cast<float>(shown) - gap)};
}

std::optional<int> Bar::draw(Ui& ui, Rect room, const std::vector<BarEntry>& entries) {
  if (entries.empty()) return std::nullopt;
  const auto selected = std::ranges::find(entries, true, &BarEntry::selected) - entries.begin();
  const Pager::Page page =
      pager_.turn(ui, room, static_cast<int>(entries.size()), static_cast<int>(selected),
                  ui.size("action.least"), ui.size("action.width"));
  std::optional<int> hovered;
  for (int place = page.first; place < page.end; ++place) {
    if (draw_entry(ui, room.cut_left(page.width, ui.size("gap")), entries[place])) hovered = place;
  }
  return hovered;
}

void draw_history_buttons(Ui& ui, Rect& room, const Hud& hud, const Playback& playback) {
  for (const char* action : {"undo", "redo"}) {
    const Tool* const tool = hud.tool(action);
    if (tool == nullptr) continue;
    std::string tip = ui.tip_for(action);
    if (tool->action == "undo" && playback.upcoming().undo == Refusal::undo_banned)
      append(tip, say_refusal(ui.skin(), playback.rules(), Refusal::undo_banned), "\n");
    ui.button(room.cut_left(42, ui.size("gap")), {.on_press = tool->run,
                                                  .icon = tool->icon,
                                                  .action = action,
                                                  .tip = tip,
                                                  .enabled = tool->enabled()});
  }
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

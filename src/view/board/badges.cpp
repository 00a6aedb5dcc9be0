#include "view/board/badges.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

TextStyle plate_text(const Plate& plate, float height) {
  return {.font = "key",
          .color = plate.color.lighter(0.45F),
          .align = Align::centre,
          .zoom = std::max(0.85F, height / 14.5F)};
}

}  // namespace

Sprite icon_of(Painter& painter, const Rules& rules, const Badge& badge) {
  if (badge.icon.empty()) return {};
  return painter.sprites().find("icons", std::initializer_list<std::string_view>{badge.icon},
                                folder_of(rules, badge.where));
}

Color color_of(const Painter& painter, const Badge& badge) {
  return parse_color(badge.color).value_or(painter.color("badge"));
}

std::optional<BadgeReading> hp_badge(const Query& battle, UnitId unit) {
  for (const BadgeReading& reading : battle.badges(unit))
    if (reading.badge->replaces == Badge::Replaces::hp) return reading;
  return std::nullopt;
}

Plate plate_of(Painter& painter, const Rules& rules, const BadgeReading& reading) {
  return {icon_of(painter, rules, *reading.badge),
          reading.badge->value ? std::to_string(reading.value) : "",
          color_of(painter, *reading.badge)};
}

float plate_height(float cell_size) { return std::clamp(cell_size * 0.27F, 12.F, 22.F); }

float plate_width(Painter& painter, const Plate& plate, float height) {
  if (plate.text.empty()) return height;
  const float text = painter.text_width(plate.text, plate_text(plate, height));
  return plate.icon ? height + text + 3 : std::max(height, text + 6);
}

void draw_plate(Painter& painter, Rect box, const Plate& plate) {
  const float radius = std::min(box.h / 3, painter.size("radius"));
  painter.fill(box, painter.color("chip"), radius);
  painter.outline(box, plate.color.faded(0.8F), 1, radius);
  if (plate.icon) {
    painter.sprites().draw(plate.icon, box.cut_left(box.h).inset(1.5F), {.team = plate.team});
    box = box.moved({-1.5F, 0});
  }
  if (!plate.text.empty()) painter.label(box.inset(-2, 0), plate.text, plate_text(plate, box.h));
}

void draw_badge_bar(Painter& painter, const Rules& rules, const BadgeReading& reading, Rect& room,
                    float cell_size) {
  const bool detailed = cell_size >= smallest_detailed_cell;
  const Sprite icon = detailed ? icon_of(painter, rules, *reading.badge) : Sprite();
  const float height = std::clamp(cell_size * 0.11F, 4.F, 9.F);
  const Color color = color_of(painter, *reading.badge);
  Rect row = room.cut_bottom(icon ? plate_height(cell_size) * 0.85F : height);
  if (icon) draw_plate(painter, row.cut_left(row.h, -1), {.icon = icon, .color = color});
  const Rect trough = row.centred(row.w, height);
  painter.fill(trough, painter.color("health.trough"), std::min(2.F, painter.size("radius")));
  Rect bar = trough.inset(detailed ? 1.5F : 1);
  painter.fill(bar, painter.color("health.empty"));
  const auto most = static_cast<float>(std::max(1, reading.most.value_or(1)));
  bar.w *= std::clamp(static_cast<float>(reading.value) / most, 0.F, 1.F);
  painter.fill(bar, color);
}

}  // namespace gridstep::view

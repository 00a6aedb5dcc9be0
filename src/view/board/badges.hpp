#pragma once

#include <optional>
#include <string>

#include "gridstep/sim/query.hpp"
#include "view/kit/painter.hpp"

// An author's `<badge>`: a number on a small plate, or a bar.
namespace gridstep::view {

/// On a smaller cell, numbers and icons would hide the figure.
inline constexpr float smallest_detailed_cell = 30;

/// None, if it names none.
Sprite icon_of(Painter& painter, const Rules& rules, const Badge& badge);
Color color_of(const Painter& painter, const Badge& badge);
/// The one that stands in the place of a unit's hp, if any does.
std::optional<BadgeReading> hp_badge(const Query& battle, UnitId unit);

/// An icon and then a number, either of which may be left out.
struct Plate {
  Sprite icon;
  std::string text;
  Color color;
  std::optional<Color> team;  ///< For an icon that is a unit's picture.
};
Plate plate_of(Painter& painter, const Rules& rules, const BadgeReading& reading);
/// For a cell of that size.
float plate_height(float cell_size);
float plate_width(Painter& painter, const Plate& plate, float height);
void draw_plate(Painter& painter, Rect box, const Plate& plate);

/// Draws a badge that has a `max` along the foot of `room`, and cuts that off.
void draw_badge_bar(Painter& painter, const Rules& rules, const BadgeReading& reading, Rect& room,
                    float cell_size);

}  // namespace gridstep::view

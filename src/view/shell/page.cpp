#include "view/shell/page.hpp"

#include "view/battle/art.hpp"

namespace gridstep::view {
namespace {

constexpr float margin = 20;
constexpr float heading_height = 34;
constexpr float under_heading = 12;

}  // namespace

void Page::input(const Input& input) {
  if (!input.cancels()) return;
  app_.play_sound("cancel");
  app_.pop();
}

Rect Page::draw_frame(Ui& ui, float width, float height, const std::string& heading) {
  static_assert(frame_height == 2 * margin + heading_height + under_heading);
  ui.veil();
  const Rect most = ui.bounds().inset(margin);
  Rect box = most.centred(std::min(width, most.w), std::min(height, most.h));
  ui.solid_panel(box);
  box = box.inset(margin);
  Rect top = box.cut_top(heading_height, under_heading);
  top.cut_right(ui.size("back.width"), margin);
  ui.label(top, heading, {"heading"});
  return box;
}

void Page::draw_back_button(Ui& ui, Rect inside) {
  const float width = ui.size("back.width");
  ui.button(
      {inside.right() - width, inside.y - heading_height - under_heading, width, heading_height},
      {.label = ui.say("action.cancel"),
       .on_press = [this] { app_.pop(); },
       .action = "cancel",
       .focusable = false});
}

void ScrollingText::draw(Ui& ui, Rect room, std::string_view text, const TextStyle& style) {
  const float line = ui.line_height(style);
  const int shown = static_cast<int>((room.h + 0.5F) / line);
  room.h = static_cast<float>(shown) * line;
  const bool too_long = ui.text_height(text, room.w, style) > room.h + 0.5F;
  const Rect track = too_long ? room.cut_right(4, 10) : Rect{};
  const float height = ui.text_height(text, room.w, style);
  const auto lines = static_cast<int>(std::lround(height / line));
  ui.scroll_area(room, first_line_, lines - shown);
  ui.scroll_bar(track, first_line_, shown, lines);
  const Canvas::Clip clipped(ui, room);
  ui.paragraph({room.x, room.y - static_cast<float>(first_line_) * line, room.w, height + 1}, text,
               style);
}

void draw_title_art(Ui& ui) {
  ui.sprites().draw(ui.sprites().named("title"), ui.bounds(), {.cover = true});
}

void draw_map(Ui& ui, Rect room, const Query& battle) {
  const Rules& rules = battle.rules();
  const auto across = static_cast<float>(rules.grid.width);
  const auto down = static_cast<float>(rules.grid.height);
  const float fit = std::min({room.w / across, room.h / down, ui.size("cell.usual")});
  const float side = ui.units(static_cast<int>(fit * ui.scale()));
  if (side < ui.size("cell.smallest_preview")) return;
  Rect map = room.centred(side * across, side * down);
  map.x = ui.units(ui.pixels(map.x));
  map.y = ui.units(ui.pixels(map.y));
  const auto square = [&](Cell cell) {
    return Rect{map.x + side * static_cast<float>(cell.x),
                map.y + side * static_cast<float>(cell.y), side, side};
  };

  ui.outline(map.inset(-3), ui.color("edge"), 3, 4);
  std::vector<Tinted> terrains;
  for (const TerrainId id : rules.terrains.ids()) terrains.push_back(terrain_art(ui, rules, id));
  for (int index = 0; index < rules.grid.area(); ++index) {
    const Tinted& art = terrains[battle.state().tiles[index].terrain.index];
    ui.sprites().draw(art.sprite, square(rules.grid.cell(index)), {.tint = art.tint});
  }
  for (const UnitId id : battle.state().units.ids()) {
    if (!battle.alive(id)) continue;
    const Unit& unit = battle.unit(id);
    const Rect place = square(unit.cell);
    ui.sprites().draw(sprite_of(ui, battle, id), place, {.team = color_of(ui, rules, unit.team)});
    draw_badge(ui, rules, unit.team, {place.x + side / 6, place.bottom() - side / 6}, side / 10);
  }
}

}  // namespace gridstep::view

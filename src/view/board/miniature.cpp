#include "view/board/miniature.hpp"

#include "view/board/art.hpp"
#include "view/board/projection.hpp"

namespace gridstep::view {

void draw_map(Ui& ui, Rect room, const Query& battle) {
  const Rules& rules = battle.rules();
  const Projection projection(battle);
  const auto [across, down] = projection.size();
  const float fit = std::min({room.w / across, room.h / down, ui.size("cell.usual")});
  const float side = ui.units(static_cast<int>(fit * ui.scale()));
  if (side < ui.size("cell.smallest_preview")) return;
  Rect map = room.centred(side * across, side * down);
  map.x = ui.units(ui.pixels(map.x));
  map.y = ui.units(ui.pixels(map.y));
  const auto square = [&](Cell cell) {
    return Rect::around(map.corner() + projection.centre(cell) * side, side, side);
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

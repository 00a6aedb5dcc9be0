#include "view/board/miniature.hpp"

#include "view/board/landscape.hpp"

namespace gridstep::view {

void draw_map(Ui& ui, Rect room, const Query& battle) {
  const Rules& rules = battle.rules();
  Camera camera;
  camera.fit(ui, room, battle, ui.size("cell.usual"));
  const float side = camera.cell_size();
  if (side < ui.size("cell.smallest_preview")) return;

  const Canvas::Clip clip(ui, room.inset(-4));
  Landscape landscape(ui, rules);
  const Scene scene{.painter = ui, .camera = camera, .battle = battle};
  landscape.draw(scene);
  for (const Cell cell : camera.visible_cells()) {
    landscape.draw_standing(scene, cell);
    const UnitId unit = battle.unit_at(cell);
    if (!unit) continue;
    const TeamId team = battle.unit(unit).team;
    const Rect box = camera.square(cell);
    ui.sprites().place(sprite_of(ui, battle, unit), box, {.team = color_of(ui, rules, team)});
    draw_badge(ui, rules, team, {box.x + side / 6, box.bottom() - side / 6}, side / 10);
  }
}

}  // namespace gridstep::view

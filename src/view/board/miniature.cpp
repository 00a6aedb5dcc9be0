#include "view/board/miniature.hpp"

#include <algorithm>
#include <vector>

#include "view/board/figure.hpp"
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
  const auto depth_of = [&](UnitId unit) {
    return camera.projection().depth(battle.footprint(unit));
  };
  std::vector<UnitId> units(battle.state().on_board.begin(), battle.state().on_board.end());
  std::ranges::stable_sort(units, {}, depth_of);
  const std::vector<Upright> uprights = landscape.uprights(scene);
  auto next = uprights.begin();
  for (const UnitId unit : units) {
    for (; next != uprights.end() && next->depth <= depth_of(unit); ++next)
      landscape.draw_upright(scene, *next);
    const TeamId team = battle.unit(unit).team;
    const Rect box = camera.square(battle.footprint(unit));
    draw_figure(ui, camera, sprite_of(ui, battle, unit), battle.footprint(unit),
                {.team = color_of(ui, rules, team)});
    draw_emblem(ui, rules, team, {box.x + side / 6, box.bottom() - side / 6}, side / 10);
  }
  for (; next != uprights.end(); ++next) landscape.draw_upright(scene, *next);
}

}  // namespace gridstep::view

// Which way each unit faces, and would after the command in hand.
#include <array>

#include "view/battle/session.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

class FacingPanel : public Panel {
 public:
  using Panel::Panel;

  void draw_units(Ui& ui) override {
    if (!session_.rules().facing) return;
    const auto& actors = session_.stage().actors();
    for (const UnitId unit : actors.ids()) {
      const Actor& actor = actors[unit];
      const TeamId team = session_.witnessed().unit(unit).team;
      if (!actor.present || session_.rules().teams[team].control == Control::none) continue;
      draw_pointer(ui, actor.place, actor.facing,
                   color_of(ui, session_.rules(), team).lighter(0.45F));
    }
  }

  void draw_over_units(Ui& ui) override {
    const auto& forecast = session_.outlook().forecast;
    if (!session_.rules().facing || !forecast) return;
    const Query now = session_.query();
    const Query after = forecast->after.query();
    for (const UnitId unit : now.state().units.ids()) {
      if (!now.alive(unit) || !after.alive(unit)) continue;
      const Cell cell = after.unit(unit).cell;
      if (after.facing(unit) != now.facing(unit) || cell != now.unit(unit).cell)
        draw_pointer(ui, session_.camera().place(cell), after.facing(unit), ui.color("accent"));
    }
  }

 private:
  /// An arrowhead that lies on the ground, at the edge of the figure's cell.
  void draw_pointer(Ui& ui, Point figure, Cell heading, Color color) const {
    const Camera& camera = session_.camera();
    if (heading == Cell() || !camera.sees(figure)) return;
    const Projection& projection = camera.projection();
    const Point ahead = projection.way(heading);
    // Where the ground is seen from the side, its angles are not the screen's.
    const float squash =
        projection.slanted() ? projection.shape().size().y / projection.shape().size().x : 1;
    const Point level = Point{ahead.x, ahead.y / squash}.unit();
    const Point base = projection.below(figure) + ahead * 0.42F;
    const auto corner = [&](float forward, float aside) {
      const Point way = level * forward + Point{-level.y, level.x} * aside;
      return camera.to_screen(base + Point{way.x, way.y * squash});
    };
    const float size = projection.slanted() ? 0.2F : 0.13F;
    const float rim = size / 4;
    ui.polygon(std::array{corner(size + 1.5F * rim, 0), corner(-rim, size + 2.4F * rim),
                          corner(-rim, -size - 2.4F * rim)},
               ui.color("halo"));
    ui.polygon(std::array{corner(size, 0), corner(0, size), corner(0, -size)}, color);
  }
};

}  // namespace

std::unique_ptr<Panel> make_facing(Session& session) {
  return std::make_unique<FacingPanel>(session);
}

}  // namespace gridstep::view

// Which way each unit faces, and would after the command in hand.
#include <array>
#include <cmath>

#include "view/board/art.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {
namespace {

class FacingPanel : public Panel {
 public:
  explicit FacingPanel(const Board& board) : board_(board) {}

  // A figure fills a square, and in any other cell there is room for the pointer behind it.
  void draw_under_units(Ui& ui) override {
    if (!fills_cell()) draw_all(ui);
  }
  void draw_units(Ui& ui) override {
    if (fills_cell()) draw_all(ui);
  }

  void draw_over_units(Ui& ui) override {
    const Battle* const foreseen = board_.annotations().foreseen;
    if (!board_.rules().facing || foreseen == nullptr) return;
    const Query now = board_.query();
    const Query after = foreseen->query();
    for (const UnitId unit : now.state().units.ids()) {
      if (!now.alive(unit) || !after.alive(unit)) continue;
      const Cell cell = after.unit(unit).cell;
      if (after.facing(unit) != now.facing(unit) || cell != now.unit(unit).cell)
        draw_pointer(ui, board_.camera().place(after.footprint(unit)), after.type_of(unit).size,
                     after.facing(unit), ui.color("accent"));
    }
  }

 private:
  bool fills_cell() const { return board_.camera().projection().shape().is_square(); }

  void draw_all(Ui& ui) const {
    if (!board_.rules().facing) return;
    const auto& actors = board_.stage().actors();
    for (const Actor& actor : actors) {
      const TeamId team = actor.team;
      if (!actor.present || board_.rules().teams[team].control == Control::none) continue;
      draw_pointer(ui, actor.place, actor.size, actor.facing,
                   color_of(ui, board_.rules(), team).lighter(0.55F));
    }
  }

  /// From the middle of a figure's cells to the middle of those that are furthest along a heading.
  Point to_front(Extent size, Cell heading) const {
    const Projection& projection = board_.camera().projection();
    const auto half = [&](Cell axis, int count) {
      const float lean = board_.rules().grid.hexagonal()
                             ? dot(projection.way(heading), projection.way(axis))
                             : static_cast<float>(heading.x * axis.x + heading.y * axis.y);
      return projection.way(axis) *
             (lean == 0 ? 0 : std::copysign(static_cast<float>(count - 1) / 2, lean));
    };
    return half({1, 0}, size.columns) + half({0, 1}, size.rows);
  }

  /// An arrowhead that lies on the ground, at the edge of the figure's cells.
  void draw_pointer(Ui& ui, Point figure, Extent size, Cell heading, Color color) const {
    const Camera& camera = board_.camera();
    if (heading == Cell() || !camera.sees(figure, size)) return;
    const Projection& projection = camera.projection();
    const Point ahead = projection.way(heading);
    const Point along = ahead.unit();
    const Point base = projection.below(figure, size) + to_front(size, heading) +
                       ahead * (fills_cell() ? 0.42F : 0.6F);
    const auto corner = [&](float forward, float aside) {
      return camera.to_screen(base + along * forward + Point{-along.y, along.x} * aside);
    };
    const auto draw_dart = [&](float length, float width, float back, Color ink) {
      for (const float side : {-width, width})
        ui.polygon(
            std::array{corner(length, 0), corner(-back - length / 4, side), corner(-back, 0)}, ink);
    };
    draw_dart(0.29F, 0.15F, 0.04F, ui.color("halo"));
    draw_dart(0.19F, 0.095F, 0, color);
  }

  const Board& board_;
};

}  // namespace

std::unique_ptr<Panel> make_facing(const Board& board) {
  return std::make_unique<FacingPanel>(board);
}

}  // namespace gridstep::view

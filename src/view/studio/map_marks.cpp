#include "view/studio/map_marks.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "view/board/edges.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class MapMarksPanel : public Panel {
 public:
  MapMarksPanel(const Board& board, const MapMarks& marks) : board_(board), marks_(marks) {}

  void draw_under_units(Ui& ui) override {
    const Camera& camera = board_.camera();
    if (const auto& deployment = board_.rules().deployment)
      draw_tiles(ui, camera, deployment->cells, ui.color("walk"));
    for (const auto& [cell, share] : marks_.heat) {
      const Color color = mix(ui.color("accent"), ui.color("peril.deadly"), share);
      if (is_on_map(cell))
        draw_area(ui, camera, {&cell, 1}, color.faded(std::lerp(0.2F, 0.65F, share)),
                  color.faded(0));
    }
    draw_hatched_area(ui, camera, area_of(marks_.warnings), ui.color("warning"));
    draw_hatched_area(ui, camera, area_of(marks_.errors), ui.color("threat"));
    const Color accent = ui.color("accent"), focus = ui.color("focus");
    draw_area(ui, camera, area_of(marks_.selection), accent.faded(0.3F), accent);
    draw_area(ui, camera, area_of(marks_.preview), focus.faded(0.25F), focus);
    draw_hatched_area(ui, camera, area_of(marks_.refused), ui.color("threat"));
    draw_area(ui, camera, area_of({marks_.hover}), focus.faded(0.14F), focus.faded(0.8F));
  }

  void draw_over_units(Ui& ui) override {
    // The ground numbers a flattened board itself.
    if (marks_.heights && !board_.camera().flattened()) draw_heights(ui);
    for (const Cell cell : area_of(marks_.errors)) draw_alert(ui, cell, ui.color("bad"));
    for (const Border border : marks_.borders)
      if (board_.rules().grid.border_index(border.a, border.b) >= 0)
        draw_border(ui, board_.camera(), border, ui.color("accent"));
    if (is_on_map(marks_.cursor))
      draw_brackets(ui, board_.camera(), marks_.cursor, ui.color("focus"));
  }

 private:
  bool is_on_map(Cell cell) const { return board_.rules().grid.contains(cell); }

  std::vector<Cell> area_of(std::vector<Cell> cells) const {
    std::erase_if(cells, [&](Cell cell) { return !is_on_map(cell); });
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
  }

  void draw_heights(Ui& ui) const {
    constexpr float smallest_numbered = 20;
    const Camera& camera = board_.camera();
    const float size = camera.cell_size();
    if (size < smallest_numbered) return;
    const Query battle = board_.query();
    for (const Cell cell : camera.visible_cells()) {
      const Point top = camera.ground(cell);
      if (camera.projection().has_relief() && camera.cell_at(top) != cell) continue;
      ui.label(Rect::around(top, size, 0), std::to_string(battle.height(cell)),
               {.font = size < 2 * smallest_numbered ? "caption" : "strong",
                .align = Align::centre,
                .halo = true});
    }
  }

  void draw_alert(Ui& ui, Cell cell, Color color) const {
    const Rect square = board_.camera().square(cell);
    const float radius = std::clamp(square.w / 6, 6.F, 11.F);
    const Point corner{square.right() - radius, square.y + radius};
    ui.disc(corner, radius + 1.5F, ui.color("halo"));
    ui.disc(corner, radius, color);
    ui.label(
        Rect::around(corner, 2 * radius, 0), "!",
        {.font = "strong", .color = ui.color("halo"), .align = Align::centre, .zoom = radius / 11});
  }

  const Board& board_;
  const MapMarks& marks_;
};

}  // namespace

std::unique_ptr<Panel> make_map_marks(const Board& board, const MapMarks& marks) {
  return std::make_unique<MapMarksPanel>(board, marks);
}

}  // namespace gridstep::view

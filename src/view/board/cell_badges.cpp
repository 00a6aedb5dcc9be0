// The badges of cells, over whatever stands on them.
#include <algorithm>
#include <vector>

#include "view/board/badges.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {
namespace {

class CellBadges : public Panel {
 public:
  explicit CellBadges(const Board& board) : board_(board) {}

  void draw_units(Ui& ui) override {
    const Query battle = board_.query();
    const auto has_any = [](const auto& kind) { return !kind.traits.badges.empty(); };
    if (std::ranges::none_of(battle.rules().terrains, has_any) &&
        std::ranges::none_of(battle.rules().states, has_any))
      return;
    for (const Cell cell : board_.camera().visible_cells())
      if (const std::vector<BadgeReading> readings = battle.badges(cell); !readings.empty())
        draw_readings(ui, cell, readings);
  }

 private:
  /// They go up from the foot of the cell, or from over the head of a unit, whose own are there.
  void draw_readings(Ui& ui, Cell cell, const std::vector<BadgeReading>& readings) const {
    const float size = board_.camera().cell_size();
    Rect room = board_.camera().square(cell).inset(size / 8, size / 20);
    if (board_.query().unit_at(cell)) room = room.moved({0, -size * 0.84F});
    for (const BadgeReading& reading : readings)
      if (reading.most) draw_badge_bar(ui, board_.rules(), reading, room, size);
    if (size < smallest_detailed_cell) return;

    const float height = plate_height(size);
    std::vector<Plate> plates;
    float width = 0;
    for (const BadgeReading& reading : readings) {
      if (reading.most) continue;
      plates.push_back(plate_of(ui, board_.rules(), reading));
      width += plate_width(ui, plates.back(), height);
    }
    Rect row = room.cut_bottom(height).centred(width, height);
    for (const Plate& plate : plates)
      draw_plate(ui, row.cut_left(plate_width(ui, plate, height)), plate);
  }

  const Board& board_;
};

}  // namespace

std::unique_ptr<Panel> make_cell_badges(const Board& board) {
  return std::make_unique<CellBadges>(board);
}

}  // namespace gridstep::view

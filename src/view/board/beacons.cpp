// A badge at the edge of the board for each unit that is out of view. A click goes to it.
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {
namespace {

constexpr float beacon_side = 32;

class Beacons : public Panel {
 public:
  explicit Beacons(Board& board) : board_(board) {}

  void draw_over_units(Ui& ui) override {
    const Query battle = board_.query();
    const Camera& camera = board_.camera();
    std::vector<Rect> drawn;
    for (const UnitId unit : battle.state().units.ids()) {
      const Unit& one = battle.unit(unit);
      if (!one.alive) continue;
      const Point place = camera.square(battle.footprint(unit)).centre();
      if (camera.view().contains(place)) continue;
      if (battle.rules().teams[one.team].control == Control::none) continue;
      const Rect box =
          Rect::around(place, beacon_side, beacon_side).kept_in(camera.view().inset(7));
      const auto covers = [&](Rect other) { return other.overlaps(box); };
      if (std::any_of(drawn.begin(), drawn.end(), covers)) continue;
      drawn.push_back(box);
      draw_beacon(ui, unit, box, (place - box.centre()).unit());
    }
  }

 private:
  void draw_beacon(Ui& ui, UnitId unit, Rect box, Point way) const {
    const Query battle = board_.query();
    const Color color = color_of(ui, battle.rules(), battle.unit(unit).team);
    const Point base = box.centre() + way * (beacon_side / 2 - 1);
    const Point aside = Point{-way.y, way.x} * 6;
    ui.polygon(std::array{base + aside, base - aside, base + way * 8}, ui.color("focus"));
    ui.disc(box.centre(), beacon_side / 2, color);
    ui.disc(box.centre(), beacon_side / 2 - 2, ui.color("tooltip"));
    ui.sprites().draw(sprite_of(ui, battle, unit), box.inset(3), {.team = color});
    draw_emblem(ui, battle.rules(), battle.unit(unit).team, {box.x + 4, box.bottom() - 4}, 4);
    ui.tooltip(box, name_of(battle, unit));
    ui.hotspot({.rect = box, .on_press = [this, cells = battle.footprint(unit)] {
                  board_.camera().look_at(board_.camera().place(cells));
                }});
  }

  Board& board_;
};

}  // namespace

std::unique_ptr<Panel> make_beacons(Board& board) { return std::make_unique<Beacons>(board); }

}  // namespace gridstep::view

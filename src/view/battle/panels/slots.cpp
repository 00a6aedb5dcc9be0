// On a key: the cells from which the computer could attack each unit, and who would take each.
#include "ai/search/slots.hpp"

#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class Slots : public Panel {
 public:
  Slots(App& app, const Board& board, const Playback& playback, Hud& hud)
      : app_(app), board_(board), playback_(playback), hud_(hud) {
    hud_.add_tool({.action = "slots",
                   .icon = "surround",
                   .run = [this] { toggle(); },
                   .active = [this] { return shown_; },
                   .on_bar = true});
  }

  void draw_under_units(Ui& ui) override {
    if (!shown_ || !playback_.ready()) return;
    if (std::exchange(revision_, playback_.revision()) != playback_.revision())
      slots_ = slots_around(playback_.battle(), playback_.query().active_team());
    for (const gridstep::Slot& slot : slots_) {
      if (slot.holder) draw_claim(ui, slot);
    }
    for (const gridstep::Slot& slot : slots_) {
      if (board_.camera().sees(slot.cell)) draw_slot(ui, slot);
    }
  }

 private:
  void toggle() {
    shown_ = !shown_;
    if (shown_) hud_.toast(app_.skin().say("slots.legend"));
  }

  Point centre(UnitId unit) const {
    return board_.camera().square(playback_.query().footprint(unit)).centre();
  }

  void draw_claim(Ui& ui, const gridstep::Slot& slot) const {
    const Point at = board_.camera().square(slot.cell).centre();
    if (centre(slot.holder) != at) draw_dots(ui, centre(slot.holder), at, 0, ui.color("threat"));
  }

  /// An empty ring if it is free, and else its holder in small. A tick points at the defender.
  void draw_slot(Ui& ui, const gridstep::Slot& slot) const {
    const Query battle = playback_.query();
    const Rect square = board_.camera().square(slot.cell);
    const Point at = square.centre();
    const float radius = square.w * (slot.holder ? 0.36F : 0.13F);
    const Color color = ui.color(slot.waiting ? "dim" : slot.holder ? "threat" : "focus");
    if (slot.defender && !slot.waiting) {
      const Point ahead = (centre(slot.defender) - at).unit();
      const Point aside = Point{-ahead.y, ahead.x} * (square.w * 0.08F);
      const Point base = at + ahead * (radius - 1);
      ui.polygon(std::array{base + aside, base - aside, base + ahead * (square.w * 0.13F)}, color);
    }
    ui.disc(at, radius + 1, ui.color("chip").faded(slot.holder ? 0.9F : 0.5F));
    ui.ring(at, radius, std::max(2.F, square.w / 28), color);
    if (!slot.holder) return;
    ui.sprites().draw(sprite_of(ui, battle, slot.holder), square.inset(square.w * 0.21F),
                      {.team = color_of(ui, battle.rules(), battle.unit(slot.holder).team)});
    if (slot.waiting)
      ui.icon("clock", Rect::around(at + Point{radius, radius} * 0.75F, radius, radius));
  }

  App& app_;
  const Board& board_;
  const Playback& playback_;
  Hud& hud_;
  bool shown_ = false;
  int revision_ = -1;
  std::vector<gridstep::Slot> slots_;
};

}  // namespace

std::unique_ptr<Panel> make_slots(App& app, const Board& board, const Playback& playback,
                                  Hud& hud) {
  return std::make_unique<Slots>(app, board, playback, hud);
}

}  // namespace gridstep::view

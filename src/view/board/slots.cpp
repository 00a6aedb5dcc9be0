// On a key: the cells from which the computer could attack each unit, and who would take each.
#include "ai/tactician/slots.hpp"

#include "view/battle/session.hpp"
#include "view/board/art.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class Slots : public Panel {
 public:
  explicit Slots(Session& session) : Panel(session) {
    session.add_tool({.action = "slots",
                      .icon = "surround",
                      .run = [this] { toggle(); },
                      .active = [this] { return shown_; },
                      .on_bar = true});
  }

  void draw_under_units(Ui& ui) override {
    if (!shown_ || !session_.ready()) return;
    if (std::exchange(revision_, session_.revision()) != session_.revision())
      slots_ = slots_around(session_.battle(), session_.query().active_team());
    for (const gridstep::Slot& slot : slots_) {
      if (slot.holder) draw_claim(ui, slot);
    }
    for (const gridstep::Slot& slot : slots_) {
      if (session_.camera().sees(slot.cell)) draw_slot(ui, slot);
    }
  }

 private:
  void toggle() {
    shown_ = !shown_;
    if (shown_) session_.toast(session_.skin().say("slots.legend"));
  }

  Point centre(UnitId unit) const {
    return session_.camera().square(session_.query().unit(unit).cell).centre();
  }

  void draw_claim(Ui& ui, const gridstep::Slot& slot) const {
    const Point at = session_.camera().square(slot.cell).centre();
    if (centre(slot.holder) != at) draw_dots(ui, centre(slot.holder), at, 0, ui.color("threat"));
  }

  /// An empty ring if it is free, and else its holder in small. A tick points at the defender.
  void draw_slot(Ui& ui, const gridstep::Slot& slot) const {
    const Query battle = session_.query();
    const Rect square = session_.camera().square(slot.cell);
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

  bool shown_ = false;
  int revision_ = -1;
  std::vector<gridstep::Slot> slots_;
};

}  // namespace

std::unique_ptr<Panel> make_slots(Session& session) { return std::make_unique<Slots>(session); }

}  // namespace gridstep::view

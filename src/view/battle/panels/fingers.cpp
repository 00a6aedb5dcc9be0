// A finger cannot hover, so its first tap on a cell points, and its second confirms.
#include "view/battle/session.hpp"

namespace gridstep::view {
namespace {

class Fingers : public Panel {
 public:
  using Panel::Panel;

  bool input(const Input& input) override {
    if (!input.touch) return false;
    if (input.kind == Input::Kind::drag) session_.camera().pan(input.delta * -1);
    if (input.kind == Input::Kind::move) return true;
    if (input.kind != Input::Kind::click || !session_.human_phase()) return false;
    session_.skip_animation();
    const Cell cell = session_.camera().cell_at(input.at);
    if (cell == nowhere || cell == session_.cursor() || only_chooses(cell)) return false;
    session_.point_at(cell);
    return true;
  }

  void draw(Ui& ui) override {
    if (!ui.touched() || !session_.can_go_back() || session_.charge()) return;
    ui.button(session_.layout().back_button,
              {.label = ui.say("action.cancel"), .on_press = [this] { session_.go_back(); }});
  }

 private:
  /// Taking up a unit commits to nothing, so it needs no second tap.
  bool only_chooses(Cell cell) const {
    Choosing trial = session_.choosing();
    const Reply reply = trial.answer(session_.battle(), cell);
    return !reply.command && trial.unit() && trial.unit() != session_.choosing().unit();
  }
};

}  // namespace

std::unique_ptr<Panel> make_fingers(Session& session) { return std::make_unique<Fingers>(session); }

}  // namespace gridstep::view

// A finger cannot hover, so its first tap on a cell points, and its second confirms.
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {
namespace {

class Fingers : public Panel {
 public:
  Fingers(Board& board, Playback& playback, Selection& selection, const Hud& hud)
      : board_(board), playback_(playback), selection_(selection), hud_(hud) {}

  bool input(const Input& input) override {
    if (!input.touch) return false;
    if (input.kind == Input::Kind::drag) board_.camera().pan(input.delta * -1);
    if (input.kind == Input::Kind::move) return true;
    if (input.kind != Input::Kind::click || !playback_.own_phase()) return false;
    playback_.skip_animation();
    const Cell cell = board_.camera().cell_at(input.at);
    if (cell == nowhere || cell == selection_.cursor() || only_chooses(cell)) return false;
    selection_.point_at(cell);
    return true;
  }

  void draw(Ui& ui) override {
    if (!ui.touched() || !selection_.can_go_back() || selection_.charge()) return;
    ui.button(hud_.layout().back_button,
              {.label = ui.say("action.cancel"), .on_press = [this] { selection_.go_back(); }});
  }

 private:
  /// Taking up a unit commits to nothing, so it needs no second tap.
  bool only_chooses(Cell cell) const {
    if (!playback_.ready()) return false;
    Choosing trial = selection_.choosing();
    const Reply reply = trial.answer(playback_.battle(), cell);
    return !reply.command && trial.unit() && trial.unit() != selection_.choosing().unit();
  }

  Board& board_;
  Playback& playback_;
  Selection& selection_;
  const Hud& hud_;
};

}  // namespace

std::unique_ptr<Panel> make_fingers(Board& board, Playback& playback, Selection& selection,
                                    const Hud& hud) {
  return std::make_unique<Fingers>(board, playback, selection, hud);
}

}  // namespace gridstep::view

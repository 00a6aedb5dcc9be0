// Panning and zooming by hand, and keeping what happens in view.
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {
namespace {

class CameraControls : public Panel {
 public:
  CameraControls(App& app, Board& board, const Playback& playback, Selection& selection, Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {
    hud_.add_tool({.action = "flatten",
                   .icon = "heights",
                   .run = [this] { toggle_flatness(); },
                   .enabled = [this] { return playback_.at_rest(); },
                   .offered = [this] { return has_relief(); },
                   .active = [this] { return board_.camera().flattened(); },
                   .on_bar = true});
    hud_.add_tool({"zoom_in", "plus", [this] { zoom(1); }});
    hud_.add_tool({"zoom_out", "minus", [this] { zoom(-1); }});
    for (const Unit& unit : playback_.battle().state().units) {
      if (!unit.alive || !playback_.is_own(unit.team)) continue;
      board_.camera().jump_to(board_.camera().place(unit.cell));
      return;
    }
    board_.camera().show_all();
  }

  bool input(const Input& input) override {
    Camera& camera = board_.camera();
    if (input.kind == Input::Kind::wheel) {
      camera.zoom(static_cast<int>(input.delta.y), input.at);
    } else if (input.clicked(MouseButton::middle) || input.clicked(MouseButton::right)) {
      dragged_ = 0;
    } else if (input.kind == Input::Kind::move && dragged_) {
      *dragged_ += input.delta.length();
      if (*dragged_ > click_slack) camera.pan(input.delta * -1);
    } else if (input.kind == Input::Kind::unclick && input.button != MouseButton::left) {
      // A right click is a cancel only once it has turned out not to be a drag.
      const bool click = std::exchange(dragged_, {}).value_or(click_slack + 1) <= click_slack;
      if (click && input.button == MouseButton::right) selection_.go_back();
    } else if (const Point way = input.direction("pan_"); way != Point{}) {
      camera.look_at(camera.to_place(camera.view().centre() + way * app_.skin().size("pan_step")));
    } else if (input.repeat && (input.repeats("zoom_in") || input.repeats("zoom_out"))) {
      zoom(input.action == "zoom_in" ? 1 : -1);
    }
    return false;
  }

  void update(int /*elapsed_ms*/) override {
    board_.camera().shake(app_.settings.reduced_motion ? Point{} : board_.stage().shake());
  }

  void hear(const Event& event) override {
    Camera& camera = board_.camera();
    if (const auto* moved = event.as<events::CameraMoved>())
      camera.look_at(board_.camera().place(moved->cell));
    if (const auto* stride = event.as<events::Striding>()) camera.reveal(stride->to);
    const auto* cast = event.as<events::CastChanged>();
    if (cast != nullptr && cast->stage == Happening::cast_started) {
      camera.reveal(board_.stage().actors()[cast->unit].footprint());
      if (cast->aim != nowhere && !camera.sees(cast->aim)) camera.reveal(cast->aim);
    }
    if (const auto* own = event.as<events::TeamCast>(); own != nullptr && own->aim != nowhere)
      camera.reveal(own->aim);
    if (const auto* phase = event.as<events::PhaseStarted>()) {
      if (playback_.query().alive(phase->unit))
        camera.reveal(playback_.query().footprint(phase->unit));
      show_own_units();
    }
  }

 private:
  static constexpr float click_slack = 6;

  bool has_relief() const {
    return playback_.rules().uses.heights || playback_.rules().view != MapView::flat;
  }

  void toggle_flatness() {
    if (playback_.at_rest()) board_.flatten(!board_.camera().flattened());
  }

  void zoom(int steps) {
    Camera& camera = board_.camera();
    const bool on_cursor = selection_.cursor() != nowhere && camera.sees(selection_.cursor());
    camera.zoom(steps,
                on_cursor ? camera.square(selection_.cursor()).centre() : camera.view().centre());
  }

  /// Another team's phase may have led the camera far away.
  void show_own_units() {
    const Query battle = playback_.query();
    Cell first = nowhere;
    for (const UnitId unit : battle.state().units.ids()) {
      if (!playback_.commands(unit)) continue;
      if (board_.camera().sees(battle.unit(unit).cell)) return;
      if (first == nowhere) first = battle.unit(unit).cell;
    }
    if (first != nowhere) board_.camera().look_at(board_.camera().place(first));
  }

  App& app_;
  Board& board_;
  const Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  std::optional<float> dragged_;  ///< How far, while a button that drags is down.
};

}  // namespace

std::unique_ptr<Panel> make_camera_controls(App& app, Board& board, const Playback& playback,
                                            Selection& selection, Hud& hud) {
  return std::make_unique<CameraControls>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view

// Panning and zooming by hand, and keeping what happens in view.
#include "view/battle/session.hpp"

namespace gridstep::view {
namespace {

class CameraControls : public Panel {
 public:
  explicit CameraControls(Session& session) : Panel(session) {
    session.add_tool({"zoom_in", "plus", [this] { zoom(1); }});
    session.add_tool({"zoom_out", "minus", [this] { zoom(-1); }});
    const Rules& rules = session.rules();
    for (const Unit& unit : session.battle().state().units) {
      if (!unit.alive || rules.teams[unit.team].control != Control::human) continue;
      session.camera().jump_to(session_.camera().place(unit.cell));
      return;
    }
    session.camera().show_all();
  }

  bool input(const Input& input) override {
    Camera& camera = session_.camera();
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
      if (click && input.button == MouseButton::right) session_.go_back();
    } else if (const Point way = input.direction("pan_"); way != Point{}) {
      camera.look_at(
          camera.to_place(camera.view().centre() + way * session_.skin().size("pan_step")));
    } else if (input.repeat && (input.repeats("zoom_in") || input.repeats("zoom_out"))) {
      zoom(input.action == "zoom_in" ? 1 : -1);
    }
    return false;
  }

  void update(int /*elapsed_ms*/) override {
    session_.camera().shake(session_.app().settings.reduced_motion ? Point{}
                                                                   : session_.stage().shake());
  }

  void hear(const Event& event) override {
    Camera& camera = session_.camera();
    if (const auto* moved = event.as<events::CameraMoved>())
      camera.look_at(session_.camera().place(moved->cell));
    if (const auto* stride = event.as<events::Striding>()) camera.reveal(stride->to);
    const auto* cast = event.as<events::CastChanged>();
    if (cast != nullptr && cast->stage == Happening::cast_started) {
      camera.reveal(session_.stage().actors()[cast->unit].cell);
      if (cast->aim != nowhere && !camera.sees(cast->aim)) camera.reveal(cast->aim);
    }
    if (const auto* phase = event.as<events::PhaseStarted>()) {
      if (session_.query().alive(phase->unit))
        camera.reveal(session_.query().unit(phase->unit).cell);
      show_own_units();
    }
  }

 private:
  static constexpr float click_slack = 6;

  void zoom(int steps) {
    Camera& camera = session_.camera();
    const bool on_cursor = session_.cursor() != nowhere && camera.sees(session_.cursor());
    camera.zoom(steps,
                on_cursor ? camera.square(session_.cursor()).centre() : camera.view().centre());
  }

  /// The computer's phase may have led the camera far away.
  void show_own_units() {
    const Query battle = session_.query();
    Cell first = nowhere;
    for (const UnitId unit : battle.state().units.ids()) {
      if (!takes_orders(battle, unit)) continue;
      if (session_.camera().sees(battle.unit(unit).cell)) return;
      if (first == nowhere) first = battle.unit(unit).cell;
    }
    if (first != nowhere) session_.camera().look_at(session_.camera().place(first));
  }

  std::optional<float> dragged_;  ///< How far, while a button that drags is down.
};

}  // namespace

std::unique_ptr<Panel> make_camera_controls(Session& session) {
  return std::make_unique<CameraControls>(session);
}

}  // namespace gridstep::view

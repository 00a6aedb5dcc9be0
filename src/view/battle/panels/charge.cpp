// Times the holding of a button for a charged ability, and gives the command when it is let go.
#include "view/battle/session.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

constexpr int longest_hold_ms = 60'000;
constexpr int forecast_every_ms = 50;

class Charging : public Panel {
 public:
  using Panel::Panel;

  bool input(const Input& input) override {
    if (!session_.charge()) return false;
    const Input& press = session_.charge()->press;
    const bool let_go = press.device == Device::mouse
                            ? input.kind == Input::Kind::unclick && input.button == press.button
                            : input.released(press.action);
    if (let_go) release(*session_.charge());
    if (input.cancels() || input.pressed("undo") || input.kind == Input::Kind::blur) stop();
    return true;
  }

  void jumped() override { stop(); }

  void update(int elapsed_ms) override {
    if (!session_.charge()) return;
    Charge charge = *session_.charge();
    // Time that this never saw was spent on another screen, which may have had the release.
    if (session_.app().now() - elapsed_ms != charge.counted_to) return stop();
    charge.counted_to = session_.app().now();
    const bool was_ready = charge.ready();
    charge.held = std::min(charge.held + elapsed_ms, longest_hold_ms);
    if (charge.ready() && !was_ready) session_.app().play_sound("ready");

    session_.set_charge(charge);

    Command foreseen = charge.command;
    foreseen.hold = std::max(charge.enough, charge.held - charge.held % forecast_every_ms);
    session_.propose(foreseen);
    session_.advise(session_.skin().say(charge.ready() ? "prompt.charged" : "prompt.charging"));
    session_.app().wake_in(0);
  }

  void draw(Ui& ui) override {
    if (!session_.charge()) return;
    const Charge& charge = *session_.charge();
    const Canvas::Clip clipped(ui, session_.layout().board);
    const Rect square = session_.camera().square(session_.query().unit(charge.command.unit).cell);
    const Color color = ui.color(charge.ready() ? "good" : "accent");
    const float radius = square.w * 0.62F;
    ui.ring(square.centre(), radius + 1.5F, 9, ui.color("halo"));
    ui.ring(square.centre(), radius, 6, color, ease::progress(charge.held, 0, charge.enough));
    draw_chip(ui, square.centre() - Point{0, radius + 14},
              {{}, ui.say(charge.ready() ? "charge.ready" : "charge.charging"), color, "strong"});
  }

  void hear(const Event& event) override {
    acted_ |= is_any<events::Striding, events::Moved, events::Struck, events::Swept, events::Healed,
                     events::ProjectileFlying>(event);
  }

 private:
  template <class... Kinds>
  static bool is_any(const Event& event) {
    return (std::holds_alternative<Kinds>(event.what) || ...);
  }

  void release(Charge charge) {
    stop();
    charge.command.hold = charge.held;
    if (!session_.submit(charge.command)) return;
    session_.select(charge.command.unit);
    // The player has already waited out the hold, which the rules now count from its start.
    acted_ = false;
    const auto gesture = static_cast<Millis>(session_.skin().size("release_ms"));
    session_.fast_forward(charge.held + gesture, [&] { return !acted_; });
  }

  void stop() {
    if (!session_.charge()) return;
    session_.set_charge({});
    session_.propose({});
    session_.advise({});
  }

  bool acted_ = false;  ///< Something worth watching has been shown since the button was let go.
};

}  // namespace

std::unique_ptr<Panel> make_charge(Session& session) { return std::make_unique<Charging>(session); }

}  // namespace gridstep::view

// Times the holding of a button for a charged ability, and gives the command when it is let go.
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

constexpr int longest_hold_ms = 60'000;
constexpr int forecast_every_ms = 50;

class Charging : public Panel {
 public:
  Charging(App& app, const Board& board, Playback& playback, Selection& selection, Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {}

  bool input(const Input& input) override {
    if (!selection_.charge()) return false;
    const Input& press = selection_.charge()->press;
    const bool let_go = press.device == Device::mouse
                            ? input.kind == Input::Kind::unclick && input.button == press.button
                            : input.released(press.action);
    if (let_go) release(*selection_.charge());
    if (input.cancels() || input.pressed("undo") || input.kind == Input::Kind::blur) stop();
    return true;
  }

  void jumped() override { stop(); }

  void update(int elapsed_ms) override {
    if (!selection_.charge()) return;
    Charge charge = *selection_.charge();
    // Time that this never saw was spent on another screen, which may have had the release.
    if (app_.now() - elapsed_ms != charge.counted_to) return stop();
    charge.counted_to = app_.now();
    const bool was_ready = charge.ready();
    charge.held = std::min(charge.held + elapsed_ms, longest_hold_ms);
    if (charge.ready() && !was_ready) app_.play_sound("ready");

    selection_.set_charge(charge);

    Command foreseen = charge.command;
    foreseen.hold = std::max(charge.enough, charge.held - charge.held % forecast_every_ms);
    selection_.propose(foreseen);
    hud_.advise(app_.skin().say(charge.ready() ? "prompt.charged" : "prompt.charging"));
    app_.wake_in(0);
  }

  void draw(Ui& ui) override {
    if (!selection_.charge()) return;
    const Charge& charge = *selection_.charge();
    const Canvas::Clip clipped(ui, hud_.layout().board);
    const Command& use = charge.command;
    const Camera& camera = board_.camera();
    const Rect square = use.unit ? camera.square(playback_.query().footprint(use.unit))
                        : use.cell != nowhere
                            ? camera.square(use.cell)
                            : camera.square(camera.to_place(camera.view().centre()));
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
    if (!selection_.submit(charge.command)) return;
    selection_.select(selection_.choosing().unit());
    // The player has already waited out the hold, which the rules now count from its start.
    acted_ = false;
    const auto gesture = static_cast<Millis>(app_.skin().size("release_ms"));
    playback_.fast_forward(charge.held + gesture, [&] { return !acted_; });
  }

  void stop() {
    if (!selection_.charge()) return;
    selection_.set_charge({});
    selection_.propose({});
    hud_.advise({});
  }

  App& app_;
  const Board& board_;
  Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  bool acted_ = false;  ///< Something worth watching has been shown since the button was let go.
};

}  // namespace

std::unique_ptr<Panel> make_charge(App& app, const Board& board, Playback& playback,
                                   Selection& selection, Hud& hud) {
  return std::make_unique<Charging>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view

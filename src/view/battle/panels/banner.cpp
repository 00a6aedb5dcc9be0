// The band that announces each phase.
#include "view/battle/session.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

class Banner : public Panel {
 public:
  using Panel::Panel;

  void jumped() override { time_ = {}; }

  void hear(const Event& event) override {
    // Turns by unit follow too quickly, and have their strip.
    if (const auto* phase = event.as<events::PhaseStarted>(); phase != nullptr && !phase->unit) {
      team_ = phase->team;
      time_ = {session_.stage().now(), static_cast<Millis>(session_.skin().size("banner_ms"))};
    }
  }

  void draw(Ui& ui) override {
    if (!time_.running(session_.stage().now())) return;
    session_.app().wake_in(0);
    const Rect board = session_.layout().board;
    const Canvas::Clip clipped(ui, board);
    const float share = time_.share(session_.stage().now());
    const float opacity = ease::plateau(share, 0.16F);
    const Color color = color_of(ui, session_.rules(), team_);
    Rect band{board.x, board.y + board.h * 0.16F, board.w, ui.line_height({"title"}) + 22};
    ui.fill(band, color.darker(0.6F).faded(0.88F * opacity));
    ui.fill(band.cut_top(3), color.faded(opacity));
    ui.fill(band.cut_bottom(3), color.faded(opacity));
    const float slide =
        session_.app().settings.reduced_motion ? 0 : 90 * (1 - ease::out(std::min(1.F, share * 3)));
    ui.label(band.moved({-slide, 0}), say_turn(ui.skin(), session_.rules(), team_),
             {"title", ui.color("text").faded(opacity), Align::centre});
  }

 private:
  TeamId team_;
  TimeSpan time_;
};

}  // namespace

std::unique_ptr<Panel> make_banner(Session& session) { return std::make_unique<Banner>(session); }

}  // namespace gridstep::view

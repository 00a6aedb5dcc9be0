// The band that announces each phase, and each side that is out.
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/kit/fitting.hpp"

namespace gridstep::view {
namespace {

class Banner : public Panel {
 public:
  Banner(App& app, const Board& board, const Playback& playback, const Hud& hud)
      : app_(app), board_(board), playback_(playback), hud_(hud) {}

  void jumped() override { time_ = {}, out_ = false; }

  void hear(const Event& event) override {
    const Millis now = board_.stage().now();
    const auto takes = static_cast<Millis>(app_.skin().size("banner_ms"));
    const auto* const judged = event.as<events::SideJudged>();
    if (judged != nullptr && !playback_.upcoming().battle.over())
      team_ = judged->team, out_ = true, time_ = {now, 3 * takes};
    // Turns by unit follow too quickly, and have their strip.
    const auto* const phase = event.as<events::PhaseStarted>();
    if (phase != nullptr && !phase->unit && !(out_ && time_.running(now)))
      team_ = phase->team, out_ = false, time_ = {now, takes};
  }

  void draw(Ui& ui) override {
    if (!time_.running(board_.stage().now())) return;
    app_.wake_in(0);
    const Rect board = hud_.layout().board;
    const Canvas::Clip clipped(ui, board);
    const float share = time_.share(board_.stage().now());
    const float opacity = ease::plateau(share, 0.16F);
    const Color color = color_of(ui, playback_.rules(), team_);
    Rect band{board.x, board.y + board.h * 0.16F, board.w, ui.line_height({"title"}) + 22};
    ui.fill(band, ui.as_ground(color, 0.6F).faded(0.88F * opacity));
    ui.fill(band.cut_top(3), color.faded(opacity));
    ui.fill(band.cut_bottom(3), color.faded(opacity));
    const float slide =
        app_.settings.reduced_motion ? 0 : 90 * (1 - ease::out(std::min(1.F, share * 3)));
    draw_fitted(ui, band.moved({-slide, 0}),
                out_ ? say_out(ui.skin(), playback_.rules(), playback_.players(), team_)
                     : say_turn(ui.skin(), playback_.rules(), playback_.players(), team_),
                {"title", ui.color("text").faded(opacity), Align::centre});
  }

 private:
  App& app_;
  const Board& board_;
  const Playback& playback_;
  const Hud& hud_;
  TeamId team_;
  bool out_ = false;
  TimeSpan time_;
};

}  // namespace

std::unique_ptr<Panel> make_banner(App& app, const Board& board, const Playback& playback,
                                   const Hud& hud) {
  return std::make_unique<Banner>(app, board, playback, hud);
}

}  // namespace gridstep::view

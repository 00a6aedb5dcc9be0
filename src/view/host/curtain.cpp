// Under fog: what hides the board while two players change seats, and the author's way round it.
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"
#include "view/host/host.hpp"

namespace gridstep::view {
namespace {

class Curtain : public Panel {
 public:
  Curtain(App& app, Board& board, const Playback& playback, Selection& selection, Hud& hud,
          Host& host)
      : app_(app),
        board_(board),
        playback_(playback),
        selection_(selection),
        hud_(hud),
        host_(host) {
    hud_.add_tool({.action = "reveal",
                   .icon = "seek",
                   .run = [this] { host_.lift_fog(!host_.fog_lifted()); },
                   .enabled = [this] { return host_.stepper() == nullptr; },
                   .offered = [this] { return host_.game().query().has_secrets(); },
                   .active = [this] { return host_.fog_lifted(); },
                   .group = Tool::Group::author});
  }

  bool holds_clock() const override { return host_.awaited() && !playback_.at_rest(); }

  bool input(const Input& input) override {
    // Whoever ended the turn by mistake may still take that back, if the battle allows it.
    return host_.awaited() && input.action != "undo" && input.action != "menu";
  }

  void update(int /*elapsed_ms*/) override {
    if (host_.fog_lifted() && !app_.authoring()) host_.lift_fog(false);
  }

  void draw(Ui& ui) override {
    if (host_.fog_lifted() && host_.game().query().has_secrets()) {
      const Rect board = hud_.layout().board;
      ui.outline(board, ui.color("warning"), 2, ui.size("radius"));
      draw_chip(ui, {board.centre().x, board.y},
                {.text = ui.say("fog.lifted"), .color = ui.color("warning"), .font = "strong"});
    }
    if (const TeamId team = host_.awaited()) draw_curtain(ui, team);
  }

 private:
  void draw_curtain(Ui& ui, TeamId team) {
    const Rules& rules = playback_.rules();
    const std::string name = name_of(ui.skin(), rules, team);
    const bool is_asked = host_.game().query().question().team == team;
    ui.begin_modal(focus_);
    ui.fill(ui.bounds(), ui.as_ground(color_of(ui, rules, team), 0.78F));
    Rect box = ui.bounds().centred(ui.size("settings.width"), 230);
    draw_emblem(ui, rules, team, box.cut_top(56, 8).centre(), 22);
    const std::string heading = ui.say(is_asked ? "question.team" : "turn.team", {{"team", name}});
    ui.label(box.cut_top(56, 4), heading, ui.fitted(heading, box.w, {"title", {}, Align::centre}));
    ui.paragraph(box.cut_top(44, 12), ui.say("fog.pass", {{"team", name}}),
                 {"body", ui.color("dim"), Align::centre});
    ui.button(box.centred(ui.size("menu.column"), ui.size("row")),
              {.label = ui.say("fog.ready"),
               .on_press = [this] { change_seats(); },
               .action = "confirm",
               .primary = true});
  }

  /// Nothing of the last player's stays: no message, no cursor, and not where the camera looked.
  void change_seats() {
    hud_.clear_toasts();
    selection_.point_at(nowhere);
    host_.change_seats();
    board_.camera().show_all();
    for (const Unit& unit : playback_.battle().state().units)
      if (unit.alive && playback_.is_own(unit.team))
        return board_.camera().jump_to(board_.camera().place(unit.cell));
  }

  App& app_;
  Board& board_;
  const Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  Host& host_;
  Focus focus_;
};

}  // namespace

std::unique_ptr<Panel> make_curtain(App& app, Board& board, const Playback& playback,
                                    Selection& selection, Hud& hud, Host& host) {
  return std::make_unique<Curtain>(app, board, playback, selection, hud, host);
}

}  // namespace gridstep::view

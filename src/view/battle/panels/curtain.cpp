// Under fog: what hides the board while two players change seats, and the author's way round it.
#include "view/battle/session.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class Curtain : public Panel {
 public:
  explicit Curtain(Session& session) : Panel(session) {
    session.add_tool({.action = "reveal",
                      .icon = "seek",
                      .run = [this] { session_.lift_fog(!lifted()); },
                      .offered = [this] { return session_.game().query().has_secrets(); },
                      .active = [this] { return lifted(); },
                      .group = Tool::Group::author});
  }

  bool input(const Input& input) override {
    // Whoever ended the turn by mistake may still take that back.
    return session_.curtained() && input.action != "undo" && input.action != "menu";
  }

  void update(int /*elapsed_ms*/) override {
    if (lifted() && !session_.authoring()) session_.lift_fog(false);
  }

  void draw(Ui& ui) override {
    if (lifted() && session_.game().query().has_secrets()) {
      const Rect board = session_.layout().board;
      ui.outline(board, ui.color("warning"), 2, ui.size("radius"));
      draw_chip(ui, {board.centre().x, board.y},
                {.text = ui.say("fog.lifted"), .color = ui.color("warning"), .font = "strong"});
    }
    if (session_.curtained()) draw_curtain(ui);
  }

 private:
  bool lifted() const { return session_.viewpoint().lifted(); }

  void draw_curtain(Ui& ui) {
    const Rules& rules = session_.rules();
    const TeamId team = session_.game().query().deciding_team();
    const std::string name = name_of(rules.teams[team]);
    ui.begin_modal(focus_);
    ui.fill(ui.bounds(), color_of(ui, rules, team).darker(0.78F));
    Rect box = ui.bounds().centred(ui.size("settings.width"), 230);
    draw_badge(ui, rules, team, box.cut_top(56, 8).centre(), 22);
    const std::string heading = ui.say("turn.team", {{"team", name}});
    ui.label(box.cut_top(56, 4), heading, ui.fitted(heading, box.w, {"title", {}, Align::centre}));
    ui.paragraph(box.cut_top(44, 12), ui.say("fog.pass", {{"team", name}}),
                 {"body", ui.color("dim"), Align::centre});
    ui.button(box.centred(ui.size("menu.column"), ui.size("row")),
              {.label = ui.say("fog.ready"),
               .on_press = [this] { session_.change_seats(); },
               .action = "confirm",
               .primary = true});
  }

  Focus focus_;
};

}  // namespace

std::unique_ptr<Panel> make_curtain(Session& session) { return std::make_unique<Curtain>(session); }

}  // namespace gridstep::view

// Whose turn it is, what to do next, and the tools' buttons.
#include <algorithm>

#include "view/battle/session.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

/// A round limit is worth showing only when it is near enough to matter.
constexpr int distant_round = 100;

class TopBar : public Panel {
 public:
  using Panel::Panel;

  void draw(Ui& ui) override {
    Rect row = session_.layout().top_bar;
    ui.solid_panel(row);
    row = row.inset(4);
    for (auto tool = session_.tools().rbegin(); tool != session_.tools().rend(); ++tool) {
      if (!tool->on_bar || !tool->offered()) continue;
      ui.button(row.cut_right(row.h + 4, 4), {.on_press = tool->run,
                                              .icon = tool->icon,
                                              .action = tool->action,
                                              .tip = ui.tip_for(tool->action),
                                              .enabled = tool->enabled(),
                                              .selected = tool->active()});
    }
    draw_turn(ui, row);

    const int round = session_.battle().state().round;
    const int last = session_.rules().max_rounds;
    const std::string count =
        ui.say(last < distant_round ? "round.of" : "round", {{"round", round}, {"last", last}});
    if (!session_.battle().state().deploying)
      ui.label(row.cut_left(ui.text_width(count, {"strong"}), 20), count,
               {"strong", ui.color("dim")});
    const std::string advice = session_.prompt().empty() ? prompt(ui) : session_.prompt();
    if (ui.text_width(advice) <= row.w) {
      ui.label(row, advice);
    } else {
      const TextStyle style = ui.fitted(advice, 1.7F * row.w, {"small"});
      const float height = std::min(row.h, ui.text_height(advice, row.w, style));
      ui.paragraph(row.centred(row.w, height), advice, style);
    }
  }

 private:
  void draw_turn(Ui& ui, Rect& row) {
    const Rules& rules = session_.rules();
    const bool new_round =
        std::exchange(round_, session_.battle().state().round) != session_.battle().state().round;
    if (session_.phase() || new_round || !rules.teams.has(team_) ||
        (unit_ && !session_.battle().state().units.has(unit_))) {
      team_ = session_.phase();
      unit_ = session_.unit_in_turn();
    }
    const bool over = session_.battle().over() && session_.at_rest();
    if (!team_ && !over) {
      row.cut_left(ui.size("padding"));
      return;
    }
    const std::string text = over ? ui.say("turn.over")
                             : session_.battle().state().deploying
                                 ? ui.say("turn.deploy")
                                 : say_turn(ui.skin(), session_.query(), team_, unit_);
    const float width = std::clamp(ui.text_width(text, {"heading"}) + 56, 180.F, 300.F);
    Rect pill = row.cut_left(width, 14);
    ui.fill(pill, over ? ui.color("button") : color_of(ui, rules, team_).darker(0.42F),
            ui.size("radius"));
    const Rect badge = pill.cut_left(38);
    if (over) ui.icon("flag", badge.centred(22, 22));
    if (!over) draw_badge(ui, rules, team_, badge.centre(), 9);
    ui.label(pill.cut_left(pill.w - 8), text, ui.fitted(text, width - 46, {"heading"}));
  }

  std::string prompt(Ui& ui) const {
    const Choosing& choosing = session_.choosing();
    if (session_.battle().over()) return {};
    const auto say = [&](const std::string& phrase) {
      const AbilityId ability = choosing.draft().ability;
      return say_prompt(
          ui, phrase,
          ability ? name_of(session_.rules().abilities[ability]) : ui.say("offer.cancel"));
    };
    if (session_.deploying())
      return say(session_.featured() && ui.device() != Device::mouse ? "prompt.place"
                                                                     : "prompt.deploy");
    if (choosing.draft().verb == Command::Verb::face) return say("prompt.face");
    if (session_.asked())
      return say(session_.outlook().targets.empty() ? "prompt.menu" : "prompt.pick");
    if (!session_.human_phase())
      return session_.at_rest() || !session_.phase() ? "" : say("prompt.wait");
    const auto& units = session_.outlook().readiness;
    if (session_.ready() && std::none_of(units.begin(), units.end(), [](const auto& left) {
          return left.acts || left.moves;
        })) {
      return say("prompt.done");
    }
    if (choosing.at<ChooseUnit>()) return say("prompt.unit");
    if (choosing.at<ChooseAction>()) {
      const bool stands = session_.ready() && session_.outlook().destinations.empty();
      if (session_.ready() && session_.outlook().targets.empty())
        return say(stands ? "prompt.idle" : "prompt.walk");
      return say(stands ? "prompt.stand" : "prompt.action");
    }
    if (!choosing.at<ChooseTarget>()) return {};
    if (session_.outlook().targets.empty()) return say("prompt.no_target");
    if (session_.choosing_lender()) return say("prompt.lender");
    const AbilityId ability = choosing.draft().ability;
    if (ability && session_.rules().abilities[ability].charge) return say("prompt.hold");
    return say(needs_aim(session_.rules(), choosing.draft()) ? "prompt.target" : "prompt.confirm");
  }

  TeamId team_;  ///< The last whose phase it was, for the moments between two phases.
  UnitId unit_;
  int round_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_top_bar(Session& session) { return std::make_unique<TopBar>(session); }

}  // namespace gridstep::view

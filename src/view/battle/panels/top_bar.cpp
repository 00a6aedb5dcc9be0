// Whose turn it is, what to do next, and the tools' buttons.
#include <algorithm>

#include "view/battle/answers.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/piles.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/kit/fitting.hpp"

namespace gridstep::view {
namespace {

/// A round limit is worth showing only when it is near enough to matter.
constexpr int distant_round = 100;

class TopBar : public Panel {
 public:
  TopBar(const Playback& playback, const Selection& selection, const Hud& hud)
      : playback_(playback), selection_(selection), hud_(hud) {}

  void jumped() override { team_ = {}, unit_ = {}; }

  void draw(Ui& ui) override {
    Rect row = hud_.layout().top_bar;
    ui.solid_panel(row);
    row = row.inset(4);
    for (auto tool = hud_.tools().rbegin(); tool != hud_.tools().rend(); ++tool) {
      if (!tool->on_bar || !tool->offered()) continue;
      ui.button(row.cut_right(row.h + 4, 4), {.on_press = tool->run,
                                              .icon = tool->icon,
                                              .action = tool->action,
                                              .tip = ui.tip_for(tool->action),
                                              .enabled = tool->enabled(),
                                              .selected = tool->active()});
    }
    draw_turn(ui, row);

    const int round = playback_.battle().state().round;
    const int last = playback_.rules().max_rounds;
    const std::string count =
        ui.say(last < distant_round ? "round.of" : "round", {{"round", round}, {"last", last}});
    if (!playback_.battle().state().deploying)
      ui.label(row.cut_left(ui.text_width(count, {"strong"}), 20), count,
               {"strong", ui.color("dim")});
    const std::string advice = hud_.prompt().empty() ? prompt(ui) : hud_.prompt();
    draw_fitted(ui, row, advice, {});
  }

 private:
  void draw_turn(Ui& ui, Rect& row) {
    const Rules& rules = playback_.rules();
    const bool new_round =
        std::exchange(round_, playback_.battle().state().round) != playback_.battle().state().round;
    if (playback_.phase() || new_round || !rules.teams.has(team_) ||
        (unit_ && !playback_.battle().state().units.has(unit_))) {
      team_ = playback_.phase();
      unit_ = playback_.unit_in_turn();
    }
    const bool over = playback_.battle().over() && playback_.at_rest();
    if (!team_ && !over) {
      row.cut_left(ui.size("padding"));
      return;
    }
    const std::string text =
        over ? ui.say("turn.over")
        : playback_.battle().state().deploying
            ? ui.say("turn.deploy")
            : say_turn(ui.skin(), playback_.query(), playback_.players(), team_, unit_);
    const float width = std::clamp(ui.text_width(text, {"heading"}) + 56, 180.F, 300.F);
    Rect pill = row.cut_left(width, 14);
    ui.fill(pill, over ? ui.color("button") : ui.as_ground(color_of(ui, rules, team_), 0.42F),
            ui.size("radius"));
    const Rect badge = pill.cut_left(38);
    if (over) ui.icon("flag", badge.centred(22, 22));
    if (!over) draw_emblem(ui, rules, team_, badge.centre(), 9);
    draw_fitted(ui, pill.cut_left(pill.w - 8), text, {"heading"});
  }

  std::string prompt(Ui& ui) const {
    const Choosing& choosing = selection_.choosing();
    if (playback_.battle().over()) return {};
    const auto say = [&](const std::string& phrase) {
      const Command& draft = choosing.draft();
      return say_prompt(ui, phrase,
                        draft.ability ? say_use(playback_.query(), draft) : ui.say("offer.cancel"));
    };
    if (outcome_for_people(playback_.query(), playback_.players()) == Outcome::lost)
      return say("prompt.out");
    if (playback_.deploying())
      return say(selection_.featured() && ui.device() != Device::mouse ? "prompt.place"
                                                                       : "prompt.deploy");
    if (choosing.draft().verb == Command::Verb::face) return say("prompt.face");
    if (playback_.asked() && !offered_cards(ui.skin(), playback_.query()).empty())
      return say("prompt.card");
    if (choosing.at<ChooseUse>()) return say("prompt.menu");
    if (playback_.asked())
      return say(selection_.outlook().targets.empty() ? "prompt.menu" : "prompt.pick");
    if (!playback_.own_phase())
      return playback_.at_rest() || !playback_.phase() ? "" : say("prompt.wait");
    const auto& units = selection_.outlook().readiness;
    const bool team_acts = !selection_.outlook().team_actions.empty();
    if (playback_.ready() && !choosing.draft().team &&
        std::none_of(units.begin(), units.end(),
                     [](const auto& left) { return left.acts || left.moves; }))
      return say(team_acts ? "prompt.team" : "prompt.done");
    if (choosing.at<ChooseUnit>()) return say(team_acts ? "prompt.unit_or_team" : "prompt.unit");
    if (choosing.at<ChooseAction>()) {
      const bool stands = playback_.ready() && selection_.outlook().destinations.empty();
      const Query battle = playback_.query();
      const auto is_enemy = [&](Cell cell) {
        return battle.enemies(choosing.unit(), battle.unit_at(cell));
      };
      if (playback_.ready() && std::ranges::none_of(selection_.outlook().targets, is_enemy))
        return say(stands ? "prompt.idle" : "prompt.walk");
      return say(stands ? "prompt.stand" : "prompt.action");
    }
    if (!choosing.at<ChooseTarget>()) return {};
    if (selection_.outlook().targets.empty() && needs_aim(playback_.rules(), choosing.draft()))
      return say("prompt.no_target");
    if (selection_.choosing_lender() &&
        !is_card(playback_.query(), playback_.query().lender(choosing.draft())))
      return say("prompt.lender");
    const AbilityId ability = choosing.draft().ability;
    if (ability && playback_.rules().abilities[ability].charge) return say("prompt.hold");
    return say(needs_aim(playback_.rules(), choosing.draft()) ? "prompt.target" : "prompt.confirm");
  }

  const Playback& playback_;
  const Selection& selection_;
  const Hud& hud_;
  TeamId team_;  ///< The last whose phase it was, for the moments between two phases.
  UnitId unit_;
  int round_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_top_bar(const Playback& playback, const Selection& selection,
                                    const Hud& hud) {
  return std::make_unique<TopBar>(playback, selection, hud);
}

}  // namespace gridstep::view

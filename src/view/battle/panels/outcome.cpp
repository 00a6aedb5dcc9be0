// Victory or defeat, and what to do next.
#include <algorithm>

#include "view/battle/cards/cards.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

class OutcomePanel : public Panel {
 public:
  OutcomePanel(App& app, const Playback& playback, const Hud& hud)
      : app_(app), playback_(playback), hud_(hud) {}

  void jumped() override {
    focus_ = {};
    toggled_ = false;
  }

  bool input(const Input& input) override {
    if (!shown()) return false;
    if (looking() && input.pressed("confirm") && hud_.way_on().go) return hud_.way_on().go(), true;
    if (!input.pressed("cancel") || was_never_played()) return false;
    toggled_ = !toggled_;
    return true;
  }

  void draw(Ui& ui) override {
    if (!shown()) return;
    const Outcome outcome = outcome_for_people(playback_.query(), playback_.players());
    std::vector<Button> buttons;
    const WayOn& way_on = hud_.way_on();
    if (way_on.go) {
      buttons.push_back(
          {.label = ui.say(way_on.phrase), .on_press = way_on.go, .icon = "play", .primary = true});
    }
    for (const char* action : {"restart", "earlier", "undo", "timeline", "log", "leave"}) {
      const Tool* const tool = hud_.tool(action);
      if (tool == nullptr || !tool->enabled()) continue;
      // Whoever has won and can go on needs few other ways out.
      const bool looks_back =
          tool->action == "earlier" || tool->action == "timeline" || tool->action == "log";
      if (looks_back && outcome == Outcome::won && way_on.go) continue;
      buttons.push_back({.label = ui.say("action." + tool->action),
                         .on_press = tool->run,
                         .icon = tool->icon,
                         .action = action});
    }

    // A battle that is over as it opens, as a map with no units yet is, is there to be looked at.
    if (looking() || was_never_played()) return draw_strip(ui, std::move(buttons));
    buttons.push_back({.label = ui.say("outcome.look"),
                       .on_press = [this] { toggled_ = !toggled_; },
                       .icon = "area",
                       .action = "cancel"});

    ui.fill(hud_.layout().board, ui.color("veil").faded(0.6F));
    ui.begin_modal(focus_);
    const float width = ui.size("dialog.width");
    std::string cause = ui.say("outcome.round", {{"round", playback_.battle().state().round}});
    append(cause, say_why_over(playback_.battle()), "\n");
    const float cause_height = std::min(ui.text_height(cause, width - 40), 3 * ui.line_height());
    const CardRows aims = objective_rows(ui, playback_.observation().objectives);
    const float aims_height = std::min(card_height(ui, width - 40, aims), ui.bounds().h / 4);
    const float height = ui.menu_height(buttons.size()) + cause_height + aims_height + 116;
    Rect box =
        hud_.layout().board.centred(width, std::min(height, ui.bounds().h)).kept_in(ui.bounds());
    const Color color = ui.color(outcome == Outcome::won    ? "accent"
                                 : outcome == Outcome::lost ? "bad"
                                                            : "dim");
    ui.solid_panel(box, color);
    box = box.inset(20, 16);
    const std::string heading = headline();
    const bool is_short = ui.text_width(heading, {"title"}) <= box.w;
    ui.label(box.cut_top(56, 4), heading,
             ui.fitted(heading, box.w, {is_short ? "title" : "heading", color, Align::centre}));
    ui.paragraph(box.cut_top(cause_height, 14), cause, {"body", ui.color("dim"), Align::centre});
    Rect card = box.cut_top(aims_height, 8);
    draw_card(ui, card, aims);
    ui.menu(box, std::move(buttons), scroll_);
  }

 private:
  bool shown() const { return playback_.battle().over() && playback_.at_rest(); }
  /// Under fog, other sides may have played before the first chapter.
  bool was_never_played() const {
    const Observation& seen = playback_.observation();
    return seen.chapter == 0 && (!seen.viewer || seen.battle.state().units.empty());
  }
  /// The dialog is put aside.
  bool looking() const { return toggled_ != hud_.way_on().tells_outcome; }

  /// In the action bar's place, leaving the board free.
  void draw_strip(Ui& ui, std::vector<Button> buttons) {
    Rect row = hud_.layout().action_bar;
    ui.solid_panel(row);
    row = row.inset(ui.size("padding"));
    const auto wanted = [](const Button& button) {
      return button.action.empty() || button.action == "leave" || button.action == "earlier";
    };
    for (auto button = buttons.rbegin(); button != buttons.rend(); ++button) {
      if (wanted(*button))
        ui.button(row.cut_right(ui.size("action.width"), ui.size("gap")), std::move(*button));
    }
    std::string text = headline();
    if (was_never_played()) text = ui.say("outcome.at_once", {{"outcome", text}});
    if (playback_.battle().state().units.empty()) text = ui.say("outcome.no_units");
    ui.paragraph(row.centred(row.w, std::min(row.h, ui.text_height(text, row.w))), text);
  }

  std::string headline() const {
    return say_outcome(app_.skin(), playback_.query(), playback_.players());
  }

  App& app_;
  const Playback& playback_;
  const Hud& hud_;
  bool toggled_ = false;
  Focus focus_;
  int scroll_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_outcome(App& app, const Playback& playback, const Hud& hud) {
  return std::make_unique<OutcomePanel>(app, playback, hud);
}

}  // namespace gridstep::view

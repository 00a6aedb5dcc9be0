// Victory or defeat, and what to do next.
#include <algorithm>

#include "view/battle/cards/cards.hpp"
#include "view/battle/session.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

class OutcomePanel : public Panel {
 public:
  using Panel::Panel;

  void jumped() override {
    focus_ = {};
    toggled_ = false;
  }

  bool input(const Input& input) override {
    if (!shown()) return false;
    if (looking() && input.pressed("confirm") && session_.way_on().go)
      return session_.way_on().go(), true;
    if (!input.pressed("cancel") || session_.position() == 0) return false;
    toggled_ = !toggled_;
    return true;
  }

  void draw(Ui& ui) override {
    if (!shown()) return;
    const Outcome outcome = session_.battle().state().outcome;
    std::vector<Button> buttons;
    const WayOn& way_on = session_.way_on();
    if (way_on.go) {
      buttons.push_back(
          {.label = ui.say(way_on.phrase), .on_press = way_on.go, .icon = "play", .primary = true});
    }
    for (const char* action : {"restart", "earlier", "undo", "timeline", "log", "leave"}) {
      const Tool* const tool = session_.tool(action);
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
    if (looking() || session_.position() == 0) return draw_strip(ui, outcome, std::move(buttons));
    buttons.push_back({.label = ui.say("outcome.look"),
                       .on_press = [this] { toggled_ = !toggled_; },
                       .icon = "area",
                       .action = "cancel"});

    ui.fill(session_.layout().board, ui.color("veil").faded(0.6F));
    ui.begin_modal(focus_);
    const float width = ui.size("dialog.width");
    std::string cause = ui.say("outcome.round", {{"round", session_.battle().state().round}});
    append(cause, say_why_over(session_.query()), "\n");
    const float cause_height = std::min(ui.text_height(cause, width - 40), 3 * ui.line_height());
    const CardRows aims = objective_rows(ui, session_.query(), session_.witnessed());
    const float aims_height = std::min(card_height(ui, width - 40, aims), ui.bounds().h / 4);
    const float height = ui.menu_height(buttons.size()) + cause_height + aims_height + 116;
    Rect box = session_.layout()
                   .board.centred(width, std::min(height, ui.bounds().h))
                   .kept_in(ui.bounds());
    ui.solid_panel(box);
    const Color color =
        ui.color(outcome == Outcome::won || human_rival(session_.rules()) != nullptr ? "accent"
                 : outcome == Outcome::lost                                          ? "bad"
                                                                                     : "dim");
    ui.outline(box, color, 2, ui.size("radius"));
    box = box.inset(20, 16);
    ui.label(
        box.cut_top(56, 4), headline(ui, outcome),
        {human_rival(session_.rules()) != nullptr ? "heading" : "title", color, Align::centre});
    ui.paragraph(box.cut_top(cause_height, 14), cause, {"body", ui.color("dim"), Align::centre});
    Rect card = box.cut_top(aims_height, 8);
    draw_card(ui, card, aims);
    ui.menu(box, std::move(buttons), scroll_);
  }

 private:
  bool shown() const { return session_.battle().over() && session_.at_rest(); }
  /// The dialog is put aside.
  bool looking() const { return toggled_ != session_.way_on().tells_outcome; }

  /// In the action bar's place, leaving the board free.
  void draw_strip(Ui& ui, Outcome outcome, std::vector<Button> buttons) {
    Rect row = session_.layout().action_bar;
    ui.solid_panel(row);
    row = row.inset(ui.size("padding"));
    const auto wanted = [](const Button& button) {
      return button.action.empty() || button.action == "leave" || button.action == "earlier";
    };
    for (auto button = buttons.rbegin(); button != buttons.rend(); ++button) {
      if (wanted(*button))
        ui.button(row.cut_right(ui.size("action.width"), ui.size("gap")), std::move(*button));
    }
    std::string text = headline(ui, outcome);
    if (session_.position() == 0) text = ui.say("outcome.at_once", {{"outcome", text}});
    if (session_.battle().state().units.empty()) text = ui.say("outcome.no_units");
    ui.paragraph(row.centred(row.w, std::min(row.h, ui.text_height(text, row.w))), text);
  }

  std::string headline(Ui& ui, Outcome outcome) const {
    const Team* const rival = human_rival(session_.rules());
    if (rival == nullptr || outcome == Outcome::draw)
      return ui.say("outcome." + std::string(word(outcome)));
    return ui.say(
        "outcome.winner",
        {{"team", name_of(outcome == Outcome::won ? session_.rules().teams.front() : *rival)}});
  }

  bool toggled_ = false;
  Focus focus_;
  int scroll_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_outcome(Session& session) {
  return std::make_unique<OutcomePanel>(session);
}

}  // namespace gridstep::view

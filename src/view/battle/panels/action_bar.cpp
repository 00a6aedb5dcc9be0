// The chosen unit's actions, or else the units to choose from; and undo, redo and end turn.
#include <algorithm>

#include "view/battle/bar.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/offers.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {
namespace {

class ActionBar : public Panel {
 public:
  ActionBar(App& app, Board& board, const Playback& playback, Selection& selection, const Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {}

  void draw(Ui& ui) override {
    const Rect bar = hud_.layout().action_bar;
    ui.solid_panel(bar);
    // While a command plays, the bar stays as it was rather than flicker.
    if (playback_.battle().state().deploying) {
      entries_.clear();
    } else if (playback_.ready() || (playback_.at_rest() && playback_.battle().over())) {
      entries_ = selection_.choosing().unit() ? actions(ui) : roster(ui);
    } else if (!playback_.own_phase()) {
      entries_ = onlookers(ui);
    }
    if (!selection_.composing() && !selection_.choosing_lender() && !playback_.asked() &&
        !selection_.choosing().at<ChooseUse>())
      bar_.draw(ui, bar.inset(ui.size("gap")), entries_);
    draw_turn_buttons(ui);
  }

  void jumped() override { entries_.clear(); }

 private:
  std::vector<BarEntry> roster(Ui& ui) const {
    const Query battle = playback_.query();
    std::vector<BarEntry> entries;
    for (const Readiness& left : selection_.outlook().readiness) {
      const char* const phrase = left.moves ? (left.acts ? "left.both" : "left.move")
                                            : (left.acts ? "left.action" : "left.nothing");
      entries.push_back(
          {.name = name_of(battle, left.unit),
           .detail = ui.say(phrase),
           .icon = sprite_of(ui, battle, left.unit),
           .icon_style = {.team = color_of(ui, battle.rules(), battle.unit(left.unit).team)},
           .enabled = left.moves || left.acts,
           .on_press = [this, cell = battle.unit(left.unit).cell] {
             selection_.select({});
             selection_.answer(cell);
             board_.camera().reveal(cell);
           }});
    }
    return entries;
  }

  /// The player's units, while it is not their phase.
  std::vector<BarEntry> onlookers(Ui& ui) const {
    const Query battle = playback_.query();
    const auto& actors = board_.stage().actors();
    std::vector<BarEntry> entries;
    for (const UnitId unit : actors.ids()) {
      const TeamId team = battle.unit(unit).team;
      if (battle.unit(unit).is_missing() || !actors[unit].present || !playback_.is_own(team))
        continue;
      entries.push_back(
          {.name = name_of(battle, unit),
           .detail = say_hp(ui.skin(), battle, unit, actors[unit].hp),
           .icon = sprite_of(ui, battle, unit),
           .icon_style = {.tint = ui.color("spent"), .team = color_of(ui, battle.rules(), team)}});
    }
    return entries;
  }

  std::vector<BarEntry> actions(Ui& ui) const {
    const UnitId unit = selection_.choosing().unit();
    std::vector<BarEntry> entries{entry(
        {Command::move(unit, nowhere), ui.say("action.move"), ui.sprites().named("icons/move")})};
    entries.front().key = "move";
    for (const NamedAction& offer : offers_of_unit(app_, playback_.query(), unit, true)) {
      const bool faces = offer.action.verb == Command::Verb::face;
      std::string key = faces ? "face" : numbered_action(entries.size() - 1);
      entries.emplace_back(entry(offer)).key = std::move(key);
    }
    return entries;
  }

  BarEntry entry(const NamedAction& offer) const {
    const Query battle = playback_.query();
    const Command& action = offer.action;
    const Command& draft = selection_.choosing().draft();
    BarEntry entry = bar_entry(app_, battle, offer, check_action(battle, action));
    entry.selected = draft.unit && draft.verb == action.verb && draft.ability == action.ability &&
                     action.recipe == draft.recipe &&
                     !(draft.ability && is_card(battle, battle.lender(draft)));
    entry.on_press = [this, action] { selection_.press(action); };
    return entry;
  }

  void draw_turn_buttons(Ui& ui) const {
    Rect room = hud_.layout().turn_buttons;
    ui.solid_panel(room);
    room = room.inset(ui.size("gap"));
    draw_history_buttons(ui, room, hud_, playback_);
    const Tool& end = *hud_.tool("end_turn");
    const auto& units = selection_.outlook().readiness;
    const bool all_acted =
        playback_.ready() && !playback_.asked() && !playback_.deploying() &&
        selection_.outlook().team_actions.empty() &&
        std::none_of(units.begin(), units.end(), [](const auto& left) { return left.acts; });
    ui.button(room, {.label = ui.say(playback_.battle().state().deploying ? "deploy.begin"
                                                                          : "action.end_turn"),
                     .on_press = end.run,
                     .action = end.action,
                     .enabled = end.enabled(),
                     .selected = all_acted,
                     .primary = true,
                     .topic = playback_.topic()});
  }

  App& app_;
  Board& board_;
  const Playback& playback_;
  Selection& selection_;
  const Hud& hud_;
  std::vector<BarEntry> entries_;
  Bar bar_;
};

}  // namespace

std::unique_ptr<Panel> make_action_bar(App& app, Board& board, const Playback& playback,
                                       Selection& selection, const Hud& hud) {
  return std::make_unique<ActionBar>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view

// The chosen unit's actions, or else the units to choose from; and undo, redo and end turn.
#include <algorithm>

#include "play/obstacles.hpp"
#include "sim/timers.hpp"
#include "view/battle/bar.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/relevance.hpp"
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
    if (!selection_.composing() && !selection_.choosing_lender() && !playback_.asked())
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
    std::vector<BarEntry> entries{entry(ui, {Command::move(unit, nowhere), ui.say("action.move"),
                                             ui.sprites().named("icons/move")})};
    entries.front().key = "move";
    for (const NamedAction& offer : selection_.offers()) {
      const bool faces = offer.action.verb == Command::Verb::face;
      std::string key = faces ? "face" : numbered_action(entries.size() - 1);
      entries.emplace_back(entry(ui, offer)).key = std::move(key);
    }
    return entries;
  }

  BarEntry entry(Ui& ui, const NamedAction& offer) const {
    const Query battle = playback_.query();
    const Command& action = offer.action;
    const Command& draft = selection_.choosing().draft();
    const Verdict verdict = check_action(battle, action);
    BarEntry entry{.name = offer.name,
                   .icon = offer.icon,
                   .enabled = static_cast<bool>(verdict),
                   .selected = draft.verb == action.verb && draft.ability == action.ability &&
                               action.recipe == draft.recipe,
                   .on_press = [this, action] { press(action); }};
    if (action.verb == Command::Verb::move) {
      entry.detail = ui.say("offer.moves", {{"count", battle.moves_left(action.unit)}});
      entry.enabled &= battle.moves_left(action.unit) > 0;
    } else if (action.verb == Command::Verb::face) {
      entry.detail = ui.say("offer.free");
    } else if (action.ability) {
      const Ability& ability = battle.rules().abilities[action.ability];
      const ItemId lender = battle.lender(action);
      entry.tip = battle.fill_in(ability.looks.description, scope_of(battle, action.unit, lender));
      entry.cooldown = battle.cooldown(action.unit, action.ability);
      entry.detail = say_costs(ui.skin(), battle, action);
      if (lender) append(entry.detail, name_of(battle.item_type(lender)), " · ");
      if (const std::optional<Payment> least = least_price(battle, action)) {
        append(entry.detail,
               ui.say("offer.from", {{"amount", least->amount},
                                     {"stat", name_of(ui.skin(), battle.rules(), least->stat)}}),
               " · ");
      } else if (ability.actions == 0) {
        append(entry.detail, ui.say("offer.free"), " · ");
      }
      append(entry.detail, say_aim(ui.skin(), battle, action), " · ");
    }
    if (!verdict) entry.detail = say_refusal(ui.skin(), battle.rules(), verdict);
    if (verdict.refusal == Refusal::requirement && app_.authoring())
      append(entry.tip, ui.say("offer.requires", {{"condition", verdict.detail}}), "\n");
    if (verdict.refusal == Refusal::cooling_down)
      entry.detail = say_time_left(ui.skin(), battle, cooldown_timer(action.unit, action.ability),
                                   "offer.ready_in");
    return entry;
  }

  /// One that needs no aim is confirmed by pressing it again.
  void press(const Command& action) const {
    const bool again =
        action == selection_.choosing().draft() && !needs_aim(playback_.rules(), action);
    if (!again)
      selection_.answer(action);
    else
      selection_.confirm(playback_.query().unit(action.unit).cell, {.kind = Input::Kind::click});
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

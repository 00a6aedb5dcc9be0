// Ending the turn, with a question first if that would waste a unit or lose one.
#include <algorithm>

#include "view/battle/cards/cards.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

/// It has done nothing at all, or could still strike an enemy from where it stands.
bool has_not_acted(const Battle& battle, const Readiness& left) {
  const Query query = battle.query();
  const Unit& unit = query.unit(left.unit);
  if (unit.actions_spent > 0 || (!left.moves && !left.acts)) return false;
  if (unit.moves_spent == 0) return true;
  Choosing choosing;
  choosing.select(left.unit);
  for (const UnitId other : battle.state().units.ids()) {
    if (!query.alive(other) || !query.enemies(left.unit, other)) continue;
    const Reply reply = choosing.foresee(battle, query.unit(other).cell);
    if (reply.command && !reply.then) return true;
  }
  return false;
}

/// What is sure to be lost before a person next moves, if everybody only ends their turn.
CardRows certain_losses(Ui& ui, const Battle& battle) {
  const Query query = battle.query();
  const TeamId own = query.deciding_team();
  const CertainLoss loss = loss_on_ending(battle, own);
  CardRows rows;
  for (const UnitId unit : loss.units)
    rows.push_back({.text = ui.say("end_turn.falls", {{"unit", name_of(ui.skin(), query, unit)}}),
                    .color = "bad",
                    .icon = card_icon(ui, "skull")});
  if (loss.outcome != Outcome::playing)
    rows.push_back(
        {.text = ui.say(loss.outcome == Outcome::draw ? "end_turn.draws" : "end_turn.loses"),
         .color = "bad",
         .icon = card_icon(ui, "flag")});
  return rows;
}

class EndTurnPanel : public Panel {
 public:
  EndTurnPanel(App& app, Playback& playback, Selection& selection, Hud& hud)
      : app_(app), playback_(playback), selection_(selection), hud_(hud) {
    hud_.add_tool({.action = "end_turn",
                   .icon = "end_turn",
                   .run = [this] { ask(); },
                   .enabled = [this] { return can_end(); }});
  }

  void jumped() override { reasons_.clear(); }

  bool input(const Input& input) override {
    if (reasons_.empty()) return false;
    if (input.pressed("end_turn")) end();
    if (input.cancels()) reasons_.clear();
    return true;
  }

  void draw(Ui& ui) override {
    if (reasons_.empty()) return;
    ui.begin_modal(focus_);
    // Beside the button that was pressed, so that the board stays in view.
    const Layout whole(ui);
    const float gap = ui.size("gap");
    Rect room = whole.sidebar;
    const float height = card_height(ui, room.w, reasons_) + gap + ui.menu_height(2);
    room = room.cut_bottom(std::min(room.h, height));
    hud_.sidebar_room().cut_bottom(room.h, gap);
    ui.fill(room.inset(0, -gap), ui.color("background"));
    Rect above_buttons = room.cut_top(room.h - ui.menu_height(2));
    draw_card(ui, above_buttons, reasons_);
    // The harmless answer takes End turn's place, so that no number of clicks there ends the turn.
    ui.solid_panel(whole.turn_buttons);
    ui.button(whole.turn_buttons.inset(gap), {.label = ui.say("end_turn.stay"),
                                              .on_press = [this] { reasons_.clear(); },
                                              .action = "cancel"});
    const auto row = [&] { return room.cut_top(ui.size("row"), gap); };
    ui.toggle(row(), ui.say("end_turn.ask"), app_.settings.ask_to_end);
    ui.button(row(), {.label = ui.say("end_turn.anyway"),
                      .on_press = [this] { end(); },
                      .action = "end_turn",
                      .primary = true});
  }

 private:
  bool can_end() const {
    return !playback_.battle().over() && playback_.own_phase() && !playback_.asked();
  }

  void ask() {
    if (!can_end()) return;
    playback_.skip_animation();
    if (playback_.asked()) return;
    selection_.look_ahead();
    if (app_.settings.ask_to_end && playback_.ready() && !playback_.deploying())
      reasons_ = find_reasons();
    focus_ = {};
    if (reasons_.empty()) end();
  }

  void end() {
    reasons_.clear();
    selection_.submit(Command::end());
  }

  CardRows find_reasons() const {
    Ui& ui = app_.ui();
    const Query battle = playback_.query();
    CardRows rows = certain_losses(ui, playback_.battle());
    for (const Readiness& left : selection_.outlook().readiness) {
      if (!has_not_acted(playback_.battle(), left)) continue;
      rows.push_back({.text = ui.say("end_turn.idle", {{"unit", name_of(battle, left.unit)}}),
                      .icon = sprite_of(ui, battle, left.unit),
                      .icon_style = in_colours(ui, battle, left.unit)});
    }
    if (rows.empty()) return rows;
    rows.insert(rows.begin(), {.text = ui.say("end_turn.question"), .font = "heading"});
    return rows;
  }

  App& app_;
  Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  CardRows reasons_;  ///< The question is open while there are any.
  Focus focus_;
};

}  // namespace

std::unique_ptr<Panel> make_end_turn(App& app, Playback& playback, Selection& selection, Hud& hud) {
  return std::make_unique<EndTurnPanel>(app, playback, selection, hud);
}

}  // namespace gridstep::view

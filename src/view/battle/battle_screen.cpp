#include "view/battle/battle_screen.hpp"

#include <algorithm>

#include "view/battle/piles.hpp"

namespace gridstep::view {

BattleScreen::BattleScreen(App& app, std::unique_ptr<Match> match)
    : Screen(app),
      hud_(app),
      board_(app, match->observe().battle),
      playback_(std::move(match), board_, *this),
      selection_(board_, playback_, hud_),
      panels_(board_panels(board_)) {
  board_.on_fault = [this](std::string fault) { hud_.toast(std::move(fault), "bad"); };
  lay_out();
  add_panels();
  playback_.skip();
}

void BattleScreen::lay_out() {
  const Rules& rules = board_.rules();
  const auto casts = [&](TeamId team) { return !rules.teams[team].abilities.empty(); };
  hud_.lay_out({.turn_strip = rules.turns.has_value(),
                .team_bar = !rules.piles.empty() ||
                            std::ranges::any_of(playback_.observation().own_teams, casts),
                .hand = has_hands(rules)});
  board_.frame(hud_.layout().board);
}

void BattleScreen::input(const Input& input) {
  for (auto each = panels_.rbegin(); each != panels_.rend(); ++each) {
    if (each->second->input(input)) return;
  }
  const Tool* const tool = hud_.tool(input.action);
  if (tool != nullptr && input.pressed(tool->action)) tool->run();
}

void BattleScreen::update(int elapsed_ms) {
  playback_.update(elapsed_ms);
  hud_.drop_old_toasts();
  for (const auto& [depth, panel] : panels_) panel->update(elapsed_ms);
  selection_.look_ahead();
  if (board_.camera().update(elapsed_ms, app_.settings.reduced_motion)) app_.wake_in(0);
}

void BattleScreen::draw(Ui& ui) {
  lay_out();
  // A screen that lies on top may have changed the game, and this one gets no updates meanwhile.
  selection_.look_ahead();
  ui.begin_pointer_only();
  board_.draw(panels_, selection_.annotations());
  for (const auto& [depth, panel] : panels_) panel->draw(ui);
}

void BattleScreen::hear(const Event& event) {
  selection_.hear(event);
  for (const auto& [depth, panel] : panels_) panel->hear(event);
}

void BattleScreen::jumped() {
  lay_out();
  selection_.jumped();
  for (const auto& [depth, panel] : panels_) panel->jumped();
  selection_.look_ahead();
}

bool BattleScreen::holds_clock() const {
  return std::ranges::any_of(panels_, [](const auto& each) { return each.second->holds_clock(); });
}

}  // namespace gridstep::view

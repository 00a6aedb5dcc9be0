#include "view/host/host_screen.hpp"

#include <algorithm>
#include <utility>

#include "view/shell/confirmation.hpp"

namespace gridstep::view {

std::unique_ptr<Panel> make_inspector(App&, Playback&, const Selection&, Hud&, Host&);
std::unique_ptr<Panel> make_reasons(App&, const Playback&, Hud&, const Host&);
std::unique_ptr<Panel> make_console(App&, Playback&, Hud&, Host&);
std::unique_ptr<Panel> make_curtain(App&, Board&, const Playback&, Selection&, Hud&, Host&);

HostScreen::HostScreen(App& app, std::unique_ptr<Game> game)
    : BattleScreen(app, sit_at(*game, shared_seat(*game))), host_(std::move(game), playback()) {
  hud().add_tool({.action = "restart",
                  .icon = "restart",
                  .run = [this] { restart(); },
                  .group = Tool::Group::game});
  add_panel(Depth::workbench, make_inspector(app, playback(), selection(), hud(), host_));
  add_panel(Depth::workbench, make_reasons(app, playback(), hud(), host_));
  add_panel(Depth::console, make_console(app, playback(), hud(), host_));
  add_panel(Depth::curtain, make_curtain(app, board(), playback(), selection(), hud(), host_));
}

void HostScreen::update(int elapsed_ms) {
  host_.update();
  BattleScreen::update(elapsed_ms);
}

/// A battle that has been lost, or has not begun, leaves nothing to lose.
void HostScreen::restart() {
  const Game& game = host_.game();
  const Outcome outcome = outcome_for_people(game.query(), game.terms().players);
  if (outcome == Outcome::lost || std::ranges::none_of(game.unhashed_records(), &Record::human))
    return host_.restart();
  ask_first(app_, {.action = app_.skin().say("action.restart"),
                   .question = app_.skin().say("menu.restart.question"),
                   .run = [this] { host_.restart(); }});
}

}  // namespace gridstep::view

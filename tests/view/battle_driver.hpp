#pragma once

#include <thread>

#include "gridstep/io/scenario.hpp"
#include "view/screen_driver.hpp"

namespace gridstep::view {

/// A driver with a battle open, at the first moment that a person can give a command.
class BattleDriver : public ScreenDriver {
 public:
  explicit BattleDriver(const LoadedRules& rules, int width = 1024, int height = 640)
      : ScreenDriver(width, height) {
    if (!rules) throw std::runtime_error(to_string(rules.diagnostics()));
    Game game(*rules);
    game.finish();
    screen_ = &open<HostScreen>(std::move(game));
  }

  BattleScreen& screen() override { return *screen_; }
  std::string_view step() const { return screen_->selection().choosing().step().name(); }

  Point centre(Cell cell) const { return screen_->board().camera().square(cell).centre(); }
  void point_at(Cell cell) { point(centre(cell)); }
  void click_on(Cell cell) { click(centre(cell)); }
  void right_click() { click(centre({0, 0}), SDL_BUTTON_RIGHT); }

  /// Lets frames pass until a person can give a command, or the battle is over.
  void rest() {
    while (!playback().at_rest()) {
      screen_->update(100);
      std::this_thread::yield();
    }
    wait(0);
  }

 private:
  HostScreen* screen_;
};

}  // namespace gridstep::view

#pragma once

#include <thread>

#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"
#include "view/battle/battle_screen.hpp"
#include "view/driver.hpp"

namespace gridstep::view {

/// A driver with a battle open, at the first moment that a person can give a command.
class BattleDriver : public Driver {
 public:
  explicit BattleDriver(const LoadedRules& rules, int width = 1024, int height = 640)
      : Driver(width, height) {
    if (!rules) throw std::runtime_error(to_string(rules.diagnostics()));
    Game game(*rules);
    game.finish();
    session_ = &open<BattleScreen>(std::move(game)).session();
  }

  Session& session() { return *session_; }
  std::uint64_t hash() const { return session_->battle().hash(); }
  std::string_view step() const { return session_->choosing().step().name(); }
  bool holds(std::string_view expression) const {
    return static_cast<bool>(expect(session_->query(), expression));
  }

  Point centre(Cell cell) const { return session_->camera().square(cell).centre(); }
  void point_at(Cell cell) { point(centre(cell)); }
  void click_on(Cell cell) { click(centre(cell)); }
  void right_click() { click(centre({0, 0}), SDL_BUTTON_RIGHT); }

  /// Lets frames pass until a person can give a command, or the battle is over.
  void rest() {
    while (!session_->at_rest()) {
      session_->update(100);
      std::this_thread::yield();
    }
    wait(0);
  }

 private:
  Session* session_;
};

}  // namespace gridstep::view

#pragma once

#include "view/battle/session.hpp"

namespace gridstep::view {

/// Passes inputs, time and drawing on to a session's panels.
class BattleScreen : public Screen {
 public:
  BattleScreen(App& app, Game game) : Screen(app), session_(app, std::move(game)) {}

  Session& session() { return session_; }

  void input(const Input& input) override;
  void update(int elapsed_ms) override { session_.update(elapsed_ms); }
  void draw(Ui& ui) override;
  int topic() const override { return session_.topic(); }
  std::optional<std::string> music() const override { return session_.music(); }

 private:
  Session session_;
};

}  // namespace gridstep::view

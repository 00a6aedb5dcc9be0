#pragma once

#include <memory>

#include "view/battle/battle_screen.hpp"
#include "view/host/host.hpp"

namespace gridstep::view {

/// The battle screen for a game that runs in this process. It adds what only a host can offer:
/// restarting, the curtain between two people, and the author's tools.
class HostScreen : public BattleScreen {
 public:
  HostScreen(App& app, Game game) : HostScreen(app, std::make_unique<Game>(std::move(game))) {}

  Host& host() { return host_; }

  void update(int elapsed_ms) override;

 private:
  HostScreen(App& app, std::unique_ptr<Game> game);
  void restart();

  Host host_;
};

}  // namespace gridstep::view

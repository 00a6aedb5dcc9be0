#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "gridstep/play/script.hpp"
#include "view/driver.hpp"
#include "view/host/host_screen.hpp"

namespace gridstep::view {

/// A driver that reaches the parts of a battle screen.
class ScreenDriver : public Driver {
 public:
  using Driver::Driver;
  virtual ~ScreenDriver() = default;

  virtual BattleScreen& screen() { return dynamic_cast<BattleScreen&>(*app().top()); }
  Board& board() { return screen().board(); }
  Playback& playback() { return screen().playback(); }
  Selection& selection() { return screen().selection(); }
  Hud& hud() { return screen().hud(); }
  Host& host() { return dynamic_cast<HostScreen&>(screen()).host(); }

  /// The true hash of the battle on show. A window has no seed, so it is the host's, and this
  /// throws if a window with no fog is resting on any other battle.
  std::uint64_t hash() {
    const Observation& shown = playback().observation();
    const Game& game = host().game();
    const Battle truth = playback().reviewing() ? game.battle_at(shown.chapter) : game.battle();
    if (playback().all_shown() && !shown.viewer &&
        truth.as_known_to({}).hash() != playback().battle().hash())
      throw std::runtime_error("the window does not show the host's battle");
    return truth.hash();
  }
  bool holds(std::string_view expression) {
    return static_cast<bool>(expect(playback().query(), expression));
  }
};

}  // namespace gridstep::view

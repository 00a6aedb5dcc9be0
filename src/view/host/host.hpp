#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "gridstep/play/match.hpp"
#include "view/battle/playback.hpp"
#include "view/host/fresh_seed.hpp"

namespace gridstep::view {

class Stepper;

/// The seat of all the people at one screen, through the eyes of whoever is to move or comes first.
Seat shared_seat(const Game& game);
/// The battle as that seat knows it; nothing if it has secrets between the people themselves.
std::optional<Battle> public_view(const Game& game);

/// Runs a game in this process, and decides which seat at it the window has. It holds the whole
/// truth, so it is given only to what saves or replaces the game, and to the author's tools.
class Host {
 public:
  /// The playback must already sit at the game's `shared_seat`.
  Host(std::unique_ptr<Game> game, Playback& playback);

  const Game& game() const { return *game_; }
  void replace_game(Game game);
  /// Shows the game afresh, or else the same game in other words. What is still playing out, such
  /// as a scene, begins again.
  void retell(std::optional<Game> same);
  /// Begins again from this battle, on the same terms.
  void start_from(Battle opening);
  void restart() { start_from(with_fresh_seed(game_->opening())); }
  void set_difficulty(Difficulty difficulty) { game_->set_difficulty(difficulty); }
  /// Follows a change in who plays, as when the computer gives a team up.
  void update();

  // People at one screen, with secrets from each other.
  /// The team that must take the controls before the board is shown again, if there is one.
  TeamId awaited() const;
  /// Hides the board until its side is at the controls, since anybody may be looking.
  void lower_curtain();
  /// Gives the window to the awaited team, and shows it what its side has seen since it last moved.
  void change_seats();

  // The author's tools.
  bool fog_lifted() const { return fog_lifted_ || stepper_ != nullptr; }
  void lift_fog(bool lifted);
  /// Null unless the game is being run a step at a time, which lifts the fog too.
  Stepper* stepper() const { return stepper_; }
  void run_in_steps(bool wanted);
  /// Gives a command under the game's own ids.
  Verdict give(const Command& command);
  /// Runs a line of a script. `output` takes what it prints.
  Status run_line(std::string_view line, std::function<void(std::string_view)> output);
  /// Runs the game on until a person is to move, and shows none of that.
  void finish();

 private:
  void take_seat();

  std::unique_ptr<Game> game_;
  Playback& playback_;
  Seat seat_;
  bool curtain_lowered_ = false;
  bool fog_lifted_ = false;
  Stepper* stepper_ = nullptr;  ///< The playback owns it.
};

}  // namespace gridstep::view

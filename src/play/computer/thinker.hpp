#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "platform/tasks.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep {

/// Asks the computer for its commands, either waiting for each or not.
class Thinker {
 public:
  /// With `kind`, that player leads every unit.
  explicit Thinker(PlayerId kind = {});
  Thinker(const Thinker&) = delete;
  ~Thinker();

  /// Drops all plans if that is another kind of player, or another level, than before.
  void play_as(PlayerId kind, Difficulty difficulty);
  Command wait_for(const Battle& battle);
  /// Thinks in the background; or, where there are no threads, for one slice each time that the
  /// host runs a waiting task. Ask again, of the same battle, until there is an answer.
  std::optional<Command> poll(const Battle& battle);
  /// Drops all plans, as the phase is over or has been taken back. It does not wait.
  void forget();

 private:
  struct Mind;
  using Slices = Task<std::optional<Command>>;

  PlayerId kind_;
  Difficulty difficulty_ = Difficulty::normal;
  std::shared_ptr<Mind> mind_;
  Slices slices_;
  std::vector<Slices> unwanted_;  ///< Destroying one too soon would wait for it.
};

}  // namespace gridstep

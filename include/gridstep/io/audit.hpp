#pragma once

#include <optional>

#include "gridstep/play/game.hpp"

namespace gridstep {

/// Checks what the engine promises of any game. `gridstep test` and `gridstep soak` run it after
/// every command. It catches a step of your own that leaves a member out of its `fields`, or that
/// keeps anything outside the state. Use one audit for one game, when that is idle.
class Audit {
 public:
  /// Saving and loading the state takes most of a check's time, so it can be done less often.
  explicit Audit(std::int64_t save_every = 1) : save_every_(save_every) {}

  /// The invariants hold, undo and redo give the same hashes, and so does the state when it is
  /// saved and loaded, both now and after the commands that come next.
  Status check(Game& game);
  /// A whole save opens at the same hash with the same history. This loads the rules again and
  /// replays every command, and so takes far longer.
  static Status check_save(const Game& game);

 private:
  Status check_reloaded(const Game& game);

  std::int64_t save_every_;
  std::int64_t checks_ = 0;
  std::optional<Battle> reloaded_;
  std::size_t reloaded_at_ = 0;
};

}  // namespace gridstep

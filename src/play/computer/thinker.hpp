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
  Command wait_for(const Battle& battle);
  /// Thinks in the background. Ask again, of the same battle, until there is an answer.
  std::optional<Command> poll(const Battle& battle);
  /// Drops all plans, as the phase is over or has been taken back. It does not wait.
  void forget();

 private:
  std::shared_ptr<ComputerPhase> phase_ = std::make_shared<ComputerPhase>();
  Task<Command> thought_;
  std::vector<Task<Command>> unwanted_;  ///< Destroying one too soon would wait for it.
};

}  // namespace gridstep

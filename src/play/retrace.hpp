#pragma once

#include <optional>
#include <span>
#include <string>

#include "gridstep/play/game.hpp"

namespace gridstep {

/// A game made by giving another game's commands again.
struct Retraced {
  /// A person's command that the rules no longer take.
  struct Stop {
    std::size_t number = 0;  ///< Among a person's commands, from 1.
    std::string line;
    std::string reason;
  };

  Game game;
  std::optional<Stop> stop;
};

/// Gives the first `played` of the records to a fresh game that may have other rules, and keeps as
/// many of the rest as it can to be redone. The computer gives the commands that it gave before,
/// for as long as they are legal, and thinks again from there to the end of its phase.
Retraced retrace(Game fresh, std::span<const Record> records, std::size_t played);

}  // namespace gridstep

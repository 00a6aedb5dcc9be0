#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridstep/play/game.hpp"
#include "view/kit/skin.hpp"

namespace gridstep::view {

/// An event in words, with why it came out as it did.
struct LogLine {
  struct Cause {
    std::string text;
    std::string place;  ///< A file and a line.
  };

  std::string text;
  std::string_view color = "text";
  std::vector<Cause> causes;
  bool heading = false;
};

/// Nothing for an event that is not worth a line.
std::optional<LogLine> log_line(const Skin& skin, const Query& battle, const Event& event);

/// The lines of the game's last so many commands, found by playing them again on a copy.
std::vector<LogLine> recall_log(const Skin& skin, const Game& game, std::size_t commands);

}  // namespace gridstep::view

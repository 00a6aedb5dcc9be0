#pragma once

#include <string>
#include <vector>

#include "gridstep/play/game.hpp"
#include "view/battle/viewpoint.hpp"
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
  UnitId walker;  ///< If the line tells of a walk or a push.
};

/// Adds the event's line, if it is worth one. All the cells of a walk share a line.
void add_to_log(std::vector<LogLine>& lines, const Skin& skin, const Query& battle,
                const Event& event);

/// What a forecast says of an event that may come about; empty if it is not worth a line.
std::string say_foreseen(const Skin& skin, const Query& battle, const Event& event);
std::string say_reason(const Skin& skin, const Reason& reason);

/// The lines of so many commands up to a position, found by playing them again on a copy.
std::vector<LogLine> recall_log(const Skin& skin, const Game& game, const Viewpoint& viewpoint,
                                std::size_t position, std::size_t commands);

}  // namespace gridstep::view

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridstep/play/match.hpp"
#include "view/battle/players.hpp"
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
  bool opens_round =
      false;      ///< A heading that gives way to the first turn's, if nothing is between.
  UnitId walker;  ///< If the line tells of a walk or a push.
  /// If it tells of cards that go to a pile, and the next to go the same way can share it.
  std::optional<events::ItemMoved> dealt;
  int cards = 1;
};

/// Adds the event's line, if it is worth one. All the cells of a walk share a line.
void add_to_log(std::vector<LogLine>& lines, const Skin& skin, const Query& battle,
                const Players& players, const Event& event);

/// What a forecast says of an event that may come about; empty if it is not worth a line.
std::string say_foreseen(const Skin& skin, const Query& battle, const Players& players,
                         const Event& event);
std::string say_reason(const Skin& skin, const Reason& reason);

/// The first thing that the log tells of one chapter, counted from 0; it may be empty.
std::string say_chapter(const Skin& skin, const Match& match, std::size_t chapter);
/// The lines of at most so many chapters before an observation, found by reviewing them.
std::vector<LogLine> recall_log(const Skin& skin, const Match& match, const Observation& until,
                                std::size_t chapters);

}  // namespace gridstep::view

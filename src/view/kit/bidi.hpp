#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text that mixes scripts written rightwards and leftwards, by Unicode's bidirectional algorithm.
namespace gridstep::view {

/// A part of a line that runs one way. Its own characters are in the order typed.
struct DirectedText {
  std::string_view text;
  bool leftward = false;
};

/// The parts of a line from left to right, without the invisible marks that steer them.
std::vector<DirectedText> visual_order(std::string_view line);
/// The mark that makes a later line of a paragraph run as its first does; empty if none is needed.
std::string_view direction_mark(std::string_view paragraph);
/// A name, marked so that its direction does not spread to the sentence that it is put in.
std::string isolated(std::string_view text);
/// For text that leaves the screen, as a file's name does.
std::string without_direction_marks(std::string_view text);

}  // namespace gridstep::view

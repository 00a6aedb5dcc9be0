#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gridstep/core/result.hpp"
#include "view/kit/sdl.hpp"

namespace gridstep::view {

enum class Face { regular, bold, mono };

/// A face at a size in pixels.
struct Font {
  Face face = Face::regular;
  int size = 14;
};

/// Measures, breaks and rasterises lines of UTF-8 text, in pixels.
class Fonts {
 public:
  /// DejaVu from `folder` if it is there, and else the system's. Any other font in `folder`
  /// supplies the characters that DejaVu lacks.
  explicit Fonts(const std::filesystem::path& folder);
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;
  ~Fonts();

  /// Says which font file cannot be opened, if any.
  Status check();
  /// Takes one more font for the characters that the others lack.
  void add_spare(const std::filesystem::path& file);
  /// Told when no font has a character.
  std::function<void()> on_missing_character = [] {};

  int line_height(Font font);
  int width(Font font, std::string_view line);
  /// How far from the left the caret stands after so many bytes of a line.
  int caret(Font font, std::string_view line, std::size_t bytes);
  /// Breaks at line ends, at spaces, and inside a word that is too wide. If it needs more than
  /// `most_lines`, the last ends in an ellipsis.
  const std::vector<std::string>& wrap(Font font, std::string_view text, int most_width,
                                       int most_lines);
  /// In white.
  Owned<SDL_Surface> render(Font font, std::string_view line);

 private:
  struct Opened;
  struct Run;

  Opened& open(std::size_t file, int size);
  /// From left to right.
  std::vector<Run> runs(Font font, std::string_view line);
  std::size_t fitting_bytes(Font font, std::string_view text, int most_width);

  std::vector<std::filesystem::path> files_;  ///< One for each `Face`, and then the spare ones.
  std::map<std::pair<std::size_t, int>, std::unique_ptr<Opened>> opened_;
  std::unordered_map<std::string, int> widths_;
  std::unordered_map<std::string, std::vector<std::string>> wrapped_;
};

}  // namespace gridstep::view

#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gridstep/core/result.hpp"
#include "view/kit/font_set.hpp"
#include "view/kit/sdl.hpp"

namespace gridstep::view {

/// A face at a size in pixels.
struct Font {
  Face face = Face::regular;
  int size = 14;
};

/// Measures, breaks and rasterises lines of UTF-8 text, in pixels. It needs no window.
///
/// A line is cut where its direction, its script or its font changes, and each run is shaped alone.
/// Whoever keeps what `render` made must drop it when the fonts change.
class Fonts {
 public:
  explicit Fonts(const std::filesystem::path& folder) : files_(folder) {}

  /// Says why a file cannot serve as a font, if it cannot.
  static Status try_file(const std::filesystem::path& file);

  // These four are as in `FontSet`.
  Status check() const { return files_.check(); }
  Diagnostics set_faces(const std::vector<FaceFile>& faces,
                        const std::vector<std::filesystem::path>& spare_folders);
  void add_spare(const std::filesystem::path& file);
  std::vector<std::string> missing(std::string_view text) const { return files_.missing(text); }

  /// Told when no font has a character that is to be drawn.
  std::function<void()> on_missing_character = [] {};

  int line_height(Font font) const;
  int width(Font font, std::string_view line);
  /// How far from the left the caret stands after so many bytes of a line.
  int caret(Font font, std::string_view line, std::size_t bytes) const;
  /// Breaks at line ends, where Unicode allows it, and between the clusters of a word that is too
  /// wide. If it needs more than `most_lines`, the last ends in an ellipsis.
  const std::vector<std::string>& wrap(Font font, std::string_view text, int most_width,
                                       int most_lines);
  /// In white. Where a font is taller than `line_height`, it has equal margins above and below.
  Owned<SDL_Surface> render(Font font, std::string_view line);

 private:
  struct Run;

  /// From left to right.
  std::vector<Run> runs(Font font, std::string_view line) const;
  /// From the top of a line.
  int baseline(Font font) const;
  void forget_measures();

  FontSet files_;
  std::unordered_map<std::string, int> widths_;
  std::unordered_map<std::string, std::vector<std::string>> wrapped_;
};

}  // namespace gridstep::view

#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"
#include "view/kit/sdl.hpp"

namespace gridstep::view {

/// Text in one script and one direction.
struct TextItem {
  std::string_view text;
  std::string_view script;  ///< By ISO 15924.
  bool leftward = false;
};

/// One font file, which SDL_ttf shapes and rasterises. It is held in memory, so the file may change
/// or go. Sizes and lengths are in pixels.
class Typeface {
 public:
  /// A pixel font gives the height in `pixels` that it was drawn for, and any other gives 0.
  static Result<std::unique_ptr<Typeface>> open(const std::filesystem::path& file, int pixels = 0);
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;
  ~Typeface();

  const std::filesystem::path& file() const { return file_; }
  /// The size that it draws at when asked for `size`: a pixel font has only whole multiples.
  int nearest_size(int size) const;

  /// It has a glyph for all that is visible.
  bool has(std::string_view text) const;
  int width(const TextItem& item, int size) const;
  /// How far the baseline lies below the top of what `draw` makes.
  int ascent(int size) const;
  /// In white; null if it has no width.
  Owned<SDL_Surface> draw(const TextItem& item, int size) const;

 private:
  class Sizes;

  Typeface(std::filesystem::path file, int pixels, std::string bytes);

  std::filesystem::path file_;
  int pixels_;
  std::unique_ptr<Sizes> sizes_;
};

}  // namespace gridstep::view

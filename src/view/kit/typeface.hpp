#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

namespace gridstep::view {

/// Glyphs are placed in 64ths of a pixel.
constexpr int subpixels = 64;

/// Text in one script and one direction.
struct TextItem {
  std::string_view text;
  std::string_view script;  ///< By ISO 15924.
  bool leftward = false;
  std::string_view language;  ///< By BCP 47; it may be empty.
};

struct ShapedGlyph {
  std::uint32_t index = 0;  ///< In its font, where 0 stands for a character that the font lacks.
  std::size_t cluster = 0;  ///< Where its characters begin in the text, in bytes.
  int advance = 0;
  int right = 0;  ///< From the pen, as is `up`.
  int up = 0;
};

/// How much of each pixel a glyph covers, row by row.
struct GlyphImage {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

/// One font file, which HarfBuzz shapes and FreeType rasterises. It is held in memory, so the file
/// may change or go.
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

  /// It has a glyph for all that is visible, if only by composing or decomposing a letter.
  bool has(std::string_view text) const;
  /// From left to right.
  std::vector<ShapedGlyph> shape(const TextItem& item, int size) const;
  /// With the pen so far right on a baseline at 0.
  GlyphImage draw(const ShapedGlyph& glyph, int pen, int size) const;

 private:
  struct Handles;

  Typeface(std::filesystem::path file, int pixels, std::string bytes);

  std::filesystem::path file_;
  int pixels_;
  std::string bytes_;
  std::unique_ptr<Handles> handles_;
};

}  // namespace gridstep::view

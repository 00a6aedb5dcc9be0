#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "view/kit/canvas.hpp"
#include "view/kit/raster.hpp"

namespace gridstep::view {

/// An SVG or bitmap file, or a part of one.
struct Sprite {
  std::string file;  ///< Empty for no picture.
  Rect part;         ///< In the file's pixels; empty for all of it.

  explicit operator bool() const { return !file.empty(); }
};

struct SpriteStyle {
  Color tint;
  std::optional<Color> team;  ///< Replaces the three blues in which SVG sprites are drawn.
  bool transpose = false;     ///< Swaps x and y, before the flips.
  bool flip_x = false;
  bool flip_y = false;
  bool silhouette = false;  ///< All in `tint`.
  bool cover = false;       ///< Fills the rectangle and overflows, rather than fitting in it.
  float degrees = 0;        ///< Clockwise.
  std::optional<std::uint32_t> transparent;  ///< For `stretch`: the RGB that is not drawn.
};

/// Finds pictures by name, and draws each rasterised at the size asked for.
class Sprites {
 public:
  Sprites(Canvas& canvas, std::filesystem::path folder)
      : canvas_(canvas), folder_(std::move(folder)) {}

  /// A shipped sprite such as `icons/undo`, or none.
  const Sprite& named(std::string_view name);
  /// An author's file; or none if it cannot be read as a picture, so that a fallback is drawn.
  const Sprite& own(const std::filesystem::path& file);
  /// The first of `names` that is a shipped sprite in `group`, or a picture file in `beside`.
  Sprite find(std::string_view group, std::span<const std::string_view> names,
              const std::filesystem::path& beside = {});

  void draw(const Sprite& sprite, Rect rect, const SpriteStyle& style = {});
  /// Fills the rectangle exactly, whatever the picture's shape, so that tiles meet.
  void stretch(const Sprite& sprite, Rect rect, const SpriteStyle& style);
  /// To be read pixel by pixel. It fits in a square of that side.
  std::shared_ptr<const Raster> raster(const Sprite& sprite, int side);
  /// Null if the file cannot be read as a picture.
  Owned<SDL_Surface> rasterise(const Sprite& sprite, int width, int height,
                               const SpriteStyle& style);
  /// Forgets all files, so that they are read again.
  void clear();

 private:
  Owned<SDL_Surface> stretched(const Sprite& sprite, int width, int height,
                               const SpriteStyle& style);
  SDL_Surface* bitmap(const std::string& file);

  Canvas& canvas_;
  std::filesystem::path folder_;
  std::unordered_map<std::string, Sprite> found_;
  std::unordered_map<std::string, Owned<SDL_Surface>> bitmaps_;
  std::unordered_map<std::string, std::shared_ptr<const Raster>> rasters_;
};

}  // namespace gridstep::view

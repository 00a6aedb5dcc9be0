#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "view/kit/canvas.hpp"
#include "view/kit/raster.hpp"
#include "view/kit/sprite.hpp"

namespace gridstep::view {

struct SpriteStyle {
  Color tint;
  std::optional<Color> team;  ///< Replaces the three blues, or the sheet's own team colours.
  bool transpose = false;     ///< Swaps x and y, before the flips.
  bool flip_x = false;
  bool flip_y = false;
  bool silhouette = false;  ///< All in `tint`.
  bool cover = false;       ///< Fills the rectangle and overflows, rather than fitting in it.
  bool exact = false;       ///< Even pixel art is scaled to the rectangle, and so may be uneven.
  bool whole = false;    ///< All of a frame fits, and not only the part that its figure rests in.
  bool centred = false;  ///< For `place`: it flies or bursts there, and does not stand.
  float degrees = 0;     ///< Clockwise.
  std::optional<std::uint32_t> transparent;  ///< For `stretch`: the RGB that is not drawn.
};

/// Finds pictures by name, and draws each rasterised at the size asked for.
class Sprites {
 public:
  Sprites(Canvas& canvas, std::filesystem::path folder)
      : canvas_(canvas), folders_{std::move(folder)} {}

  /// Where `named` looks: a game's own folders first, and the shipped one last. Forgets all files.
  void set_folders(std::vector<std::filesystem::path> folders);
  /// A shipped sprite such as `icons/undo`, or none. Each is found on its resting frame.
  const Sprite& named(std::string_view name);
  /// An author's picture or sheet; or none if it cannot be read, so that a fallback is drawn.
  const Sprite& own(const std::filesystem::path& file);
  /// The picture or sheet beside it that has its name and then `ending`, or none.
  const Sprite& variant(const Sprite& sprite, std::string_view ending);
  /// The first of `names` that is a shipped sprite in `group`, or a picture file in `beside`.
  Sprite find(std::string_view group, std::span<const std::string_view> names,
              const std::filesystem::path& beside = {});

  /// In the middle of the rectangle, as large as fits.
  void draw(const Sprite& sprite, Rect rect, const SpriteStyle& style = {});
  /// By its anchor and scale, on the square of a cell, which it may overhang.
  void place(const Sprite& sprite, Rect square, const SpriteStyle& style = {});
  /// Round all that `place` would draw.
  Rect placed(const Sprite& sprite, Rect square, const SpriteStyle& style = {}) const;
  /// Fills the rectangle exactly, whatever the picture's shape, so that tiles meet.
  void stretch(const Sprite& sprite, Rect rect, const SpriteStyle& style);
  /// To be read pixel by pixel, at about that size.
  std::shared_ptr<const Raster> raster(const Sprite& sprite, int side);
  /// A frame's height for each unit of its width.
  float aspect(const Sprite& sprite);
  /// It fits in that size. Null if the file cannot be read as a picture.
  Owned<SDL_Surface> rasterise(const Sprite& sprite, int width, int height,
                               const SpriteStyle& style);
  /// Forgets all files, so that they are read again.
  void clear();
  /// Counts the times that it has forgotten them.
  int revision() const { return revision_; }

 private:
  /// Where a whole frame goes, in pixels.
  struct Layout {
    Point corner;
    float factor = 1;
  };

  Sprite load(const std::string& file);
  Layout layout_on(const Sprite& sprite, Rect square, const SpriteStyle& style) const;
  void draw_frame(const Sprite& sprite, Layout layout, const SpriteStyle& style);
  Owned<SDL_Surface> frame_of(const Sprite& sprite, float factor, const SpriteStyle& style);
  Owned<SDL_Surface> stretched(const Sprite& sprite, int width, int height,
                               const SpriteStyle& style);
  SDL_Surface* bitmap(const std::string& file);

  Canvas& canvas_;
  std::vector<std::filesystem::path> folders_;
  std::unordered_map<std::string, Sprite> named_;
  std::unordered_map<std::string, Sprite> files_;
  std::unordered_map<std::string, Sprite> variants_;
  std::unordered_map<std::string, Owned<SDL_Surface>> bitmaps_;
  std::unordered_map<std::string, std::shared_ptr<const Raster>> rasters_;
  int revision_ = 0;
};

}  // namespace gridstep::view

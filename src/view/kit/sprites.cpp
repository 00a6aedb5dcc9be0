#include "view/kit/sprites.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/text.hpp"
#include "io/used_files.hpp"
#include "platform/files.hpp"
#include "view/kit/bitmaps.hpp"
#include "view/kit/picture_file.hpp"

namespace gridstep::view {
namespace {

SDL_RWops* stream(const std::string& bytes) {
  return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

Owned<SDL_Surface> to_argb(SDL_Surface* loaded) {
  const Owned<SDL_Surface> owned(loaded);
  if (!owned) return nullptr;
  return Owned<SDL_Surface>(SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0));
}

bool is_svg(const std::filesystem::path& file) { return fold(file.extension().string()) == ".svg"; }

Point size_of(const Sheet& sheet) {
  return {static_cast<float>(sheet.width), static_cast<float>(sheet.height)};
}

int rounded_pixels(float length) { return static_cast<int>(std::floor(length + 0.5F)); }

Rect united(Rect a, Rect b) {
  if (a.w == 0 || b.w == 0) return a.w == 0 ? b : a;
  const float x = std::min(a.x, b.x), y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// An SVG has no `picture`, and is taken to fill its frames.
void measure_sheet(SpriteSheet& sheet, const SDL_Surface* picture) {
  constexpr float smallest_painting = 65;
  sheet.is_pixel_art =
      picture != nullptr && (sheet.span < smallest_painting || has_few_colors(*picture));
  const Point size = size_of(sheet);
  const int resting = sheet.usual().once.front().frame;
  for (int frame = 0; frame < std::ssize(sheet.frames); ++frame) {
    const bool may_overhang = picture != nullptr && sheet.span < std::max(size.x, size.y);
    const Owned<SDL_Surface> cut = may_overhang ? cut_frame(*picture, sheet, frame) : nullptr;
    const Rect drawn = cut ? opaque_bounds(*cut) : Rect{0, 0, size.x, size.y};
    sheet.reach = united(sheet.reach, drawn);
    if (frame == resting) sheet.body = drawn;
  }
}

/// What of a frame is fitted into a box: its cell and its body, but not its room to swing a sword.
Rect framed_part(const SpriteSheet& sheet) {
  const Point size = size_of(sheet);
  const Rect frame{0, 0, size.x, size.y};
  if (sheet.span >= size.x) return frame;
  const auto [x, y] = sheet.foot(0);
  const Rect cell{x - sheet.span / 2, y - sheet.span, sheet.span, sheet.span};
  const Rect part = united(cell, sheet.body).intersection(frame);
  return std::min(part.w, part.h) >= 1 ? part : frame;
}

/// Pixel art may overflow by `slack`, rather than be a whole size smaller.
float factor_to_fit(const SpriteSheet& sheet, Point size, Point room, const SpriteStyle& style,
                    float slack) {
  const auto fit = [&](float more) {
    const float across = (room.x + more) / size.x, down = (room.y + more) / size.y;
    return style.cover ? std::max(across, down) : std::min(across, down);
  };
  if (!sheet.is_pixel_art || style.exact) return fit(0);
  if (style.cover) return fit(0) > 1 ? std::ceil(fit(0)) : fit(0);
  return fit(slack) >= 1 ? std::floor(fit(slack)) : fit(0);
}

std::string key_of(const Sprite& sprite, Point size, const SpriteStyle& style) {
  return cache_key(sprite.key(), size.x, size.y, style.team ? style.team->rgb() : ~0U,
                   style.transpose, style.flip_x, style.flip_y, style.silhouette, style.cover);
}

Owned<SDL_Surface> load_svg(const std::string& svg, int width, int height) {
  SDL_RWops* const source = stream(svg);
  if (source == nullptr) return nullptr;
  auto surface = to_argb(IMG_LoadSizedSVG_RW(source, width, height));
  SDL_RWclose(source);
  return surface;
}

/// The pixels of a part, or nothing if it lies outside the picture.
std::optional<SDL_Rect> pixels_of(const SDL_Surface& whole, Rect part) {
  const SDL_Rect all{0, 0, whole.w, whole.h};
  const SDL_Rect wanted{static_cast<int>(part.x), static_cast<int>(part.y),
                        static_cast<int>(part.w), static_cast<int>(part.h)};
  SDL_Rect source = all;
  if (part.w > 0 && SDL_IntersectRect(&all, &wanted, &source) == SDL_FALSE) return std::nullopt;
  return source;
}

void make_transparent(SDL_Surface& surface, std::uint32_t rgb) {
  for (std::uint32_t& pixel : pixels_in(surface))
    if ((pixel & 0xFF'FFFFU) == rgb) pixel = 0;
}

/// Flips and turns are made once here, since the software renderer is slow at them.
Owned<SDL_Surface> transform(const SDL_Surface& source, const SpriteStyle& style) {
  const int width = style.transpose ? source.h : source.w;
  const int height = style.transpose ? source.w : source.h;
  auto result = make_surface(width, height);
  if (!result) return nullptr;
  const auto* from = static_cast<const std::uint32_t*>(source.pixels);
  auto* to = static_cast<std::uint32_t*>(result->pixels);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      int column = style.flip_x ? width - 1 - x : x;
      int row = style.flip_y ? height - 1 - y : y;
      if (style.transpose) std::swap(column, row);
      *to++ = from[row * source.w + column] | (style.silhouette ? 0xffffffU : 0U);
    }
  }
  return result;
}

}  // namespace

void Sprites::set_folders(std::vector<std::filesystem::path> folders) {
  folders_ = std::move(folders);
  clear();
}

const Sprite& Sprites::named(std::string_view name) {
  const auto [place, added] = named_.try_emplace(std::string(name));
  if (!added) return place->second;
  for (const std::filesystem::path& folder : folders_) {
    for (const std::string_view ending : picture_endings) {
      const std::string file = (folder.string() + '/').append(name).append(ending);
      if (!is_file(file)) continue;
      const bool is_shipped = &folder == &folders_.back() && is_svg(file);
      if ((place->second = is_shipped ? Sprite{file} : own(file))) return place->second;
    }
  }
  return place->second;
}

const Sprite& Sprites::own(const std::filesystem::path& file) {
  const auto [place, added] = files_.try_emplace(file.string());
  // Loading a sheet may add its picture, which keeps references but not iterators.
  Sprite& sprite = place->second;
  if (added) sprite = load(file.string());
  return sprite;
}

const Sprite& Sprites::variant(const Sprite& sprite, std::string_view ending) {
  const auto [place, added] = variants_.try_emplace(std::string(sprite.file).append(ending));
  if (!added) return place->second;
  for (const std::filesystem::path& file : variant_files(sprite.file, ending))
    if ((place->second = own(file))) break;
  return place->second;
}

Sprite Sprites::load(const std::string& file) {
  constexpr int trial_side = 8;
  if (is_svg(file)) return rasterise({file}, trial_side, trial_side, {}) ? Sprite{file} : Sprite();
  SpriteSheet sheet;
  if (is_sheet(file)) {
    Result<Sheet> read = read_sheet(file);
    if (!read) return {};
    sheet = {std::move(*read)};
  } else if (const SDL_Surface* const still = bitmap(file)) {
    sheet = {still_sheet(file, still->w, still->h)};
  } else {
    return {};
  }
  const bool is_vector = is_svg(sheet.picture);
  const SDL_Surface* const picture = is_vector ? nullptr : bitmap(sheet.picture.string());
  if (is_vector ? !own(sheet.picture) : picture == nullptr) return {};
  measure_sheet(sheet, picture);
  const int resting = sheet.usual().once.front().frame;
  return {.file = file, .sheet = std::make_shared<SpriteSheet>(std::move(sheet)), .frame = resting};
}

Sprite Sprites::find(std::string_view group, std::span<const std::string_view> names,
                     const std::filesystem::path& beside) {
  for (const std::string_view name : names) {
    if (name.empty()) continue;
    if (const Sprite& shipped = named(std::string(group) + '/' + fold(name))) return shipped;
    if (name.find('.') == std::string_view::npos) continue;
    if (const Sprite& file = own(beside / trim(name))) return file;
  }
  return {};
}

SDL_Surface* Sprites::bitmap(const std::string& file) {
  const auto [place, added] = bitmaps_.try_emplace(file);
  if (added) {
    if (auto picture = read_picture(file)) place->second = std::move(*picture);
  }
  return place->second.get();
}

Owned<SDL_Surface> Sprites::frame_of(const Sprite& sprite, float factor, const SpriteStyle& style) {
  constexpr float longest_side = 16'384;
  const SpriteSheet& sheet = *sprite.sheet;
  const Point size = size_of(sheet) * factor;
  if (std::max(size.x, size.y) > longest_side) return nullptr;
  Owned<SDL_Surface> frame;
  if (is_svg(sheet.picture)) {
    const float width = static_cast<float>(sheet.picture_width) * factor;
    auto svg = read_file(sheet.picture);
    if (!svg || width > longest_side) return nullptr;
    if (style.team) give_team_colors(*svg, sheet.team_colors, *style.team);
    if (const auto picture = load_svg(*svg, std::max(1, rounded_pixels(width)), 0))
      frame = cut_frame(*picture, sheet, sprite.frame, factor);
  } else if (const SDL_Surface* const picture = bitmap(sheet.picture.string())) {
    frame = cut_frame(*picture, sheet, sprite.frame);
    if (frame && style.team) give_team_colors(*frame, sheet.team_colors, *style.team);
    const auto resized = sheet.is_pixel_art && factor >= 1 ? resized_crisply : resized_smoothly;
    if (frame && factor != 1)
      frame =
          resized(*frame, std::max(1, rounded_pixels(size.x)), std::max(1, rounded_pixels(size.y)));
  }
  return frame ? transform(*frame, style) : nullptr;
}

Owned<SDL_Surface> Sprites::rasterise(const Sprite& sprite, int width, int height,
                                      const SpriteStyle& style) {
  if (style.transpose) std::swap(width, height);
  if (sprite.sheet || !is_svg(sprite.file)) {
    const Sprite& found = sprite.sheet ? sprite : own(sprite.file);
    if (!found) return nullptr;
    const Point room{static_cast<float>(width), static_cast<float>(height)};
    return frame_of(found, factor_to_fit(*found.sheet, size_of(*found.sheet), room, style, 0),
                    style);
  }
  auto svg = read_file(sprite.file);
  if (!svg) return nullptr;
  if (style.team) give_team_colors(*svg, {}, *style.team);
  auto upright = load_svg(*svg, width, style.cover ? 0 : height);
  if (style.cover && upright && upright->h < height) upright = load_svg(*svg, 0, height);
  return upright ? transform(*upright, style) : nullptr;
}

void Sprites::draw(const Sprite& sprite, Rect rect, const SpriteStyle& style) {
  constexpr float slack = 3;
  const int width = canvas_.pixels(rect.w);
  const int height = canvas_.pixels(rect.h);
  if (!sprite || width <= 0 || height <= 0 || !rect.overlaps(canvas_.clip())) return;
  const Point room{static_cast<float>(width), static_cast<float>(height)};
  if (sprite.sheet && !style.transpose) {
    const Point size = size_of(*sprite.sheet);
    const Rect part =
        style.whole || style.cover ? Rect{0, 0, size.x, size.y} : framed_part(*sprite.sheet);
    const float factor = factor_to_fit(*sprite.sheet, {part.w, part.h}, room, style,
                                       style.whole ? 0 : slack * canvas_.scale());
    const Point middle{style.flip_x ? size.x - part.centre().x : part.centre().x,
                       style.flip_y ? size.y - part.centre().y : part.centre().y};
    return draw_frame(sprite, {rect.centre() * canvas_.scale() - middle * factor, factor}, style);
  }
  const Texture& texture = canvas_.textures().get(
      key_of(sprite, room, style), [&] { return rasterise(sprite, width, height, style); });
  canvas_.stamp(texture, canvas_.pixels(rect.x) + (width - texture.width) / 2,
                canvas_.pixels(rect.y) + (height - texture.height) / 2, style.tint, style.degrees);
}

void Sprites::draw_frame(const Sprite& sprite, Layout layout, const SpriteStyle& style) {
  const Texture& texture = canvas_.textures().get(key_of(sprite, {layout.factor, 0}, style), [&] {
    return frame_of(sprite, layout.factor, style);
  });
  canvas_.stamp(texture, rounded_pixels(layout.corner.x), rounded_pixels(layout.corner.y),
                style.tint, style.degrees);
}

Sprites::Layout Sprites::layout_on(const Sprite& sprite, Rect square,
                                   const SpriteStyle& style) const {
  // Pixel art is rather a little too small for its cell than too large.
  constexpr float rounding = 0.4F;
  const SpriteSheet& sheet = *sprite.sheet;
  const auto side = static_cast<float>(canvas_.pixels(square.w));
  float factor = side / sheet.span;
  if (sheet.is_pixel_art && factor > 1) factor = std::floor(factor + rounding);
  auto [x, y] = style.centred ? sheet.middle(sprite.frame) : sheet.foot(sprite.frame);
  if (style.flip_x) x = size_of(sheet).x - x;
  const Point spot{
      static_cast<float>(canvas_.pixels(square.x)) + side / 2,
      static_cast<float>(canvas_.pixels(square.y)) + (style.centred ? side / 2 : side)};
  // A frame is turned about its middle, but what flies must turn about its anchor.
  const Point half = size_of(sheet) * (factor / 2), arm = half - Point{x, y} * factor;
  const float angle = style.centred ? style.degrees * std::numbers::pi_v<float> / 180 : 0;
  const Point turned = arm * std::cos(angle) + Point{-arm.y, arm.x} * std::sin(angle);
  return {spot + turned - half, factor};
}

Rect Sprites::placed(const Sprite& sprite, Rect square, const SpriteStyle& style) const {
  if (!sprite.sheet) return square;
  const auto [corner, factor] = layout_on(sprite, square, style);
  const Point from = corner * (1 / canvas_.scale());
  const Point size = size_of(*sprite.sheet) * (factor / canvas_.scale());
  return {from.x, from.y, size.x, size.y};
}

void Sprites::place(const Sprite& sprite, Rect square, const SpriteStyle& style) {
  if (!sprite.sheet) return draw(sprite, square, style);
  if (canvas_.pixels(square.w) > 0 && placed(sprite, square, style).overlaps(canvas_.clip()))
    draw_frame(sprite, layout_on(sprite, square, style), style);
}

Owned<SDL_Surface> Sprites::stretched(const Sprite& sprite, int width, int height,
                                      const SpriteStyle& style) {
  if (style.transpose) std::swap(width, height);
  const Owned<SDL_Surface> frame = sprite.sheet ? frame_of(sprite, 1, {}) : nullptr;
  SDL_Surface* const whole = frame ? frame.get() : bitmap(sprite.file);
  const auto source = whole != nullptr ? pixels_of(*whole, sprite.part) : std::nullopt;
  const auto surface = source ? make_surface(width, height) : nullptr;
  if (!surface) return nullptr;
  // Smoothing would blur the transparent colour into its neighbours.
  const bool smooth = width < source->w && !style.transparent;
  (smooth ? SDL_SoftStretchLinear : SDL_SoftStretch)(whole, &*source, surface.get(), nullptr);
  if (style.transparent) make_transparent(*surface, *style.transparent);
  return transform(*surface, style);
}

void Sprites::stretch(const Sprite& sprite, Rect rect, const SpriteStyle& style) {
  // A larger picture is kept at this size, and stretched as it is drawn.
  constexpr int largest_texture = 2048;
  constexpr float largest_picture = 1e5F;
  if (!sprite || std::max(rect.w, rect.h) > largest_picture) return;
  const int left = canvas_.pixels(rect.x), top = canvas_.pixels(rect.y);
  const int width = canvas_.pixels(rect.right()) - left,
            height = canvas_.pixels(rect.bottom()) - top;
  if (width <= 0 || height <= 0) return;
  const int kept_width = std::min(width, largest_texture),
            kept_height = std::min(height, largest_texture);
  const Texture& texture = canvas_.textures().get(
      cache_key(sprite.key(), kept_width, kept_height, sprite.part.x, sprite.part.y, sprite.part.w,
                sprite.part.h, style.transparent.value_or(~0U), style.transpose, style.flip_x,
                style.flip_y),
      [&] { return stretched(sprite, kept_width, kept_height, style); });
  canvas_.stamp(texture, {left, top, width, height}, style.tint, style.degrees);
}

std::shared_ptr<const Raster> Sprites::raster(const Sprite& sprite, int side) {
  // Each step of the zoom needs its own, so they cannot all be kept.
  constexpr std::size_t most_rasters = 128;
  if (rasters_.size() > most_rasters) rasters_.clear();
  std::shared_ptr<const Raster>& kept = rasters_[cache_key(sprite.key(), side)];
  if (kept) return kept;
  if (sprite.is_pixel_art() && sprite.sheet->width <= side)
    kept = std::make_shared<Raster>(frame_of(sprite, 1, {}), Raster::Edges::hard);
  else
    kept = std::make_shared<Raster>(sprite ? rasterise(sprite, side, side, {}) : nullptr);
  return kept;
}

float Sprites::aspect(const Sprite& sprite) {
  constexpr int trial_side = 128;
  if (!sprite.sheet) return raster(sprite, trial_side)->aspect();
  const Point size = size_of(*sprite.sheet);
  return size.y / size.x;
}

void Sprites::clear() {
  rasters_.clear();
  named_.clear();
  files_.clear();
  variants_.clear();
  ++revision_;
  bitmaps_.clear();
  canvas_.textures().clear();
}

}  // namespace gridstep::view

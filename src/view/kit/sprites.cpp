#include "view/kit/sprites.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

#include "core/text.hpp"
#include "platform/files.hpp"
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

void recolour(std::string& svg, Color team) {
  for (auto at = svg.find('#'); at != std::string::npos; at = svg.find('#', at + 1)) {
    const std::string code = fold(std::string_view(svg).substr(at + 1, 6));
    std::optional<Color> color;
    if (code == "3d7fe0") color = team;
    if (code == "2a569c") color = team.darker(0.31F);
    if (code == "8fbcff") color = team.lighter(0.45F);
    if (color) svg.replace(at + 1, 6, fmt::format("{:06x}", color->rgb()));
  }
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

Owned<SDL_Surface> resize(SDL_Surface& whole, Rect part, int width, int height, bool cover) {
  const std::optional<SDL_Rect> source = pixels_of(whole, part);
  if (!source) return nullptr;
  const double across = static_cast<double>(width) / source->w;
  const double down = static_cast<double>(height) / source->h;
  const double factor = cover ? std::max(across, down) : std::min(across, down);
  auto surface = make_surface(std::max(1, static_cast<int>(std::lround(source->w * factor))),
                              std::max(1, static_cast<int>(std::lround(source->h * factor))));
  // Pixel art keeps its hard edges when it is enlarged.
  const auto stretch = factor > 1.5 ? SDL_SoftStretch : SDL_SoftStretchLinear;
  if (surface) stretch(&whole, &*source, surface.get(), nullptr);
  return surface;
}

void make_transparent(SDL_Surface& surface, std::uint32_t rgb) {
  for (std::uint32_t& pixel : std::span(static_cast<std::uint32_t*>(surface.pixels),
                                        static_cast<std::size_t>(surface.w) * surface.h))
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

const Sprite& Sprites::named(std::string_view name) {
  const auto [place, added] =
      found_.try_emplace(folder_.string() + '/' + std::string(name) + ".svg");
  std::error_code absent;
  if (added && std::filesystem::is_regular_file(place->first, absent))
    place->second.file = place->first;
  return place->second;
}

const Sprite& Sprites::own(const std::filesystem::path& file) {
  constexpr int trial_side = 8;
  const auto [place, added] = found_.try_emplace(file.string());
  if (added && rasterise({.file = place->first}, trial_side, trial_side, {}))
    place->second.file = place->first;
  return place->second;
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

Owned<SDL_Surface> Sprites::rasterise(const Sprite& sprite, int width, int height,
                                      const SpriteStyle& style) {
  if (style.transpose) std::swap(width, height);
  Owned<SDL_Surface> upright;
  if (fold(sprite.file).ends_with(".svg") && sprite.part.w == 0) {
    auto svg = read_file(sprite.file);
    if (!svg) return nullptr;
    if (style.team) recolour(*svg, *style.team);
    upright = load_svg(*svg, width, style.cover ? 0 : height);
    if (style.cover && upright && upright->h < height) upright = load_svg(*svg, 0, height);
  } else if (SDL_Surface* const whole = bitmap(sprite.file)) {
    upright = resize(*whole, sprite.part, width, height, style.cover);
  }
  return upright ? transform(*upright, style) : nullptr;
}

void Sprites::draw(const Sprite& sprite, Rect rect, const SpriteStyle& style) {
  const int width = canvas_.pixels(rect.w);
  const int height = canvas_.pixels(rect.h);
  if (!sprite || width <= 0 || height <= 0 || !rect.overlaps(canvas_.clip())) return;
  const Texture& texture = canvas_.textures().get(
      cache_key(sprite.file, width, height, sprite.part.x, sprite.part.y, sprite.part.w,
                sprite.part.h, style.team ? style.team->rgb() : ~0U, style.transpose, style.flip_x,
                style.flip_y, style.silhouette, style.cover),
      [&] { return rasterise(sprite, width, height, style); });
  canvas_.stamp(texture, canvas_.pixels(rect.x) + (width - texture.width) / 2,
                canvas_.pixels(rect.y) + (height - texture.height) / 2, style.tint, style.degrees);
}

Owned<SDL_Surface> Sprites::stretched(const Sprite& sprite, int width, int height,
                                      const SpriteStyle& style) {
  if (style.transpose) std::swap(width, height);
  SDL_Surface* const whole = bitmap(sprite.file);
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
      cache_key(sprite.file, kept_width, kept_height, sprite.part.x, sprite.part.y, sprite.part.w,
                sprite.part.h, style.transparent.value_or(~0U), style.transpose, style.flip_x,
                style.flip_y),
      [&] { return stretched(sprite, kept_width, kept_height, style); });
  canvas_.stamp(texture, {left, top, width, height}, style.tint, style.degrees);
}

std::shared_ptr<const Raster> Sprites::raster(const Sprite& sprite, int side) {
  // Each step of the zoom needs its own, so they cannot all be kept.
  constexpr std::size_t most_rasters = 128;
  if (rasters_.size() > most_rasters) rasters_.clear();
  std::shared_ptr<const Raster>& kept = rasters_[cache_key(sprite.file, side)];
  if (!kept) kept = std::make_shared<Raster>(sprite ? rasterise(sprite, side, side, {}) : nullptr);
  return kept;
}

void Sprites::clear() {
  rasters_.clear();
  found_.clear();
  bitmaps_.clear();
  canvas_.textures().clear();
}

}  // namespace gridstep::view

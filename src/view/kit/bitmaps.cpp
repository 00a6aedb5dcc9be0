#include "view/kit/bitmaps.hpp"

#include <SDL_surface.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <vector>

namespace gridstep::view {
namespace {

constexpr std::uint32_t alpha_bits = 0xFF00'0000U;

class TeamPalette {
 public:
  TeamPalette(std::span<const std::uint32_t> palette, Color team) {
    static constexpr std::array<std::uint32_t, 3> blues{0x3d7fe0, 0x2a569c, 0x8fbcff};
    if (palette.empty()) palette = blues;
    const float main = luma(Color::from_rgb(palette.front()));
    for (const std::uint32_t rgb : palette) {
      const float own = luma(Color::from_rgb(rgb));
      Color shade = team;
      if (own < main) shade = team.darker(1 - own / main);
      if (own > main) shade = team.lighter((own - main) / (255 - main));
      swaps_.push_back({Color::from_rgb(rgb), shade});
    }
  }

  /// A colour may be a little off, since programs round it differently as they save.
  std::uint32_t operator()(std::uint32_t rgb) const {
    const Color color = Color::from_rgb(rgb);
    int nearest = 4;
    for (const auto& [from, to] : swaps_) {
      const int off = std::max(
          {std::abs(from.r - color.r), std::abs(from.g - color.g), std::abs(from.b - color.b)});
      if (off < nearest) nearest = off, rgb = to.rgb();
    }
    return rgb;
  }

 private:
  struct Swap {
    Color from, to;
  };

  static float luma(Color color) {
    return static_cast<float>(299 * color.r + 587 * color.g + 114 * color.b) / 1000;
  }

  std::vector<Swap> swaps_;
};

void divide_by_alpha(SDL_Surface& surface) {
  for (std::uint32_t& pixel : pixels_in(surface)) {
    const std::uint32_t alpha = pixel >> 24U;
    if (alpha == 0 || alpha == 255) continue;
    std::uint32_t straight = pixel & alpha_bits;
    for (const unsigned shift : {16U, 8U, 0U})
      straight |= std::min(255U, (pixel >> shift & 255U) * 255 / alpha) << shift;
    pixel = straight;
  }
}

}  // namespace

std::span<std::uint32_t> pixels_in(const SDL_Surface& surface) {
  return {static_cast<std::uint32_t*>(surface.pixels),
          static_cast<std::size_t>(surface.w) * surface.h};
}

Owned<SDL_Surface> cut_frame(const SDL_Surface& picture, const Sheet& sheet, int frame,
                             float factor) {
  const auto scaled = [&](int length) {
    return static_cast<int>(std::lround(static_cast<float>(length) * factor));
  };
  auto cut = make_surface(std::max(1, scaled(sheet.width)), std::max(1, scaled(sheet.height)));
  if (!cut) return nullptr;
  const Sheet::Frame& given = sheet.frames[frame];
  const int left = scaled(given.left), top = scaled(given.top);
  const Sheet::Box source{scaled(given.source.x), scaled(given.source.y), scaled(given.source.w),
                          scaled(given.source.h)};
  const auto from = pixels_in(picture), to = pixels_in(*cut);
  for (int y = std::max(0, -top); y < std::min(source.h, cut->h - top); ++y) {
    for (int x = std::max(0, -left); x < std::min(source.w, cut->w - left); ++x) {
      const int column = source.x + (given.rotated ? source.h - 1 - y : x);
      const int row = source.y + (given.rotated ? x : y);
      if (column < picture.w && row < picture.h)
        to[(top + y) * cut->w + left + x] = from[row * picture.w + column];
    }
  }
  return cut;
}

Rect opaque_bounds(const SDL_Surface& surface) {
  int left = surface.w, top = surface.h, right = 0, bottom = 0;
  const auto pixels = pixels_in(surface);
  for (int y = 0; y < surface.h; ++y) {
    for (int x = 0; x < surface.w; ++x) {
      if ((pixels[y * surface.w + x] & alpha_bits) == 0) continue;
      left = std::min(left, x), right = std::max(right, x + 1);
      top = std::min(top, y), bottom = y + 1;
    }
  }
  if (right == 0) return {};
  return {static_cast<float>(left), static_cast<float>(top), static_cast<float>(right - left),
          static_cast<float>(bottom - top)};
}

bool has_few_colors(const SDL_Surface& surface) {
  constexpr std::size_t most_colors = 128;
  std::set<std::uint32_t> colors;
  std::uint32_t last = 0;
  for (const std::uint32_t pixel : pixels_in(surface)) {
    if (pixel != last && (pixel & alpha_bits) != 0) colors.insert(last = pixel);
    if (colors.size() > most_colors) return false;
  }
  return true;
}

Owned<SDL_Surface> resized_crisply(const SDL_Surface& source, int width, int height) {
  auto result = make_surface(width, height);
  if (!result) return nullptr;
  // SDL's own stretch steps in fixed point, which makes a row or a column uneven on a long side.
  const auto from = pixels_in(source);
  auto to = pixels_in(*result).begin();
  for (std::int64_t y = 0; y < height; ++y) {
    const auto row = from.subspan((2 * y + 1) * source.h / (2 * height) * source.w);
    for (std::int64_t x = 0; x < width; ++x) *to++ = row[(2 * x + 1) * source.w / (2 * width)];
  }
  return result;
}

/// It goes down by halves, so that every pixel counts, and each counts by its opacity, so that
/// clear ones do not darken an outline.
Owned<SDL_Surface> resized_smoothly(const SDL_Surface& source, int width, int height) {
  auto result = make_surface(source.w, source.h);
  if (!result) return nullptr;
  SDL_PremultiplyAlpha(source.w, source.h, SDL_PIXELFORMAT_ARGB8888, source.pixels, source.pitch,
                       SDL_PIXELFORMAT_ARGB8888, result->pixels, result->pitch);
  while (result->w != width || result->h != height) {
    auto next = make_surface(std::max(width, result->w / 2), std::max(height, result->h / 2));
    if (!next) return nullptr;
    SDL_SoftStretchLinear(result.get(), nullptr, next.get(), nullptr);
    result = std::move(next);
  }
  divide_by_alpha(*result);
  return result;
}

void give_team_colors(SDL_Surface& surface, std::span<const std::uint32_t> palette, Color team) {
  const TeamPalette swapped(palette, team);
  for (std::uint32_t& pixel : pixels_in(surface))
    if ((pixel & alpha_bits) != 0) pixel = (pixel & alpha_bits) | swapped(pixel & ~alpha_bits);
}

void give_team_colors(std::string& svg, std::span<const std::uint32_t> palette, Color team) {
  constexpr std::size_t length = std::string_view("#rrggbb").size();
  const TeamPalette swapped(palette, team);
  for (auto at = svg.find('#'); at != std::string::npos; at = svg.find('#', at + 1)) {
    const std::string_view code = std::string_view(svg).substr(at, length);
    if (code.size() < length || code.find_first_not_of("0123456789abcdefABCDEF", 1) < length)
      continue;
    const std::uint32_t rgb = parse_color(code).value_or(Color{}).rgb();
    if (swapped(rgb) != rgb) svg.replace(at, length, fmt::format("#{:06x}", swapped(rgb)));
  }
}

}  // namespace gridstep::view

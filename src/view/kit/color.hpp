#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gridstep::view {

struct Color {
  std::uint8_t r = 255;
  std::uint8_t g = 255;
  std::uint8_t b = 255;
  std::uint8_t a = 255;

  static Color from_rgb(std::uint32_t rgb);
  std::uint32_t rgb() const { return r << 16 | g << 8 | b; }
  /// With its opacity multiplied by `opacity`.
  Color faded(float opacity) const;
  Color lighter(float share) const;
  Color darker(float share) const;
  bool operator==(const Color&) const = default;
};

Color mix(Color from, Color to, float share);

/// `#rgb`, `#rrggbb` or `#rrggbbaa`.
std::optional<Color> parse_color(std::string_view text);

}  // namespace gridstep::view

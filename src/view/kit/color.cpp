#include "view/kit/color.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/text.hpp"

namespace gridstep::view {
namespace {

std::uint8_t channel(std::uint32_t bits) { return static_cast<std::uint8_t>(bits); }

std::uint8_t between(std::uint8_t from, std::uint8_t to, float share) {
  return channel(static_cast<std::uint32_t>(std::lround(
      std::lerp(static_cast<float>(from), static_cast<float>(to), std::clamp(share, 0.F, 1.F)))));
}

}  // namespace

Color Color::from_rgb(std::uint32_t rgb) {
  return {channel(rgb >> 16), channel(rgb >> 8), channel(rgb)};
}

Color Color::faded(float opacity) const { return {r, g, b, between(0, a, opacity)}; }
Color Color::lighter(float share) const { return mix(*this, {255, 255, 255, a}, share); }
Color Color::darker(float share) const { return mix(*this, {0, 0, 0, a}, share); }

Color mix(Color from, Color to, float share) {
  return {between(from.r, to.r, share), between(from.g, to.g, share), between(from.b, to.b, share),
          between(from.a, to.a, share)};
}

std::optional<Color> parse_color(std::string_view text) {
  text = trim(text);
  if (!text.starts_with('#')) return std::nullopt;
  std::uint32_t bits = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end) return std::nullopt;
  switch (text.size() - 1) {
    case 3:
      return Color{channel((bits >> 8) * 17), channel((bits >> 4 & 15) * 17),
                   channel((bits & 15) * 17)};
    case 6: return Color::from_rgb(bits);
    case 8:
      return Color{channel(bits >> 24), channel(bits >> 16), channel(bits >> 8), channel(bits)};
    default: return std::nullopt;
  }
}

}  // namespace gridstep::view

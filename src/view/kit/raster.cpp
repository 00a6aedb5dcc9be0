#include "view/kit/raster.hpp"

#include <SDL_surface.h>

namespace gridstep::view {

float Raster::aspect() const {
  return surface_ ? static_cast<float>(surface_->h) / static_cast<float>(surface_->w) : 1;
}

Color Raster::at(Point share) const {
  if (!surface_) return {0, 0, 0, 0};
  float x = std::clamp(share.x, 0.F, 1.F) * static_cast<float>(surface_->w) - 0.5F;
  float y = std::clamp(share.y, 0.F, 1.F) * static_cast<float>(surface_->h) - 0.5F;
  if (edges_ == Edges::hard) x = std::round(x), y = std::round(y);
  const float left = std::floor(x), top = std::floor(y);
  const auto* pixels = static_cast<const std::uint32_t*>(surface_->pixels);
  // Each pixel counts by its opacity, so that clear ones do not darken an outline.
  float red = 0, green = 0, blue = 0, alpha = 0;
  for (int corner = 0; corner < 4; ++corner) {
    const int right = corner % 2, low = corner / 2;
    const int column = std::clamp(static_cast<int>(left) + right, 0, surface_->w - 1);
    const int row = std::clamp(static_cast<int>(top) + low, 0, surface_->h - 1);
    const std::uint32_t pixel = pixels[row * surface_->w + column];
    const float weight = (right == 1 ? x - left : 1 - x + left) *
                         (low == 1 ? y - top : 1 - y + top) * static_cast<float>(pixel >> 24U);
    red += weight * static_cast<float>(pixel >> 16U & 0xFFU);
    green += weight * static_cast<float>(pixel >> 8U & 0xFFU);
    blue += weight * static_cast<float>(pixel & 0xFFU);
    alpha += weight;
  }
  if (alpha == 0) return {0, 0, 0, 0};
  const auto byte = [](float value) { return static_cast<std::uint8_t>(std::lround(value)); };
  return {byte(red / alpha), byte(green / alpha), byte(blue / alpha), byte(alpha)};
}

}  // namespace gridstep::view

#include "io/tiled/geometry.hpp"

#include <cmath>
#include <limits>
#include <numbers>

namespace gridstep::tiled {
namespace {

std::int64_t rounded_down(double value) { return std::llround(std::floor(value)); }

/// From one column and row to the next.
Pixel pitch_of(const MapGeometry& map) {
  const auto nested = [&](int length) { return std::floor((length + map.hex_side) / 2.); };
  Pixel pitch{static_cast<double>(map.cell_width), static_cast<double>(map.cell_height)};
  if (map.is_staggered() && map.staggers_columns) pitch.x = nested(map.cell_width);
  if (map.is_staggered() && !map.staggers_columns) pitch.y = nested(map.cell_height);
  return pitch;
}

}  // namespace

Pixel Pixel::turned(double degrees) const {
  const double angle = degrees * std::numbers::pi / 180;
  return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
}

Pixel MapGeometry::middle(Place place) const {
  const auto column = static_cast<double>(place.x), row = static_cast<double>(place.y);
  if (orientation == Orientation::isometric)
    return object_pixel({(column + 0.5) * cell_height, (row + 0.5) * cell_height});
  const Pixel pitch = pitch_of(*this);
  Pixel pixel{column * pitch.x + cell_width / 2., row * pitch.y + cell_height / 2.};
  if (is_staggered() && staggers_columns) pixel.y += shift(place.x) * cell_height / 2.;
  if (is_staggered() && !staggers_columns) pixel.x += shift(place.y) * cell_width / 2.;
  return pixel;
}

Pixel MapGeometry::object_pixel(Pixel position) const {
  if (orientation != Orientation::isometric) return position;
  return {((position.x - position.y) / cell_height + height) * cell_width / 2,
          (position.x + position.y) / 2};
}

Place MapGeometry::place_at(Pixel pixel) const {
  if (orientation == Orientation::isometric) {
    const double across = pixel.x / cell_width - height / 2., down = pixel.y / cell_height;
    // An object that is snapped to a corner must not be rounded into the cell before it.
    constexpr double nudge = 1e-6;
    return {rounded_down(down + across + nudge), rounded_down(down - across + nudge)};
  }
  const Pixel pitch = pitch_of(*this);
  const Place guess{rounded_down(pixel.x / pitch.x), rounded_down(pixel.y / pitch.y)};
  if (is_square()) return guess;
  Place nearest = guess;
  double least = std::numeric_limits<double>::infinity();
  for (const Place near : {Place{0, 0}, Place{-1, 0}, Place{0, -1}, Place{-1, -1}}) {
    const Pixel way = middle(guess + near) - pixel;
    const double distance = orientation == Orientation::hexagonal
                                ? std::hypot(way.x, way.y)
                                : std::abs(way.x) / cell_width + std::abs(way.y) / cell_height;
    if (distance >= least) continue;
    least = distance;
    nearest = guess + near;
  }
  return nearest;
}

std::pair<std::int64_t, std::int64_t> MapGeometry::depth(Place place) const {
  if (is_square()) return {draws_upward ? -place.y : place.y, draws_leftward ? -place.x : place.x};
  if (orientation == Orientation::isometric) return {place.x + place.y, place.x};
  return {2 * place.y + (staggers_columns ? shift(place.x) : 0), place.x};
}

Place MapGeometry::straightened(Place place) const {
  if (orientation != Orientation::staggered) return place;
  // In half cells, from a diamond of the first row or column that is not shifted.
  const Place halves = staggers_columns ? Place{place.x, 2 * place.y + shift(place.x)}
                                        : Place{2 * place.x + shift(place.y), place.y};
  const std::int64_t down = halves.y - shift(0);
  return {(down + halves.x) / 2, (down - halves.x) / 2};
}

Place MapGeometry::restaggered(Place straight) const {
  if (orientation != Orientation::staggered) return straight;
  const Place halves{straight.x - straight.y, straight.x + straight.y + shift(0)};
  return staggers_columns ? Place{halves.x, (halves.y - shift(halves.x)) / 2}
                          : Place{(halves.x - shift(halves.y)) / 2, halves.y};
}

}  // namespace gridstep::tiled

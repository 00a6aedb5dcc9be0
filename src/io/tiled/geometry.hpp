#pragma once

#include <cstdint>
#include <utility>

// Where Tiled draws each cell of a map.
namespace gridstep::tiled {

/// A cell as Tiled counts them. On an infinite map it may be anywhere.
struct Place {
  std::int64_t x = 0, y = 0;

  Place operator+(Place other) const { return {x + other.x, y + other.y}; }
};

/// A point of the map's picture, or the way between two.
struct Pixel {
  double x = 0, y = 0;

  Pixel operator+(Pixel other) const { return {x + other.x, y + other.y}; }
  Pixel operator-(Pixel other) const { return {x - other.x, y - other.y}; }
  /// Clockwise.
  Pixel turned(double degrees) const;
};

enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal, oblique };

struct MapGeometry {
  Orientation orientation{};
  int width = 0, height = 0;
  int cell_width = 0, cell_height = 0;
  int hex_side = 0;
  bool staggers_columns = false, staggers_even = false;
  bool draws_leftward = false, draws_upward = false;

  bool is_square() const {
    return orientation == Orientation::orthogonal || orientation == Orientation::oblique;
  }
  bool is_staggered() const {
    return orientation == Orientation::staggered || orientation == Orientation::hexagonal;
  }

  Pixel middle(Place place) const;
  Place place_at(Pixel pixel) const;
  /// An object's `x` and `y` run along the cells' sides on an isometric map.
  Pixel object_pixel(Pixel position) const;
  /// Sorts the tiles of a layer from back to front.
  std::pair<std::int64_t, std::int64_t> depth(Place place) const;

  /// A staggered map is a field of diamonds whose rows zigzag. This counts along their sides
  /// instead, as an isometric map does. Other maps' places stay as they are.
  Place straightened(Place place) const;
  /// The inverse of that.
  Place restaggered(Place straight) const;

 private:
  int shift(std::int64_t line) const { return ((line & 1) == 0) == staggers_even ? 1 : 0; }
};

}  // namespace gridstep::tiled

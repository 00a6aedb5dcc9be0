#pragma once

#include <algorithm>
#include <cstdint>

#include "gridstep/core/grid.hpp"
#include "io/tiled/geometry.hpp"

namespace gridstep::tiled {

/// The part of a map that becomes the board, and the way from Tiled's places to its cells.
class MapBounds {
 public:
  explicit MapBounds(const MapGeometry& geometry) : geometry_(geometry) {}

  void include(Place place) {
    least_ = {std::min(least_.x, place.x), std::min(least_.y, place.y)};
    most_ = {std::max(most_.x, place.x), std::max(most_.y, place.y)};
    place = geometry_.straightened(place);
    first_ = {std::min(first_.x, place.x), std::min(first_.y, place.y)};
    last_ = {std::max(last_.x, place.x), std::max(last_.y, place.y)};
  }
  bool empty() const { return first_.x > last_.x; }
  std::int64_t width() const { return last_.x - first_.x + 1; }
  std::int64_t height() const { return last_.y - first_.y + 1; }

  bool contains(Place place) const {
    place = geometry_.straightened(place);
    return place.x >= first_.x && place.x <= last_.x && place.y >= first_.y && place.y <= last_.y;
  }
  /// It lies outside Tiled's own rows and columns, as the corners round a staggered map do.
  bool is_corner(Cell cell) const {
    const Place at = place(cell);
    return at.x < least_.x || at.x > most_.x || at.y < least_.y || at.y > most_.y;
  }
  /// The nearest one, for a place outside.
  Cell cell(Place place) const {
    place = geometry_.straightened(place);
    return {static_cast<int>(std::clamp(place.x, first_.x, last_.x) - first_.x),
            static_cast<int>(std::clamp(place.y, first_.y, last_.y) - first_.y)};
  }
  Place place(Cell cell) const { return geometry_.restaggered(first_ + Place{cell.x, cell.y}); }
  std::size_t index(Cell cell) const { return cell.y * width() + cell.x; }

 private:
  MapGeometry geometry_;
  Place least_{INT64_MAX, INT64_MAX};  ///< These two are as Tiled counts.
  Place most_{INT64_MIN, INT64_MIN};
  Place first_{INT64_MAX, INT64_MAX};
  Place last_{INT64_MIN, INT64_MIN};
};

}  // namespace gridstep::tiled

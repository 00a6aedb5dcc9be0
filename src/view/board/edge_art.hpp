#pragma once

#include <cstdint>

#include "gridstep/model/rules.hpp"
#include "view/board/cell_shape.hpp"
#include "view/board/solid.hpp"
#include "view/kit/painter.hpp"

// How a terrain looks on an edge: as its own picture, or else built from what it blocks.
namespace gridstep::view {

enum class EdgeForm : std::uint8_t { wall, window, door, doorway, fence, curtain, ridge };
EdgeForm form_of(const Terrain& terrain);

struct EdgeArt {
  EdgeForm form{};
  Color color;
  Sprite face;  ///< The author's picture of it from the front, if there is one.
};
EdgeArt edge_art(Painter& painter, const Rules& rules, TerrainId terrain);

/// Builds it along one side of a cell. Lengths are in pixels, and `height` is that of a wall.
Solid build_edge(const Painter& painter, const EdgeArt& art, const CellShape& cell,
                 const CellShape::Side& side, float height);

}  // namespace gridstep::view

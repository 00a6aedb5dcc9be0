#pragma once

#include <cstdint>

#include "gridstep/sim/query.hpp"

// What the map lets pass from one cell to the next. Walks, dashes, pushes, lines of sight, shots
// and floods all ask `crossing`. Its answer has two parts: what lies between the cells
// (`crossing_between`), and the terrain that is entered (`crossing_onto`). The second is the same
// from every side, so a search keeps it in a table. Units and step rules have their say afterwards,
// in `Movement`.
namespace gridstep {

/// A way of getting from cell to cell.
enum class Travel : std::uint8_t {
  walk,
  flight,
  dash,
  flying_dash,
  push,
  sight,
  shot,
  lob,    ///< A projectile with `arc`.
  flood,  ///< A `connected` pick.
};

/// It is false if the way is barred.
struct Crossing {
  std::int32_t price = 1;  ///< In moves.
  bool open = false;
  bool solid = true;  ///< Not even a step rule can open it.
  explicit operator bool() const { return open; }
};

inline constexpr Crossing open_way{.open = true, .solid = false};

/// Which of `Terrain::Blocks` stop it.
constexpr unsigned blockers_of(Travel kind) {
  switch (kind) {
    case Travel::walk:
    case Travel::dash: return Terrain::walk | Terrain::move;
    case Travel::flight:
    case Travel::flying_dash:
    case Travel::push: return Terrain::move;
    case Travel::sight: return Terrain::sight;
    case Travel::shot: return Terrain::shots;
    case Travel::lob:
    case Travel::flood: return 0;
  }
  return Terrain::all;
}

inline Crossing crossing_onto(const Terrain& terrain, Travel kind) {
  const unsigned blocked = terrain.blocks & blockers_of(kind);
  const bool is_airborne = kind == Travel::flight || kind == Travel::flying_dash;
  return {.price = is_airborne ? 1 : terrain.cost,
          .open = blocked == 0,
          .solid = blocked != 0 && blocked != Terrain::walk};
}

/// Nobody walks or flies diagonally past the corner of a cell that blocks `move`.
inline bool cuts_corner(const Query& battle, Cell from, Cell to, Travel kind) {
  return from.x != to.x && from.y != to.y && (kind == Travel::walk || kind == Travel::flight) &&
         battle.rules().grid.diagonals &&
         (battle.blocks({from.x, to.y}, Terrain::move) ||
          battle.blocks({to.x, from.y}, Terrain::move));
}

/// A diagonal has two ways round its corner. An edge on either bars it, but it takes one on each to
/// block a line.
Crossing crossing_edges(const Query& battle, Cell from, Cell to, Travel kind);

inline Crossing crossing_between(const Query& battle, Cell from, Cell to, Travel kind) {
  if (cuts_corner(battle, from, to, kind)) return {};
  return battle.state().edges.empty() ? open_way : crossing_edges(battle, from, to, kind);
}

/// The two parts together, for a caller that has already found the terrain at `to`.
inline Crossing crossing(const Query& battle, Cell from, Cell to, TerrainId terrain, Travel kind) {
  if (cuts_corner(battle, from, to, kind)) return {};
  const Crossing onto = crossing_onto(battle.rules().terrains[terrain], kind);
  if (battle.state().edges.empty()) return onto;
  const Crossing between = crossing_edges(battle, from, to, kind);
  const std::int64_t price = std::int64_t{onto.price} + between.price - 1;
  return {.price = static_cast<std::int32_t>(std::min<std::int64_t>(price, INT32_MAX)),
          .open = between.open && onto.open,
          .solid = between.solid || onto.solid};
}

/// `to` is a neighbour of `from`, or the next cell of a line. It may be off the map.
inline Crossing crossing(const Query& battle, Cell from, Cell to, Travel kind) {
  if (!battle.rules().grid.contains(to)) return {};
  return crossing(battle, from, to, battle.tile(to).terrain, kind);
}

}  // namespace gridstep

#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "view/board/edges.hpp"
#include "view/board/terrain_painter.hpp"
#include "view/board/tile_pictures.hpp"

namespace gridstep::view {

/// The board as it is to be drawn in one frame.
struct Scene {
  Painter& painter;
  const Camera& camera;
  const Query& battle;
  std::int64_t now = 0;  ///< For what loops.
  std::function<bool(Cell)> is_unseen = [](Cell) { return false; };
  /// Told the milliseconds until something that was drawn shows its next frame.
  std::function<void(int)> changes_in = [](int) {};

  /// The frame of its usual clip that is due.
  Sprite looping(const Sprite& sprite) const;
};

/// What stands up from a cell or from an edge, and so may hide what is behind it.
struct Upright {
  float depth = 0;
  Cell cell;
  Cell beyond = nowhere;  ///< The other cell of an edge.
  Rect hides;             ///< A small figure whose middle is in here is mostly hidden.
};

/// Draws terrain, cliffs, a Tiled map's pictures, marks, owners and edges. It must not outlive the
/// rules.
class Landscape {
 public:
  Landscape(Painter& painter, const Rules& rules);

  void draw(const Scene& scene) const;
  /// What `draw` leaves to be drawn among the figures, from back to front: walls, owners' flags,
  /// and props such as trees if the board is slanted or they overhang their cells.
  std::vector<Upright> uprights(const Scene& scene) const;
  void draw_upright(const Scene& scene, const Upright& upright, float opacity = 1) const;

 private:
  struct Look {
    std::vector<Sprite> tops;
    std::vector<Sprite> props;
    Sprite edge;
    CliffArt cliff;
    Color tint;
  };

  static Color light_on(const Scene& scene, Cell cell);
  const Look& look_of(const Scene& scene, Cell cell) const {
    return terrains_[scene.battle.tile(cell).terrain];
  }
  void draw_as_tiled(const Scene& scene, const CellBrush& brush,
                     const std::vector<Cell>& cells) const;
  void draw_picture(const Scene& scene, int number) const;
  /// How far what stands on a cell reaches above it, in figure widths, if anything does.
  std::optional<float> standing_on(const Scene& scene, Cell cell) const;
  void draw_standing(const Scene& scene, Cell cell, float opacity) const;
  /// Null if it has none.
  const Sprite* prop_on(const Scene& scene, Cell cell) const;
  void draw_prop(const Scene& scene, Cell cell, const Sprite& prop, float opacity) const;
  void draw_mark_prop(const Scene& scene, const Holding& mark, float opacity) const;
  void draw_cliffs(const Scene& scene, const CellBrush& brush, Cell cell) const;
  void draw_terrain(const Scene& scene, const CellBrush& brush, Cell cell) const;
  void draw_mark(const Scene& scene, const CellBrush& brush, const Holding& mark) const;
  void draw_details(const Scene& scene, const CellBrush& brush, Cell cell) const;

  const Rules& rules_;
  Table<TerrainId, Look> terrains_;
  Table<StateId, Tinted> marks_;
  mutable std::map<TerrainId, EdgeArt> edges_;  ///< Few terrains are ever on an edge.
  TilePictures pictures_;
  bool has_tall_props_ = false;
};

/// Lays terrain or a mark on a cell, as a forecast does with what will be there.
void draw_on_cell(Painter& painter, const Camera& camera, const Tinted& art, Cell cell,
                  float opacity = 1);
/// The same for its owner's border and flag.
void draw_owner(Painter& painter, const Camera& camera, const Rules& rules, Cell cell, TeamId owner,
                float opacity = 1);

}  // namespace gridstep::view

#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "view/board/terrain_painter.hpp"
#include "view/board/tile_pictures.hpp"

namespace gridstep::view {

/// The board as it is to be drawn in one frame.
struct Scene {
  Painter& painter;
  const Camera& camera;
  const Query& battle;
  std::int64_t now = 0;  ///< For animated tiles.
  std::function<bool(Cell)> is_unseen = [](Cell) { return false; };
};

/// Draws terrain, cliffs, a Tiled map's pictures, and marks. It must not outlive the rules.
class Landscape {
 public:
  Landscape(Painter& painter, const Rules& rules);

  /// Gives the milliseconds until the picture changes by itself, if it does.
  std::optional<int> draw(const Scene& scene);
  /// Trees, rocks and houses. On a slanted board `draw` leaves them to be drawn among the figures.
  bool has_prop(const Query& battle, Cell cell) const;
  void draw_prop(const Scene& scene, Cell cell, float opacity = 1) const;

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
  void draw_as_tiled(const Scene& scene, const CellBrush& brush, const std::vector<Cell>& cells);
  void draw_picture(const Scene& scene, int number);
  void draw_cliffs(const Scene& scene, const CellBrush& brush, Cell cell) const;
  void draw_terrain(const Scene& scene, const CellBrush& brush, Cell cell) const;
  void draw_mark(const Scene& scene, const CellBrush& brush, const Holding& mark) const;
  void draw_details(const Scene& scene, const CellBrush& brush, Cell cell) const;

  const Rules& rules_;
  Table<TerrainId, Look> terrains_;
  Table<StateId, Tinted> marks_;
  TilePictures pictures_;
  std::optional<int> changes_in_;
};

/// Lays terrain or a mark on a cell, as a forecast does with what will be there.
void draw_on_cell(Painter& painter, const Camera& camera, const Tinted& art, Cell cell,
                  float opacity = 1);

}  // namespace gridstep::view

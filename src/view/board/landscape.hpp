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
  std::int64_t now = 0;  ///< For what loops.
  std::function<bool(Cell)> is_unseen = [](Cell) { return false; };
  /// Told the milliseconds until something that was drawn shows its next frame.
  std::function<void(int)> changes_in = [](int) {};

  /// The frame of its usual clip that is due.
  Sprite looping(const Sprite& sprite) const;
};

/// Draws terrain, cliffs, a Tiled map's pictures, and marks. It must not outlive the rules.
class Landscape {
 public:
  Landscape(Painter& painter, const Rules& rules);

  void draw(const Scene& scene) const;
  /// Props, such as trees, may hide what is behind them if the board is slanted or they overhang
  /// their cells. `draw` leaves those to be drawn among the figures.
  void draw_standing(const Scene& scene, Cell cell, float opacity = 1) const;
  /// How far they reach above a cell, in figure widths, if it has any.
  std::optional<float> standing_on(const Scene& scene, Cell cell) const;
  bool has_tall_props() const { return has_tall_props_; }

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
  TilePictures pictures_;
  bool has_tall_props_ = false;
};

/// Lays terrain or a mark on a cell, as a forecast does with what will be there.
void draw_on_cell(Painter& painter, const Camera& camera, const Tinted& art, Cell cell,
                  float opacity = 1);

}  // namespace gridstep::view

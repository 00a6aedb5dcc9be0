#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "view/board/art.hpp"
#include "view/board/projection.hpp"
#include "view/kit/painter.hpp"

namespace gridstep::view {

/// Which part of the map is on the screen. A cell is always a whole number of pixels, and so is
/// each pixel of its ground, where that is pixel art and is enlarged.
class Camera {
 public:
  /// Called on every frame, before anything is asked. `revision` changes whenever the battle may
  /// have.
  void frame(Painter& painter, Rect view, const Query& battle, int revision);
  /// In place of that, for a picture of the whole board with cells no larger than `largest`.
  void fit(Painter& painter, Rect view, const Query& battle, float largest);
  /// Says whether it is still gliding.
  bool update(int elapsed_ms, bool at_once);

  /// `by` is in layout units.
  void pan(Point by);
  /// Keeps what is under `about` where it is.
  void zoom(int steps, Point about);
  /// Back to the size at which the map opened.
  void reset_zoom() { steps_ = 0; }
  /// As much of the map as can be shown.
  void show_all();
  /// Throws the picture off its place, by figure widths.
  void shake(Point by) { shake_ = by; }
  void look_at(Point place) { goal_ = place; }
  void jump_to(Point place) { centre_ = place, goal_.reset(); }
  /// Glides just far enough to show the cells and their neighbours.
  void reveal(Footprint cells);
  void reveal(Cell cell) { reveal(Footprint(cell)); }

  /// Lowers heights, from the next revision on, so that they hide no cell.
  void flatten(bool flat) { flattened_ = flat; }
  bool flattened() const { return flattened_; }

  const Projection& projection() const { return projection_; }
  Point place(Cell cell) const { return projection_.centre(cell); }
  Point place(Footprint cells) const { return projection_.centre(cells); }
  Rect view() const { return view_; }
  /// In layout units.
  float cell_size() const { return cell_; }
  Point to_screen(Point place) const { return origin_ + place * cell_; }
  Point to_place(Point point) const { return (point - origin_) * (1 / cell_); }
  /// The box that a figure fills there. A large one's need not be square.
  Rect square(Point place) const { return Rect::around(to_screen(place), cell_, cell_); }
  Rect square(Cell cell) const { return square(place(cell)); }
  Rect square(Point place, Extent size) const;
  Rect square(Footprint cells) const { return square(place(cells), cells.size); }
  /// The middle of a cell's top, on the screen.
  Point ground(Cell cell) const { return to_screen(projection_.ground(cell)); }
  Point ground(Footprint cells) const { return to_screen(projection_.ground(cells)); }
  /// The corners of a cell's top.
  std::vector<Point> outline(Cell cell) const;
  Rect map_rect() const;
  /// `nowhere` if the point is off the map or out of the view.
  Cell cell_at(Point point) const;
  /// How far from its cell anything that stands there may be drawn, in figure widths.
  float reach() const { return 1 + art_.headroom; }
  bool sees(Point place, Extent size = {}) const {
    return square(place, size).inset(-cell_ * reach()).overlaps(view_);
  }
  bool sees(Cell cell) const { return sees(place(cell)); }
  bool sees(Footprint cells) const { return sees(place(cells), cells.size); }

  /// From back to front, with those within `beyond` figure widths of the view.
  std::vector<Cell> visible_cells(float beyond = 0) const;

 private:
  /// The board, and room for what is tall in its back row.
  Rect extent() const;
  float size_at(int steps) const;
  float pixels_at(int steps) const;
  Point kept_on_map(Point centre) const;
  void settle();

  Rect view_;
  Projection projection_;
  ArtMetrics art_;
  std::optional<std::pair<int, int>> revisions_;  ///< Of the battle, and of the sprites.
  bool flattened_ = false;
  float scale_ = 1;
  float usual_ = 1;
  float smallest_ = 1;
  float largest_ = 1;
  int steps_ = 0;
  Point centre_;
  std::optional<Point> goal_;
  float cell_ = 1;
  Point origin_;
  Point shake_;
};

}  // namespace gridstep::view

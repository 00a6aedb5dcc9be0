#pragma once

#include <optional>
#include <vector>

#include "view/board/projection.hpp"
#include "view/kit/painter.hpp"

namespace gridstep::view {

/// Which part of the map is on the screen. A cell is always a whole number of pixels.
class Camera {
 public:
  /// Called on every frame, before anything is asked.
  void frame(const Painter& painter, Rect view, Projection projection);
  /// Says whether it is still gliding.
  bool update(int elapsed_ms, bool at_once);

  /// `by` is in layout units.
  void pan(Point by);
  /// Keeps what is under `about` where it is.
  void zoom(int steps, Point about);
  /// Back to the size at which the map opened.
  void reset_zoom() { steps_ = 0; }
  void look_at(Point place) { goal_ = place; }
  void jump_to(Point place) { centre_ = place, goal_.reset(); }
  /// Glides just far enough to show the cell and its neighbours.
  void reveal(Cell cell);

  const Projection& projection() const { return projection_; }
  Point place(Cell cell) const { return projection_.centre(cell); }
  Rect view() const { return view_; }
  /// In layout units.
  float cell_size() const { return cell_; }
  Point to_screen(Point place) const { return origin_ + place * cell_; }
  Point to_place(Point point) const { return (point - origin_) * (1 / cell_); }
  /// The box that a figure fills there.
  Rect square(Point place) const { return Rect::around(to_screen(place), cell_, cell_); }
  Rect square(Cell cell) const { return square(place(cell)); }
  /// The corners of a cell on the screen.
  std::vector<Point> outline(Cell cell) const;
  Rect map_rect() const;
  /// `nowhere` if the point is off the map or out of the view.
  Cell cell_at(Point point) const;
  bool sees(Point place) const { return square(place).inset(-cell_).overlaps(view_); }
  bool sees(Cell cell) const { return sees(place(cell)); }

  /// From back to front.
  std::vector<Cell> visible_cells() const;

 private:
  float size_at(int steps) const;
  Point kept_on_map(Point centre) const;
  void settle();

  Rect view_;
  Projection projection_;
  float scale_ = 1;
  float usual_ = 1;
  float smallest_ = 1;
  float largest_ = 1;
  int steps_ = 0;
  Point centre_;
  std::optional<Point> goal_;
  float cell_ = 1;
  Point origin_;
};

}  // namespace gridstep::view

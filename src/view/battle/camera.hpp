#pragma once

#include <optional>

#include "gridstep/core/grid.hpp"
#include "view/kit/painter.hpp"

namespace gridstep::view {

/// The middle of a cell, as a place on the map. Such places are measured in cells.
inline Point middle(Cell cell) {
  return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F};
}

/// Which part of the map is on the screen. A cell is always a whole number of pixels.
class Camera {
 public:
  /// Called on every frame, before anything is asked.
  void frame(const Painter& painter, Rect view, Grid grid);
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

  Rect view() const { return view_; }
  /// In layout units.
  float cell_size() const { return cell_; }
  Point to_screen(Point place) const { return origin_ + place * cell_; }
  Rect square(Point place) const { return Rect::around(to_screen(place), cell_, cell_); }
  Rect square(Cell cell) const { return square(middle(cell)); }
  Rect map_rect() const;
  /// `nowhere` if the point is off the map or out of the view.
  Cell cell_at(Point point) const;
  bool sees(Point place) const { return square(place).inset(-cell_).overlaps(view_); }
  bool sees(Cell cell) const { return sees(middle(cell)); }

  void for_each_visible(auto&& visit) const {
    const Cell first = clamped(view_.corner());
    const Cell last = clamped({view_.right(), view_.bottom()});
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(Cell(x, y));
    }
  }

 private:
  Cell clamped(Point point) const;
  float size_at(int steps) const;
  Point kept_on_map(Point centre) const;
  void settle();

  Rect view_;
  Grid grid_;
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

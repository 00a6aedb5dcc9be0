#include "view/battle/camera.hpp"

namespace gridstep::view {
namespace {

constexpr float zoom_step = 1.25F;
constexpr float margin = 8;
constexpr float glide_ms = 90;

Point size_of(Grid grid) {
  return {static_cast<float>(grid.width), static_cast<float>(grid.height)};
}

}  // namespace

void Camera::frame(const Painter& painter, Rect view, Grid grid) {
  view_ = view;
  grid_ = grid;
  scale_ = painter.scale();
  const Rect room = view.inset(margin);
  const float fit = std::min(room.w / size_of(grid).x, room.h / size_of(grid).y);
  usual_ = fit >= painter.size("cell.smallest_fit")
               ? std::min(fit, painter.size("cell.largest_fit"))
               : painter.size("cell.usual");
  smallest_ = std::min(usual_, std::max(fit, painter.size("cell.smallest")));
  largest_ = std::max(usual_, painter.size("cell.largest"));
  settle();
}

float Camera::size_at(int steps) const {
  return std::clamp(usual_ * std::pow(zoom_step, static_cast<float>(steps)), smallest_, largest_);
}

Point Camera::kept_on_map(Point centre) const {
  const auto keep = [&](float place, float cells, float length) {
    const float half = (length / 2 - margin) / cell_;
    return cells <= 2 * half ? cells / 2 : std::clamp(place, half, cells - half);
  };
  return {keep(centre.x, size_of(grid_).x, view_.w), keep(centre.y, size_of(grid_).y, view_.h)};
}

void Camera::settle() {
  cell_ = std::max(1.F, std::floor(size_at(steps_) * scale_)) / scale_;
  centre_ = kept_on_map(centre_);
  const Point origin = (view_.centre() - centre_ * cell_) * scale_;
  origin_ = Point{std::round(origin.x), std::round(origin.y)} * (1 / scale_);
}

bool Camera::update(int elapsed_ms, bool at_once) {
  if (!goal_) return false;
  const Point goal = kept_on_map(*goal_);
  centre_ = mix(goal, centre_, std::exp(-static_cast<float>(elapsed_ms) / glide_ms));
  if (at_once || (goal - centre_).length() * cell_ < 1) jump_to(goal);
  settle();
  return goal_.has_value();
}

void Camera::pan(Point by) {
  jump_to(centre_ + by * (1 / cell_));
  settle();
}

void Camera::zoom(int steps, Point about) {
  const Point place = (about - origin_) * (1 / cell_);
  const int way = steps > 0 ? 1 : -1;
  for (; steps != 0 && size_at(steps_ + way) != size_at(steps_); steps -= way) steps_ += way;
  settle();
  pan(to_screen(place) - about);
}

void Camera::reveal(Cell cell) {
  const Point centre = goal_.value_or(centre_);
  const Rect seen = Rect::around(centre, view_.w / cell_, view_.h / cell_);
  const Rect wanted = Rect::around(middle(cell), std::min(4.F, seen.w), std::min(4.F, seen.h));
  const Point shift = wanted.corner() - wanted.kept_in(seen).corner();
  if (shift != Point{}) goal_ = centre + shift;
}

Rect Camera::map_rect() const {
  return {origin_.x, origin_.y, size_of(grid_).x * cell_, size_of(grid_).y * cell_};
}

Cell Camera::clamped(Point point) const {
  const Point place = (point - origin_) * (1 / cell_);
  return {std::clamp(static_cast<int>(place.x), 0, grid_.width - 1),
          std::clamp(static_cast<int>(place.y), 0, grid_.height - 1)};
}

Cell Camera::cell_at(Point point) const {
  return view_.contains(point) && map_rect().contains(point) ? clamped(point) : nowhere;
}

}  // namespace gridstep::view

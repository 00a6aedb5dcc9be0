#include "view/board/camera.hpp"

#include <utility>

#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

constexpr float zoom_step = 1.25F;
constexpr float margin = 8;
constexpr float glide_ms = 90;

}  // namespace

void Camera::frame(Painter& painter, Rect view, const Query& battle, int revision) {
  view_ = view;
  const std::pair revisions(revision, painter.sprites().revision());
  if (const auto before = std::exchange(revisions_, revisions); before != revisions) {
    if (!before || before->first != revision)
      projection_ = Projection(battle, reliefs_of(painter, battle.rules()), flattened_);
    art_ = measure_art(painter, battle.rules(), projection_);
  }
  scale_ = painter.scale();
  const Rect room = view.inset(margin);
  const float fit = std::min(room.w / extent().w, room.h / extent().h);
  usual_ = fit >= painter.size("cell.smallest_fit")
               ? std::min(fit, painter.size("cell.largest_fit"))
               : painter.size("cell.usual");
  smallest_ = std::min(usual_, std::max(fit, painter.size("cell.smallest")));
  largest_ = std::max(usual_, painter.size("cell.largest"));
  settle();
}

void Camera::fit(Painter& painter, Rect view, const Query& battle, float largest) {
  frame(painter, view.inset(-margin), battle, 0);
  const Rect bounds = extent();
  usual_ = smallest_ = std::min({view.w / bounds.w, view.h / bounds.h, largest});
  settle();
}

Rect Camera::extent() const {
  const Rect bounds = projection_.bounds();
  return {bounds.x, bounds.y - art_.headroom, bounds.w, bounds.h + art_.headroom};
}

float Camera::pixels_at(int steps) const {
  constexpr float slack = 0.001F;
  const float pixels = size_at(steps) * scale_;
  for (const float grain : art_.grains)
    if (const float times = std::floor(pixels / grain + slack); times >= 1) return times * grain;
  return std::max(1.F, std::floor(pixels));
}

float Camera::size_at(int steps) const {
  return std::clamp(usual_ * std::pow(zoom_step, static_cast<float>(steps)), smallest_, largest_);
}

Point Camera::kept_on_map(Point centre) const {
  const auto keep = [&](float place, float cells, float length) {
    const float half = (length / 2 - margin) / cell_;
    return cells <= 2 * half ? cells / 2 : std::clamp(place, half, cells - half);
  };
  const Rect bounds = extent();
  centre = centre - bounds.corner();
  return bounds.corner() +
         Point{keep(centre.x, bounds.w, view_.w), keep(centre.y, bounds.h, view_.h)};
}

void Camera::settle() {
  cell_ = pixels_at(steps_) / scale_;
  centre_ = kept_on_map(centre_);
  const Point origin = (view_.centre() - (centre_ - shake_) * cell_) * scale_;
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
  const Point under = to_place(about);
  const int way = steps > 0 ? 1 : -1;
  // A step that would leave pixel art at the same size does not count.
  for (int next = steps_ + way; steps != 0 && size_at(next) != size_at(next - way); next += way)
    if (pixels_at(next) != pixels_at(steps_)) steps_ = next, steps -= way;
  settle();
  pan(to_screen(under) - about);
}

void Camera::show_all() {
  while (size_at(steps_ - 1) != size_at(steps_)) --steps_;
  jump_to(extent().centre());
  settle();
}

Rect Camera::square(Point place, Extent size) const {
  if (size == Extent()) return square(place);
  const Rect box = projection_.figure(place, size);
  return Rect::around(to_screen(place), box.w * cell_, box.h * cell_);
}

void Camera::reveal(Footprint cells) {
  const Point centre = goal_.value_or(centre_);
  const Rect seen = Rect::around(centre, view_.w / cell_, view_.h / cell_);
  const Rect near = projection_.figure(place(cells), cells.size).inset(-1.5F);
  const Rect wanted = near.centred(std::min(near.w, seen.w), std::min(near.h, seen.h));
  const Point shift = wanted.corner() - wanted.kept_in(seen).corner();
  if (shift != Point{}) goal_ = centre + shift;
}

Rect Camera::map_rect() const {
  const Rect bounds = projection_.bounds();
  return Rect::around(to_screen(bounds.centre()), bounds.w * cell_, bounds.h * cell_);
}

Cell Camera::cell_at(Point point) const {
  return view_.contains(point) ? projection_.pick(to_place(point)) : nowhere;
}

std::vector<Point> Camera::outline(Cell cell) const {
  std::vector<Point> corners;
  for (const CellShape::Side& side : projection_.shape().sides())
    corners.push_back(ground(cell) + side.from * cell_);
  return corners;
}

std::vector<Cell> Camera::visible_cells(float beyond) const {
  const Rect seen = Rect::around(to_place(view_.centre()), view_.w / cell_, view_.h / cell_);
  return projection_.cells_in(seen.inset(-beyond));
}

}  // namespace gridstep::view

#include "view/kit/geometry.hpp"

namespace gridstep::view {

Rect Rect::intersection(Rect r) const {
  const float left = std::max(x, r.x);
  const float top = std::max(y, r.y);
  return {left, top, std::max(0.F, std::min(right(), r.right()) - left),
          std::max(0.F, std::min(bottom(), r.bottom()) - top)};
}

Rect Rect::kept_in(Rect bounds) const {
  return {std::max(bounds.x, std::min(x, bounds.right() - w)),
          std::max(bounds.y, std::min(y, bounds.bottom() - h)), w, h};
}

Rect Rect::cut_left(float width, float gap) {
  const Rect strip{x, y, width, h};
  x += width + gap;
  w -= width + gap;
  return strip;
}

Rect Rect::cut_right(float width, float gap) {
  const Rect strip{right() - width, y, width, h};
  w -= width + gap;
  return strip;
}

Rect Rect::cut_top(float height, float gap) {
  const Rect strip{x, y, w, height};
  y += height + gap;
  h -= height + gap;
  return strip;
}

Rect Rect::cut_bottom(float height, float gap) {
  const Rect strip{x, bottom() - height, w, height};
  h -= height + gap;
  return strip;
}

}  // namespace gridstep::view

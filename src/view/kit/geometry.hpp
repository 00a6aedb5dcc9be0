#pragma once

#include <algorithm>
#include <cmath>

// Places on the screen, in layout units: pixels of a 1280 by 720 window.
namespace gridstep::view {

struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;
  float length() const { return std::hypot(x, y); }
  Point unit() const { return length() > 0 ? *this * (1 / length()) : Point{}; }
};

inline float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline Point mix(Point from, Point to, float share) { return from + (to - from) * share; }

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Point centre, float w, float h) {
    return {centre.x - w / 2, centre.y - h / 2, w, h};
  }

  bool operator==(const Rect&) const = default;
  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Point corner() const { return {x, y}; }
  Point centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
  bool overlaps(Rect r) const {
    return r.x < right() && x < r.right() && r.y < bottom() && y < r.bottom();
  }

  Rect inset(float by) const { return inset(by, by); }
  Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
  Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  Rect centred(float width, float height) const { return around(centre(), width, height); }
  Rect intersection(Rect r) const;
  /// Moved as little as possible to lie in `bounds`.
  Rect kept_in(Rect bounds) const;

  /// Layout is done by cutting: each returns a strip, and takes it and a gap off this rectangle.
  Rect cut_left(float width, float gap = 0);
  Rect cut_right(float width, float gap = 0);
  Rect cut_top(float height, float gap = 0);
  Rect cut_bottom(float height, float gap = 0);
};

}  // namespace gridstep::view

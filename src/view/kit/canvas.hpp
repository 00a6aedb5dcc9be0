#pragma once

#include <span>
#include <vector>

#include "view/kit/color.hpp"
#include "view/kit/geometry.hpp"
#include "view/kit/textures.hpp"

namespace gridstep::view {

/// Draws smooth shapes, given in layout units, on whole pixels.
///
/// SDL has no anti-aliasing, so each curved or slanted shape is a cached mask that is tinted.
class Canvas {
 public:
  explicit Canvas(SDL_Renderer* renderer) : renderer_(renderer), textures_(renderer) {}

  /// Goes on with another renderer. Clear the textures before the old one is destroyed.
  void draw_with(SDL_Renderer* renderer) {
    renderer_ = renderer;
    textures_ = Textures(renderer);
  }

  void begin_frame(Point pixel_size, float scale, Color background);
  void end_frame() { textures_.end_frame(); }

  Rect bounds() const { return bounds_; }
  /// Pixels for each layout unit.
  float scale() const { return scale_; }
  int pixels(float length) const { return static_cast<int>(std::floor(length * scale_ + 0.5F)); }
  float units(int pixels) const { return static_cast<float>(pixels) / scale_; }

  void fill(Rect rect, Color color, float radius = 0);
  /// The stroke lies inside `rect`.
  void outline(Rect rect, Color color, float width, float radius = 0);
  void disc(Point centre, float radius, Color color);
  /// `share` of a ring, clockwise from the top.
  void ring(Point centre, float radius, float width, Color color, float share = 1);
  void line(Point from, Point to, float width, Color color);
  void arrow(Point from, Point to, float width, Color color);
  /// A convex polygon.
  void polygon(std::span<const Point> corners, Color color);

  /// Draws a texture at its own size, turned clockwise about its centre.
  void stamp(const Texture& texture, int left, int top, Color tint, float degrees = 0);
  struct PixelRect {
    int left, top, width, height;
  };
  /// The same at another size.
  void stamp(const Texture& texture, PixelRect place, Color tint, float degrees);

  /// Limits drawing to a rectangle while it lives.
  class Clip {
   public:
    Clip(Canvas& canvas, Rect rect);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip() { canvas_.set_clip(outer_); }

   private:
    Canvas& canvas_;
    Rect outer_;
  };
  Rect clip() const { return clip_; }

  Textures& textures() { return textures_; }
  SDL_Renderer* renderer() const { return renderer_; }

 private:
  void set_clip(Rect rect);
  void fill_pixels(int left, int top, int width, int height, Color color);
  void rounded(Rect rect, Color color, int stroke, float radius);

  SDL_Renderer* renderer_;
  Textures textures_;
  Rect bounds_;
  Rect clip_;
  float scale_ = 1;
};

}  // namespace gridstep::view

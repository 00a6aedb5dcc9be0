#include "view/kit/canvas.hpp"

#include <SDL_render.h>

#include <array>
#include <numbers>

namespace gridstep::view {
namespace {

float real(int number) { return static_cast<float>(number); }

/// A white picture of a shape. `distance` is how far a point lies outside it, in pixels.
Owned<SDL_Surface> make_mask(int width, int height, auto&& distance) {
  auto surface = make_surface(width, height);
  if (!surface) return surface;
  auto* pixel = static_cast<std::uint32_t*>(surface->pixels);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const float outside = distance(Point{real(x) + 0.5F, real(y) + 0.5F});
      const float cover = std::clamp(0.5F - outside, 0.F, 1.F);
      *pixel++ = static_cast<std::uint32_t>(cover * 255) << 24 | 0xffffff;
    }
  }
  return surface;
}

float distance_to_ring(Point from_centre, int radius, int stroke) {
  const float outside = from_centre.length() - real(radius);
  return stroke >= radius ? outside : std::max(outside, -outside - real(stroke));
}

}  // namespace

void Canvas::begin_frame(Point pixel_size, float scale, Color background) {
  scale_ = scale;
  bounds_ = {0, 0, pixel_size.x / scale, pixel_size.y / scale};
  set_clip(bounds_);
  SDL_SetRenderDrawColor(renderer_, background.r, background.g, background.b, 255);
  SDL_RenderClear(renderer_);
}

Canvas::Clip::Clip(Canvas& canvas, Rect rect) : canvas_(canvas), outer_(canvas.clip_) {
  canvas.set_clip(outer_.intersection(rect));
}

void Canvas::set_clip(Rect rect) {
  clip_ = rect;
  const SDL_Rect area{pixels(rect.x), pixels(rect.y), pixels(rect.right()) - pixels(rect.x),
                      pixels(rect.bottom()) - pixels(rect.y)};
  SDL_RenderSetClipRect(renderer_, &area);
}

void Canvas::fill_pixels(int left, int top, int width, int height, Color color) {
  if (width <= 0 || height <= 0 || color.a == 0) return;
  const SDL_Rect area{left, top, width, height};
  SDL_SetRenderDrawBlendMode(renderer_, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
  SDL_RenderFillRect(renderer_, &area);
}

void Canvas::stamp(const Texture& texture, int left, int top, Color tint, float degrees) {
  stamp(texture, {left, top, texture.width, texture.height}, tint, degrees);
}

void Canvas::stamp(const Texture& texture, PixelRect place, Color tint, float degrees) {
  SDL_Texture* const handle = texture.handle.get();
  if (handle == nullptr || tint.a == 0) return;
  const bool solid = texture.opaque && tint.a == 255 && degrees == 0;
  SDL_SetTextureBlendMode(handle, solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetTextureColorMod(handle, tint.r, tint.g, tint.b);
  SDL_SetTextureAlphaMod(handle, tint.a);
  const SDL_Rect area{place.left, place.top, place.width, place.height};
  if (degrees != 0) SDL_SetTextureScaleMode(handle, SDL_ScaleModeLinear);
  SDL_RenderCopyEx(renderer_, handle, nullptr, &area, degrees, nullptr, SDL_FLIP_NONE);
}

void Canvas::fill(Rect rect, Color color, float radius) { rounded(rect, color, 0, radius); }

void Canvas::outline(Rect rect, Color color, float width, float radius) {
  rounded(rect, color, std::max(1, pixels(width)), radius);
}

/// Four quarters of a circle, and straight pieces between them. A stroke of 0 fills.
void Canvas::rounded(Rect rect, Color color, int stroke, float radius) {
  if (!rect.overlaps(clip_)) return;
  const int x = pixels(rect.x);
  const int y = pixels(rect.y);
  const int w = pixels(rect.right()) - x;
  const int h = pixels(rect.bottom()) - y;
  if (w <= 0 || h <= 0) return;
  const int r = std::min({std::max(pixels(radius), stroke), w / 2, h / 2});
  const int edge = stroke == 0 ? r : std::min(stroke, r);

  for (int corner = 0; corner < 4 && r > 0; ++corner) {
    const bool right = corner % 2 == 1;
    const bool low = corner >= 2;
    const Texture& quarter = textures_.get(cache_key("corner", corner, r, edge), [&] {
      const Point centre{right ? 0 : real(r), low ? 0 : real(r)};
      return make_mask(r, r, [&](Point p) { return distance_to_ring(p - centre, r, edge); });
    });
    stamp(quarter, right ? x + w - r : x, low ? y + h - r : y, color);
  }
  fill_pixels(x + r, y, w - 2 * r, edge, color);
  fill_pixels(x + r, y + h - edge, w - 2 * r, edge, color);
  if (stroke == 0) {
    fill_pixels(x, y + r, w, h - 2 * r, color);
  } else {
    fill_pixels(x, y + r, edge, h - 2 * r, color);
    fill_pixels(x + w - edge, y + r, edge, h - 2 * r, color);
  }
}

void Canvas::disc(Point centre, float radius, Color color) { ring(centre, radius, radius, color); }

void Canvas::ring(Point centre, float radius, float width, Color color, float share) {
  constexpr float steps = 64;
  constexpr float turn = 2 * std::numbers::pi_v<float>;
  const int r = std::max(1, pixels(radius));
  const int stroke = std::max(1, pixels(width));
  const float sweep = std::round(std::clamp(share, 0.F, 1.F) * steps) / steps * turn;
  const Texture& mask = textures_.get(cache_key("ring", r, stroke, sweep), [&] {
    return make_mask(2 * r, 2 * r, [&](Point p) {
      p = p - Point{real(r), real(r)};
      const bool swept = sweep >= turn || std::atan2(-p.x, p.y) + turn / 2 <= sweep;
      return swept ? distance_to_ring(p, r, stroke) : 1;
    });
  });
  stamp(mask, pixels(centre.x) - r, pixels(centre.y) - r, color);
}

void Canvas::line(Point from, Point to, float width, Color color) {
  const Rect box{std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x),
                 std::abs(to.y - from.y)};
  if (!box.inset(-width).overlaps(clip_)) return;
  if (pixels(box.w) == 0 || pixels(box.h) == 0) {
    fill(box.inset(-width / 2), color, width / 2);
    return;
  }
  if (constexpr int largest_mask = 384; pixels(std::max(box.w, box.h)) > largest_mask) {
    line(from, mix(from, to, 0.5F), width, color);
    line(mix(from, to, 0.5F), to, width, color);
    return;
  }
  const int w = pixels(box.w);
  const int h = pixels(box.h);
  const float half = std::max(0.5F, width * scale_ / 2);
  const int margin = static_cast<int>(half) + 1;
  const bool rises = (to.x > from.x) != (to.y > from.y);
  const Texture& mask = textures_.get(cache_key("line", w, h, half, rises), [&] {
    const Point start{real(margin), real(rises ? margin + h : margin)};
    const Point way{real(w), real(rises ? -h : h)};
    return make_mask(w + 2 * margin, h + 2 * margin, [&](Point p) {
      const float along = std::clamp(dot(p - start, way) / dot(way, way), 0.F, 1.F);
      return (p - start - way * along).length() - half;
    });
  });
  stamp(mask, pixels(box.x) - margin, pixels(box.y) - margin, color);
}

void Canvas::arrow(Point from, Point to, float width, Color color) {
  const Point ahead = (to - from).unit();
  const Point aside = Point{-ahead.y, ahead.x} * (width * 1.7F);
  const Point base = to - ahead * (width * 2.6F);
  if (dot(base - from, ahead) > 0) line(from, base, width, color);
  polygon(std::array{to, base + aside, base - aside}, color);
}

void Canvas::polygon(std::span<const Point> corners, Color color) {
  Point least = corners.front();
  for (const Point corner : corners)
    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};

  std::string key = "polygon";
  std::vector<Point> shape;
  Point size;
  Point middle;
  for (const Point corner : corners) {
    const Point p{real(pixels(corner.x - least.x)), real(pixels(corner.y - least.y))};
    key = cache_key(key, p.x, p.y);
    size = {std::max(size.x, p.x), std::max(size.y, p.y)};
    middle = middle + p * (1 / static_cast<float>(corners.size()));
    shape.push_back(p);
  }
  const Texture& mask = textures_.get(std::move(key), [&] {
    return make_mask(static_cast<int>(size.x), static_cast<int>(size.y), [&](Point p) {
      float outside = -1;
      for (std::size_t i = 0; i < shape.size(); ++i) {
        const Point edge = (shape[(i + 1) % shape.size()] - shape[i]).unit();
        const Point normal{-edge.y, edge.x};
        const float outward = dot(normal, middle - shape[i]) > 0 ? -1.F : 1.F;
        outside = std::max(outside, outward * dot(normal, p - shape[i]));
      }
      return outside;
    });
  });
  stamp(mask, pixels(least.x), pixels(least.y), color);
}

}  // namespace gridstep::view

#include "view/kit/nine_slice.hpp"

#include <SDL_surface.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/text.hpp"

namespace gridstep::view {
namespace {

/// One axis of a picture: its length, and those of the two ends that keep their size.
struct SliceAxis {
  int length, first, last;

  SliceAxis scaled_to(int wanted) const {
    const auto scaled = [&](int end) { return std::min(end * wanted / length, (wanted - 1) / 2); };
    return {wanted, scaled(first), scaled(last)};
  }

  /// Which of the picture's pixels each of `count` shows, where one of them is `block` long.
  std::vector<int> sources(int count, int block, bool tiles) const {
    // Where the ends would overlap, each gives up its inner part.
    const int ends = (first + last) * block;
    const int head = ends <= count ? first * block : count * first / (first + last);
    const int tail = ends <= count ? last * block : count - head;
    const int middle = length - first - last;
    const int blocks = (count - head - tail + block - 1) / block;
    std::vector<int> from(count);
    for (int at = 0; at < count; ++at) {
      const int nth = (at - head) / block;
      if (at < head)
        from[at] = at / block;
      else if (at >= count - tail)
        from[at] = length - 1 - (count - 1 - at) / block;
      else
        from[at] = first + (tiles ? nth % middle : (2 * nth + 1) * middle / (2 * blocks));
    }
    return from;
  }
};

Owned<SDL_Surface> compose_slices(Sprites& sprites, const Frame& frame, int width, int height,
                                  float zoom) {
  const SDL_Surface* source = frame.pixels.get();
  SliceAxis across{source->w, frame.border.left, frame.border.right};
  SliceAxis down{source->h, frame.border.top, frame.border.bottom};
  // On something as thin as a bar, the whole picture is drawn smaller.
  const int ends = std::max(1, down.first + down.last + 1);
  const float most = static_cast<float>(height) / static_cast<float>(ends);
  int block = std::max(1, std::min(static_cast<int>(std::lround(zoom)), static_cast<int>(most)));

  Owned<SDL_Surface> smooth;
  if (frame.scale < 1 || fold(frame.file).ends_with(".svg")) {
    const auto resized = [&](int length) {
      return std::clamp(static_cast<int>(static_cast<float>(length) * std::min(zoom, most)), 1,
                        4096);
    };
    smooth = sprites.rasterise(sprites.own(frame.file), resized(source->w), resized(source->h), {});
    if (!smooth) return nullptr;
    source = smooth.get();
    across = across.scaled_to(source->w);
    down = down.scaled_to(source->h);
    block = 1;
  }

  Owned<SDL_Surface> whole = make_surface(width, height);
  if (!whole) return nullptr;
  const std::vector<int> columns = across.sources(width, block, frame.tiles);
  auto* to = static_cast<std::uint32_t*>(whole->pixels);
  for (const int row : down.sources(height, block, frame.tiles)) {
    const auto* from = static_cast<const std::uint32_t*>(source->pixels) + row * source->pitch / 4;
    for (const int column : columns) *to++ = from[column];
  }
  return whole;
}

}  // namespace

void draw_nine_slice(Canvas& canvas, Sprites& sprites, const Frame& frame, Rect rect, Color tint) {
  const int left = canvas.pixels(rect.x), top = canvas.pixels(rect.y);
  const int width = canvas.pixels(rect.right()) - left, height = canvas.pixels(rect.bottom()) - top;
  if (width <= 0 || height <= 0 || !rect.overlaps(canvas.clip())) return;
  const float zoom = frame.scale * canvas.scale();
  // A new skin clears the textures, so a frame's address tells it from any other.
  const Texture& texture =
      canvas.textures().get(cache_key("frame", &frame, width, height, zoom),
                            [&] { return compose_slices(sprites, frame, width, height, zoom); });
  canvas.stamp(texture, left, top, tint);
}

}  // namespace gridstep::view

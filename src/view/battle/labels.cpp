#include "view/battle/labels.hpp"

#include <algorithm>
#include <array>

namespace gridstep::view {

Rect place_label(Point size, Rect square, std::span<const Rect> taken, Rect bounds) {
  // It reaches into its own square, which shows whose it is.
  const float reach = std::min(size.y / 2, square.w / 7);
  const Point middle = square.centre();
  std::array places{Rect{middle.x - size.x / 2, square.y + reach - size.y, size.x, size.y},
                    Rect{square.right() - reach, middle.y - size.y / 2, size.x, size.y},
                    Rect{square.x + reach - size.x, middle.y - size.y / 2, size.x, size.y},
                    Rect{middle.x - size.x / 2, square.bottom(), size.x, size.y}};
  for (Rect& place : places) place = place.kept_in(bounds);
  const auto hidden_by = [&](Rect place) {
    float area = 0;
    for (const Rect other : taken) {
      // A figure leaves the edges of its square bare.
      const Rect solid = other.inset(other == square ? reach : std::min(other.h, other.w) / 10);
      if (!place.overlaps(solid)) continue;
      const Rect shared = place.intersection(solid);
      area += shared.w * shared.h;
    }
    return static_cast<int>(area);
  };
  return *std::ranges::min_element(places, {}, hidden_by);
}

void Labeller::draw(Footprint cells, std::vector<Chip> chips) {
  std::erase_if(chips, [](const Chip& chip) { return chip.text.empty() && chip.icons.empty(); });
  if (chips.empty() || !camera_.sees(cells)) return;
  Point size;
  for (const Chip& chip : chips) {
    const Rect own = measure(painter_, chip);
    size = {std::max(size.x, own.w), size.y + own.h};
  }
  Rect room = place_label(size, camera_.square(cells), taken_, painter_.clip());
  taken_.push_back(room);
  for (const Chip& chip : chips)
    draw_chip(painter_, room.cut_bottom(measure(painter_, chip).h).centre(), chip);
}

}  // namespace gridstep::view

#include "view/kit/sprite.hpp"

#include "view/kit/textures.hpp"

namespace gridstep::view {

ClipChoice Sprite::clip(std::string_view tag, Point way) const {
  return sheet ? choose_clip(sheet->clips, tag, way.x, way.y) : ClipChoice();
}

const Clip& Sprite::usual() const {
  static const Clip still;
  return sheet ? sheet->usual() : still;
}

Sprite Sprite::showing(std::string_view tag) const {
  const ClipChoice chosen = clip(tag);
  return chosen ? at(chosen.clip->once.front().frame) : *this;
}

float Sprite::overhang() const {
  return sheet ? std::max(0.F, (sheet->foot(frame).y - sheet->reach.y) / sheet->span - 1) : 0;
}

bool Sprite::fits_cell() const {
  if (!sheet) return true;
  const auto [x, y] = sheet->foot(frame);
  const Rect cell{x - sheet->span / 2, y - sheet->span, sheet->span, sheet->span};
  return sheet->reach.intersection(cell.inset(-0.5F)) == sheet->reach;
}

std::string Sprite::key() const { return cache_key(file, frame); }

}  // namespace gridstep::view

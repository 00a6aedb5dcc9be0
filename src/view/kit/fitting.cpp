#include "view/kit/fitting.hpp"

#include <algorithm>

namespace gridstep::view {

TextStyle fitted_to(Painter& painter, Rect box, std::string_view text, TextStyle style) {
  constexpr float smallest_size = 9, slightly_smaller = 0.8F;
  if (box.w <= 0 || painter.text_width(text, style) <= box.w) return style;
  // A single word is better small than broken.
  const TextStyle on_one_line = painter.fitted(text, box.w, style);
  if (painter.text_width(text, on_one_line) <= box.w &&
      (on_one_line.zoom >= slightly_smaller * style.zoom ||
       text.find(' ') == std::string_view::npos))
    return on_one_line;
  const float step = 1 / painter.skin().font(style.font).size;
  style.zoom = std::max(on_one_line.zoom, slightly_smaller * style.zoom);
  while (painter.text_height(text, box.w, style) > box.h &&
         style.zoom - step >= smallest_size * step)
    style.zoom -= step;
  return style;
}

void draw_fitted(Painter& painter, Rect box, std::string_view text, const TextStyle& style) {
  const TextStyle fitting = fitted_to(painter, box, text, style);
  if (painter.text_width(text, fitting) <= box.w || box.h < painter.line_height(fitting)) {
    painter.label(box, text, fitting);
    return;
  }
  const float height = std::min(box.h, painter.text_height(text, box.w, fitting));
  painter.paragraph(box.centred(box.w, height), text, fitting);
}

}  // namespace gridstep::view

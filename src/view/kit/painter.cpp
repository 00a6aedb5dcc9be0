#include "view/kit/painter.hpp"

namespace gridstep::view {

Painter::Painter(SDL_Renderer* renderer, const std::filesystem::path& folder, Skin loaded)
    : Canvas(renderer),
      skin_(std::move(loaded)),
      fonts_(folder / "fonts"),
      sprites_(*this, folder / "sprites") {}

void Painter::set_skin(Skin loaded) {
  skin_ = std::move(loaded);
  sprites_.clear();
}

void Painter::begin_frame(Point pixel_size, float scale) {
  Canvas::begin_frame(pixel_size, scale, color("background"));
  texts_.clear();
}

Font Painter::font_of(const TextStyle& style) const {
  const FontStyle font = skin_.font(style.font);
  return {font.face, std::max(1, pixels(font.size * style.zoom))};
}

void Painter::draw_line(Rect rect, int top, std::string_view line, const TextStyle& style) {
  const Font font = font_of(style);
  if (!Rect{rect.x, units(top), rect.w, line_height(style)}.overlaps(clip())) return;
  const Texture& texture = textures().get(cache_key(line, font.face, font.size, 't'),
                                          [&] { return fonts_.render(font, line); });
  const int spare = pixels(rect.w) - texture.width;
  const int left = pixels(rect.x) + spare * static_cast<int>(style.align) / 2;
  const Color ink = style.color ? *style.color : color("text");
  if (style.halo) {
    Color edge = color("halo");
    edge.a = ink.a;
    const int reach = std::max(1, font.size / 12);
    for (int side = 0; side < 9; ++side) {
      stamp(texture, left + (side % 3 - 1) * reach, top + (side / 3 - 1) * reach, edge);
    }
  }
  stamp(texture, left, top, ink);
}

float Painter::label(Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty() || rect.w <= 0) return 0;
  texts_.emplace_back(text);
  const Font font = font_of(style);
  const std::string& line = fonts_.wrap(font, text, pixels(rect.w), 1).front();
  draw_line(rect, pixels(rect.centre().y) - fonts_.line_height(font) / 2, line, style);
  return units(fonts_.width(font, line));
}

float Painter::paragraph(Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty() || rect.w <= 0) return 0;
  const Font font = font_of(style);
  const int step = fonts_.line_height(font);
  const int room = (pixels(rect.h) + 1) / step;
  if (room < 1) return 0;
  texts_.emplace_back(text);
  int top = pixels(rect.y);
  for (const std::string& line : fonts_.wrap(font, text, pixels(rect.w), room)) {
    draw_line(rect, top, line, style);
    top += step;
  }
  return units(top - pixels(rect.y));
}

float Painter::text_width(std::string_view text, const TextStyle& style) {
  return units(fonts_.width(font_of(style), text));
}

float Painter::text_height(std::string_view text, float width, const TextStyle& style) {
  constexpr int most_lines = 200;
  if (text.empty()) return 0;
  const auto lines = fonts_.wrap(font_of(style), text, pixels(width), most_lines).size();
  return static_cast<float>(lines) * line_height(style);
}

TextStyle Painter::fitted(std::string_view text, float width, TextStyle style) {
  constexpr float smallest = 10;
  const float step = 1 / skin_.font(style.font).size;
  while (text_width(text, style) > width && style.zoom - step >= smallest * step)
    style.zoom -= step;
  return style;
}

float Painter::line_height(const TextStyle& style) {
  return units(fonts_.line_height(font_of(style)));
}

void Painter::icon(std::string_view name, Rect rect, Color tint) {
  sprites_.draw(sprites_.named("icons/" + std::string(name)), rect, {.tint = tint});
}

void Painter::panel(Rect rect) {
  fill(rect, color("panel"), size("radius"));
  outline(rect, color("edge"), 1, size("radius"));
}

void Painter::bar(Rect rect, float share, Color color) {
  fill(rect, skin_.color("trough"), rect.h / 2);
  rect.w *= std::clamp(share, 0.F, 1.F);
  fill(rect, color, rect.h / 2);
}

}  // namespace gridstep::view

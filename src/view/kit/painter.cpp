#include "view/kit/painter.hpp"

#include <algorithm>

#include "view/kit/bitmaps.hpp"
#include "view/kit/nine_slice.hpp"

namespace gridstep::view {
namespace {

bool is_dark_color(Color color) { return 3 * color.r + 6 * color.g + color.b < 10 * 128; }

}  // namespace

Painter::Painter(SDL_Renderer* renderer, const std::filesystem::path& folder, Skin loaded)
    : Canvas(renderer),
      skin_(std::move(loaded)),
      fonts_(folder / "fonts"),
      sprites_(*this, folder / "sprites") {
  take_skins_files();
}

void Painter::set_skin(Skin loaded) {
  loaded.translation = skin_.translation;
  skin_ = std::move(loaded);
  take_skins_files();
}

void Painter::take_skins_files() {
  std::vector<std::filesystem::path> sprite_folders, font_folders;
  for (const std::filesystem::path& folder : skin_.folders()) {
    sprite_folders.push_back(folder / "sprites");
    if (&folder != &skin_.folders().back()) font_folders.push_back(folder / "fonts");
  }
  sprites_.set_folders(std::move(sprite_folders));
  all_white_.clear();
  fonts_.set_faces(skin_.faces(), font_folders);
}

void Painter::begin_frame(Point pixel_size, float scale, float text_zoom) {
  text_zoom_ = text_zoom;
  Canvas::begin_frame(pixel_size, scale, color("background"));
  texts_.clear();
  next_change_ms_.reset();
}

Font Painter::font_of(const TextStyle& style) const {
  const FontStyle font = skin_.font(style.font);
  return {font.face, std::max(1, pixels(font.size * style.zoom * text_zoom_))};
}

void Painter::draw_line(Rect rect, int top, std::string_view line, const TextStyle& style) {
  const Font font = font_of(style);
  if (!Rect{rect.x, units(top), rect.w, line_height(style)}.overlaps(clip())) return;
  const Texture& texture = textures().get(cache_key(line, font.face, font.size, 't'),
                                          [&] { return fonts_.render(font, line); });
  const int spare = pixels(rect.w) - texture.width;
  const int left = pixels(rect.x) + spare * static_cast<int>(style.align) / 2;
  top -= (texture.height - fonts_.line_height(font)) / 2;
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
  const float step = 1 / (skin_.font(style.font).size * text_zoom_);
  while (text_width(text, style) > width && style.zoom - step >= smallest * step)
    style.zoom -= step;
  return style;
}

float Painter::line_height(const TextStyle& style) {
  return units(fonts_.line_height(font_of(style)));
}

void Painter::icon(std::string_view name, Rect rect, Color tint) {
  icon(sprites_.named("icons/" + std::string(name)), rect, {.tint = tint}, color("text"));
}

void Painter::icon(const Sprite& sprite, Rect rect, SpriteStyle style, Color ink) {
  if (is_dark_color(ink) && style.tint.rgb() == Color{}.rgb() && is_all_white(sprite))
    style.tint = {ink.r, ink.g, ink.b, style.tint.a};
  sprites_.draw(playing(sprite), rect, style);
}

bool Painter::is_all_white(const Sprite& sprite) {
  const auto [known, is_new] = all_white_.try_emplace(sprite.file);
  if (!is_new || !sprite) return known->second;
  constexpr int side = 32;
  const Owned<SDL_Surface> picture = sprites_.rasterise(sprite, side, side, {});
  return known->second = picture && std::ranges::none_of(pixels_in(*picture), [](auto argb) {
                           const Color pixel = Color::from_rgb(argb & 0xFF'FFFFU);
                           return argb >> 24U > 127 && std::min({pixel.r, pixel.g, pixel.b}) < 220;
                         });
}

Sprite Painter::playing(const Sprite& sprite, std::string_view tag) {
  const ClipChoice tagged = tag.empty() ? ClipChoice() : sprite.clip(tag);
  if (!sprite.sheet || !clock) return tagged ? sprite.showing(tag) : sprite;
  const auto [frame, changes_in] = (tagged ? *tagged.clip : sprite.usual()).looped(*clock);
  if (changes_in) next_change_ms_ = std::min(next_change_ms_.value_or(*changes_in), *changes_in);
  return sprite.at(frame);
}

bool Painter::is_light() const { return is_dark_color(color("text")); }

Color Painter::as_ground(Color color, float share) const {
  return is_light() ? color.lighter(share) : color.darker(share);
}

Color Painter::as_ink(Color color, float share) const {
  return is_light() ? color.darker(share) : color.lighter(share);
}

bool Painter::frame(std::string_view id, Rect rect, Color tint) {
  const Frame* const found = skin_.frame(id);
  if (found != nullptr) draw_nine_slice(*this, sprites_, *found, rect, tint);
  return found != nullptr;
}

/// A line all round would hide a frame's own edge, so a frame gets a bracket in each corner.
void Painter::mark_edge(Rect rect, Color edge, bool framed) {
  constexpr float stroke = 2;
  if (!framed) return outline(rect, edge, stroke, size("radius"));
  const float arm = std::min(10.F, rect.h / 3);
  for (const bool right : {false, true}) {
    for (const bool bottom : {false, true}) {
      const Clip corner(*this, {right ? rect.right() - arm : rect.x,
                                bottom ? rect.bottom() - arm : rect.y, arm, arm});
      outline(rect, edge, stroke);
    }
  }
}

void Painter::panel(Rect rect, std::optional<Color> edge) {
  const bool framed = frame("panel", rect);
  if (!framed) {
    fill(rect, color("panel"), size("radius"));
    outline(rect, color("edge"), 1, size("radius"));
  }
  if (edge) mark_edge(rect, *edge, framed);
}

void Painter::well(Rect rect) {
  if (!frame("well", rect)) fill(rect, color("trough"), size("radius"));
}

Color Painter::tip_box(Rect rect, std::optional<Color> edge) {
  const char* const id = skin_.frame("tooltip") != nullptr ? "tooltip" : "panel";
  const bool framed = frame(id, rect);
  if (!framed) fill(rect, color("tooltip"), size("radius"));
  if (edge)
    mark_edge(rect, *edge, framed);
  else if (!framed)
    outline(rect, color("faint"), 1, size("radius"));
  return framed ? skin_.frame(id)->ink.value_or(color("text")) : color("text");
}

Color Painter::button_face(Rect rect, const ButtonState& state) {
  const bool lit = state.in_hand && state.enabled;
  const std::pair<bool, std::string_view> pictures[] = {
      {state.pressed && state.enabled, "button.pressed"},
      {state.selected, "button.selected"},
      {!state.enabled, "button.disabled"},
      {lit, "button.hover"},
      {state.primary && state.enabled, "button.primary"},
      {true, "button"}};
  const auto* const picture = std::ranges::find_if(
      pictures, [&](const auto& each) { return each.first && skin_.frame(each.second); });
  const bool framed = picture != std::end(pictures);
  const std::string_view id = framed ? picture->second : "";
  // A state that has no picture of its own is shown as it is without pictures.
  const float opacity = state.enabled || id == "button.disabled" ? 1 : 0.45F;
  if (framed) {
    frame(id, rect, Color{}.faded(opacity));
  } else {
    const char* const plain = state.primary && state.enabled ? "primary" : "button";
    const Color face = color(state.selected ? "selected" : plain);
    fill(rect, (lit ? as_ink(face, 0.1F) : face).faded(opacity), size("radius"));
  }
  const bool marks_hand = state.in_hand && id != "button.hover" && id != "button.pressed";
  if (marks_hand || (state.selected && id != "button.selected")) {
    mark_edge(rect, color(marks_hand ? "focus" : "accent").faded(state.enabled ? 1 : 0.4F), framed);
  }

  std::optional<Color> ink = framed ? skin_.frame(id)->ink : std::nullopt;
  if (const Frame* const plain = skin_.frame("button"); !ink && plain != nullptr && plain->ink)
    return plain->ink->faded(state.enabled ? 1 : 0.55F);
  return ink ? ink->faded(opacity) : color(state.enabled ? "text" : "faint");
}

void Painter::bar(Rect rect, float share, Color color) {
  const float radius = std::min(rect.h / 2, 2 * size("radius"));
  if (!frame("bar", rect)) fill(rect, skin_.color("trough"), radius);
  rect.w *= std::clamp(share, 0.F, 1.F);
  if (!frame("bar.fill", rect, color)) fill(rect, color, radius);
}

}  // namespace gridstep::view

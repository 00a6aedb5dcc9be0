#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "view/kit/canvas.hpp"
#include "view/kit/fonts.hpp"
#include "view/kit/skin.hpp"
#include "view/kit/sprites.hpp"

namespace gridstep::view {

enum class Align { left, centre, right };

struct TextStyle {
  std::string_view font = "body";  ///< From the theme.
  std::optional<Color> color;      ///< By default the theme's `text`.
  Align align = Align::left;
  bool halo = false;  ///< A dark edge, for text over pictures.
  float zoom = 1;
};

/// How a button is to look.
struct ButtonState {
  bool in_hand = false;
  bool pressed = false;
  bool enabled = true;
  bool selected = false;
  bool primary = false;
};

/// A canvas that also draws text, sprites and panels in the skin's style.
class Painter : public Canvas {
 public:
  Painter(SDL_Renderer* renderer, const std::filesystem::path& folder, Skin loaded);

  const Skin& skin() const { return skin_; }
  /// Also reads the sprites and the fonts again.
  void set_skin(Skin loaded);
  void rebind(const std::vector<Rebinding>& changes) { skin_.rebind(changes); }
  void translate(std::shared_ptr<const Catalog> catalog) { skin_.translation = std::move(catalog); }
  Color color(std::string_view id) const { return skin_.color(id); }
  float size(std::string_view id) const { return skin_.size(id); }
  std::string say(std::string_view id, std::initializer_list<Blank> slots = {}) const {
    return skin_.say(id, slots);
  }
  Fonts& fonts() { return fonts_; }
  Sprites& sprites() { return sprites_; }

  /// One line, centred in the height of `rect` and cut short with an ellipsis. Returns its width.
  float label(Rect rect, std::string_view text, const TextStyle& style = {});
  /// Wrapped from the top of `rect`, in as many lines as fit. Returns its height.
  float paragraph(Rect rect, std::string_view text, const TextStyle& style = {});
  float text_width(std::string_view text, const TextStyle& style = {});
  float caret_offset(std::string_view text, std::size_t bytes, const TextStyle& style) {
    return units(fonts_.caret(font_of(style), text, bytes));
  }
  float text_height(std::string_view text, float width, const TextStyle& style = {});
  /// The style, made a little smaller if the text would otherwise be cut short.
  TextStyle fitted(std::string_view text, float width, TextStyle style);
  float line_height(const TextStyle& style = {});

  /// A sprite from `ui/sprites/icons`.
  void icon(std::string_view name, Rect rect, Color tint = {});
  /// One that is all white would be lost where the text is dark, so there it takes that colour.
  void icon(const Sprite& sprite, Rect rect, SpriteStyle style, Color ink);
  /// The frame that a sheet which plays round and round is on; in that tag, if it has it.
  Sprite playing(const Sprite& sprite, std::string_view tag = {});
  /// When the first of those that this frame drew moves on.
  std::optional<int> next_change_ms() const { return next_change_ms_; }
  /// `edge` draws the eye to it, in place of the usual one.
  void panel(Rect rect, std::optional<Color> edge = {});
  /// A hollow in a panel, as for a map or a portrait.
  void well(Rect rect);
  /// These two return the colour for the text on them.
  Color tip_box(Rect rect, std::optional<Color> edge = {});
  Color button_face(Rect rect, const ButtonState& state);
  /// For the lesser text beside text of that colour.
  Color dimmed(Color ink) const {
    return ink == color("text") || ink == color("faint") ? color("dim") : ink.faded(0.75F);
  }
  /// Draws the theme's picture of that id, and says whether there is one.
  bool frame(std::string_view id, Rect rect, Color tint = {});
  /// A colour such as a team's, taken `share` of the way to black, or in a light theme to white,
  /// so that the theme's text can be read on it.
  Color as_ground(Color color, float share) const;
  /// The other way, so that it can be read on a panel.
  Color as_ink(Color color, float share) const;
  /// A trough that is `share` full.
  void bar(Rect rect, float share, Color color);
  /// Dims all that has been drawn.
  void veil() { fill(bounds(), color("veil")); }

  /// `text_zoom` enlarges text alone.
  void begin_frame(Point pixel_size, float scale, float text_zoom = 1);
  /// Every text that this frame drew, for tests to read.
  const std::vector<std::string>& texts() const { return texts_; }

  std::optional<std::int64_t> clock;  ///< For `playing`. Without it, all stand still.

 private:
  void take_skins_files();
  bool is_light() const;
  bool is_all_white(const Sprite& sprite);
  void mark_edge(Rect rect, Color edge, bool framed);
  Font font_of(const TextStyle& style) const;
  void draw_line(Rect rect, int top, std::string_view line, const TextStyle& style);

  Skin skin_;
  Fonts fonts_;
  Sprites sprites_;
  std::vector<std::string> texts_;
  float text_zoom_ = 1;
  std::map<std::string, bool> all_white_;  ///< By file.
  std::optional<int> next_change_ms_;
};

}  // namespace gridstep::view

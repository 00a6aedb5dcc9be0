#include <SDL_clipboard.h>
#include <SDL_keycode.h>

#include "core/text.hpp"
#include "view/kit/segments.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t longest_entry = 1000;

/// The start of the character before `place`.
std::size_t before(const std::string& text, std::size_t place) {
  while (place > 0 && (text[--place] & 0xc0) == 0x80) {
  }
  return place;
}

/// The caret passes a whole cluster, though Backspace takes off its marks one at a time.
std::size_t cluster_before(std::string_view text, std::size_t place) {
  return place == 0 ? 0 : place - clusters(text.substr(0, place)).back().size();
}

std::size_t after(std::string_view text, std::size_t place) {
  return place == text.size() ? place : place + clusters(text.substr(place)).front().size();
}

void type(TextField& field, std::string_view typed) {
  if (field.text.size() + typed.size() > longest_entry) return;
  field.text.insert(field.caret, typed);
  field.caret += typed.size();
}

void erase_back(TextField& field) {
  const std::size_t start = before(field.text, field.caret);
  field.text.erase(start, field.caret - start);
  field.caret = start;
}

void paste(TextField& field) {
  const std::unique_ptr<char, decltype(&SDL_free)> copied(SDL_GetClipboardText(), SDL_free);
  const std::string_view text = trim(copied.get());
  type(field, text.substr(0, text.find_first_of("\r\n")));
}

bool edit_by_keyboard(TextField& field, const Input& input) {
  if (input.kind == Input::Kind::compose) field.composition = input.text;
  if (input.kind == Input::Kind::text) {
    field.composition.clear();
    type(field, input.text);
  }
  // While it composes, the keys are the input method's.
  if (input.kind == Input::Kind::text || input.types || !field.composition.empty()) return true;
  if (input.kind != Input::Kind::press) return false;
  switch (input.key) {
    case SDLK_BACKSPACE: erase_back(field); break;
    case SDLK_DELETE:
      field.text.erase(field.caret, after(field.text, field.caret) - field.caret);
      break;
    case SDLK_LEFT: field.caret = cluster_before(field.text, field.caret); break;
    case SDLK_RIGHT: field.caret = after(field.text, field.caret); break;
    case SDLK_HOME: field.caret = 0; break;
    case SDLK_END: field.caret = field.text.size(); break;
    case SDLK_v: paste(field); break;  // Without Ctrl it would have typed.
    default: return false;
  }
  return true;
}

/// As on an arcade's score table: up and down turn the last letter, right adds, left deletes.
void spell(TextField& field, Point direction) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz 0123456789,_/+=.-*<>()'";
  field.caret = field.text.size();
  if (direction.x < 0) {
    erase_back(field);
  } else if (direction.x > 0 || field.text.empty()) {
    type(field, "a");
  } else {
    const std::size_t old = std::min(letters.find(field.text.back()), letters.size() - 1);
    erase_back(field);
    type(field,
         letters.substr((old + (direction.y > 0 ? 1 : letters.size() - 1)) % letters.size(), 1));
  }
}

/// Confirm starts the spelling, and a second one is left to enter the text.
bool edit_by_gamepad(TextField& field, const Input& input) {
  if (input.pressed("confirm")) return field.spelling = !field.spelling;
  if (!field.spelling) return false;
  if (input.direction() != Point{}) spell(field, input.direction());
  if (input.pressed("cancel")) field.spelling = false;
  return true;
}

}  // namespace

void Ui::text_field(Rect rect, TextField& field, std::string_view placeholder,
                    std::function<void()> on_enter, std::string_view font) {
  field.caret = std::min(field.caret, field.text.size());
  const auto on_input = [&field](const Input& input) {
    field.caret = std::min(field.caret, field.text.size());
    if (input.device == Device::mouse) return input.clicked(MouseButton::left);
    if (field.composition.empty() && field.intercept && field.intercept(input)) return true;
    return input.device == Device::gamepad ? edit_by_gamepad(field, input)
                                           : edit_by_keyboard(field, input);
  };
  const bool in_hand = hotspot({rect, std::string(placeholder), std::move(on_enter), on_input});
  const bool framed = frame("field", rect);
  if (!framed) fill(rect, color("trough"), size("radius"));
  if (in_hand || !framed)
    outline(rect, color(in_hand ? "focus" : "edge"), in_hand ? 2 : 1, size("radius"));
  if (in_hand && device_ == Device::gamepad) {
    tip_ = say(field.spelling ? "field.spelling" : "field.spell", {{"key", key_for("confirm")}});
    tip_anchor_ = rect;
  }

  Rect line = rect.inset(size("padding"), 0);
  if (!in_hand) field.composition.clear();
  const std::string shown = std::string(field.text).insert(field.caret, field.composition);
  if (shown.empty()) label(line, placeholder, {.font = font, .color = color("faint")});
  const Clip clipped(*this, line.inset(-2, 0));
  const TextStyle style{.font = font};
  const float start = caret_offset(shown, field.caret, style);
  const float end = caret_offset(shown, field.caret + field.composition.size(), style);
  line.x -= std::max(0.F, end - line.w);
  line.w = text_width(shown, style);
  label(line, shown, style);
  if (!in_hand) return;
  field_in_hand_ = {rect, std::string(placeholder), &field};
  const Rect bar = Rect::around({line.x + end + 1, line.centre().y}, 2, line_height(style));
  fill(bar, color("focus"));
  fill({line.x + std::min(start, end), bar.bottom(), std::abs(end - start), 2}, color("accent"));
  caret_ = bar.moved({start - end, 0});
}

}  // namespace gridstep::view

#include "view/shell/page.hpp"

namespace gridstep::view {
namespace {

constexpr float margin = 20;
constexpr float heading_height = 34;
constexpr float under_heading = 12;

}  // namespace

void Page::input(const Input& input) {
  if (!input.cancels()) return;
  app_.play_sound("cancel");
  app_.pop();
}

Rect Page::draw_box(Ui& ui, float width, float inner_height) {
  ui.veil();
  const Rect most = ui.bounds().inset(margin);
  const Rect box =
      most.centred(std::min(width, most.w), std::min(inner_height + 2 * margin, most.h));
  ui.solid_panel(box);
  return box.inset(margin);
}

Rect Page::draw_frame(Ui& ui, float width, float height, const std::string& heading) {
  static_assert(frame_height == 2 * margin + heading_height + under_heading);
  Rect box = draw_box(ui, width, height - 2 * margin);
  Rect top = box.cut_top(heading_height, under_heading);
  top.cut_right(ui.size("back.width"), margin);
  ui.label(top, heading, {"heading"});
  return box;
}

void Page::draw_back_button(Ui& ui, Rect inside) {
  const float width = ui.size("back.width");
  ui.button(
      {inside.right() - width, inside.y - heading_height - under_heading, width, heading_height},
      {.label = ui.say("action.cancel"),
       .on_press = [this] { app_.pop(); },
       .action = "cancel",
       .focusable = false});
}

void ScrollingText::draw(Ui& ui, Rect room, std::string_view text, const TextStyle& style) {
  const float line = ui.line_height(style);
  const int shown = static_cast<int>((room.h + 0.5F) / line);
  room.h = static_cast<float>(shown) * line;
  const bool too_long = ui.text_height(text, room.w, style) > room.h + 0.5F;
  const Rect track = too_long ? room.cut_right(4, 10) : Rect{};
  const float height = ui.text_height(text, room.w, style);
  const auto lines = static_cast<int>(std::lround(height / line));
  ui.scroll_area(room, first_line_, lines - shown);
  ui.scroll_bar(track, first_line_, shown, lines);
  const Canvas::Clip clipped(ui, room);
  ui.paragraph({room.x, room.y - static_cast<float>(first_line_) * line, room.w, height + 1}, text,
               style);
}

}  // namespace gridstep::view

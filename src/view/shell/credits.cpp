// Who made the game, as its theme lists them.
#include <algorithm>
#include <cmath>

#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

class Credits : public Page {
 public:
  using Page::Page;

  void input(const Input& input) override {
    scroll_ += static_cast<int>(input.direction().y);
    if (input.pressed("confirm")) return app_.pop();
    Page::input(input);
  }

  void draw(Ui& ui) override {
    constexpr float margins = 54;
    const float width = std::min(ui.size("story.width"), ui.bounds().w - margins);
    float height = 0;
    for (const CreditLine& line : ui.skin().credits())
      height += height_of(ui, line, width - margins);
    Rect room = draw_frame(ui, width, height + frame_height, ui.say("title.credits"));
    draw_back_button(ui, room);

    const float step = ui.line_height();
    const int most = static_cast<int>(std::ceil((height - room.h - 1) / step));
    const int shown = static_cast<int>(room.h / step);
    ui.scroll_area(room, scroll_, most);
    ui.scroll_bar(Rect(room).cut_right(4), scroll_, shown, shown + most);
    const Canvas::Clip clipped(ui, room);
    Rect rest = room.centred(width - margins, room.h);
    rest.y -= step * static_cast<float>(scroll_);
    rest.h = height + 1;
    for (const CreditLine& line : ui.skin().credits()) {
      const Rect row = rest.cut_top(height_of(ui, line, rest.w));
      if (line.picture.empty())
        ui.paragraph(row, text_of(ui, line), style_of(ui, line));
      else
        ui.sprites().draw(ui.playing(ui.sprites().own(line.picture)), row.inset(0, line_gap),
                          {.whole = true});
    }
  }

 private:
  static constexpr float line_gap = 4;

  static std::string text_of(const Ui& ui, const CreditLine& line) {
    return line.phrase.empty() ? line.text : ui.say(line.phrase);
  }

  static TextStyle style_of(const Ui& ui, const CreditLine& line) {
    if (line.font.empty()) return {.align = Align::centre};
    return {line.font, ui.color(line.font == "heading" ? "accent" : "text"), Align::centre};
  }

  static float height_of(Ui& ui, const CreditLine& line, float width) {
    constexpr float picture_height = 104;
    if (!line.picture.empty()) return picture_height;
    const TextStyle style = style_of(ui, line);
    return line_gap +
           std::max(ui.line_height(style), ui.text_height(text_of(ui, line), width, style));
  }

  int scroll_ = 0;
};

}  // namespace

ScreenPointer make_credits(App& app) { return std::make_unique<Credits>(app); }

}  // namespace gridstep::view

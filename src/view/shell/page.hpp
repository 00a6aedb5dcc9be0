#pragma once

#include "view/kit/app.hpp"

namespace gridstep::view {

/// A screen that is one panel, which cancelling closes.
class Page : public Screen {
 public:
  using Screen::Screen;

  void input(const Input& input) override;
  bool opaque() const override { return false; }

 protected:
  /// Draws a panel with so much room inside, or as large as the window, and gives that room.
  static Rect draw_box(Ui& ui, float width, float inner_height);
  /// The same with a heading, where `height` is that of the whole.
  static Rect draw_frame(Ui& ui, float width, float height, const std::string& heading);
  /// Drawn last, so that the focus starts on what the page is about.
  void draw_back_button(Ui& ui, Rect inside);
  /// The height that `draw_frame` adds to what is inside.
  static constexpr float frame_height = 86;
};

/// A text that scrolls by the wheel, and by `scroll_by`, if it is too long for its room.
class ScrollingText {
 public:
  void draw(Ui& ui, Rect room, std::string_view text, const TextStyle& style = {});
  void scroll_by(const Input& input) { first_line_ += static_cast<int>(input.direction().y); }

 private:
  int first_line_ = 0;
};

}  // namespace gridstep::view

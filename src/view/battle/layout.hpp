#pragma once

#include "view/kit/painter.hpp"

namespace gridstep::view {

/// Where the parts of the battle screen are.
struct Layout {
  Layout() = default;
  explicit Layout(const Painter& painter, bool inspecting = false, bool by_unit = false) {
    const float gap = painter.size("gap");
    board = painter.bounds().inset(gap);
    top_bar = board.cut_top(painter.size("top_bar.height"), gap);
    sidebar = board.cut_right(painter.size("sidebar.width"), gap);
    action_bar = board.cut_bottom(painter.size("action_bar.height"), gap);
    turn_buttons = sidebar.cut_bottom(action_bar.h, gap);
    if (inspecting) inspector = board.cut_left(painter.size("inspector.width"), gap);
    if (by_unit) turn_strip = board.cut_top(painter.size("turn_strip.height"), gap);
  }

  Rect top_bar;
  Rect board;
  Rect action_bar;
  Rect sidebar;  ///< Each panel that draws in it cuts off the room that it takes.
  Rect turn_buttons;
  Rect inspector;
  Rect turn_strip;
};

}  // namespace gridstep::view

#pragma once

#include <algorithm>

#include "view/kit/painter.hpp"

namespace gridstep::view {

/// Where the parts of the battle screen are.
struct Layout {
  /// The parts that are not always there.
  struct Extras {
    bool inspector;
    bool turn_strip;
    bool back_button;
    bool team_bar;
    bool hand;  ///< The team's bar is as tall as a card.
  };

  Layout() = default;
  explicit Layout(const Painter& painter, Extras extras = {}) {
    const float gap = painter.size("gap");
    board = painter.bounds().inset(gap);
    top_bar = board.cut_top(painter.size("top_bar.height"), gap);
    sidebar = board.cut_right(painter.size("sidebar.width"), gap);
    action_bar = board.cut_bottom(painter.size("action_bar.height"), gap);
    turn_buttons = sidebar.cut_bottom(action_bar.h, gap);
    if (extras.team_bar) {
      const float card = std::min(painter.size("hand.height"), painter.bounds().h / 6);
      team_bar =
          board.cut_bottom(extras.hand ? card + 2 * gap : painter.size("team_bar.height"), gap);
    }
    if (extras.inspector) inspector = board.cut_left(painter.size("inspector.width"), gap);
    if (extras.turn_strip) turn_strip = board.cut_top(painter.size("turn_strip.height"), gap);
    if (extras.back_button) {
      back_button = board.cut_left(painter.size("touch.back.width"), gap)
                        .cut_bottom(painter.size("touch.back.height"));
    }
  }

  Rect top_bar;
  Rect board;
  Rect action_bar;
  // Each panel that draws in one of these two cuts off the room that it takes.
  Rect team_bar;
  Rect sidebar;
  Rect turn_buttons;
  Rect inspector;
  Rect turn_strip;
  Rect back_button;
};

}  // namespace gridstep::view

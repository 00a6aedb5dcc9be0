#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "view/kit/ui.hpp"

namespace gridstep::view {

class Hud;
class Playback;

/// Undo and redo, which it cuts off the left of `room`.
void draw_history_buttons(Ui& ui, Rect& room, const Hud& hud, const Playback& playback);

/// A choice at the foot of the screen: a unit, an action or a spell's part.
struct BarEntry {
  std::string name;
  std::string detail;
  std::string tip;
  std::string key;  ///< The action whose key picks it.
  Sprite icon;
  SpriteStyle icon_style;
  int cooldown = 0;
  bool enabled = true;  ///< If not, `detail` says why.
  bool selected = false;
  std::string badge;  ///< A small icon in its corner.
  std::function<void()> on_press;
};

/// Shares a row out among things of one width, and turns pages if they are many.
class Pager {
 public:
  struct Page {
    int first = 0;
    int end = 0;
    float width = 0;
  };

  /// Draws its arrows, if it needs any, and cuts them off `room`. It turns to `selected` when that
  /// changes; `count` stands for none.
  Page turn(Ui& ui, Rect& room, int count, int selected, float narrowest, float widest);

 private:
  int first_ = 0;
  int selected_ = -1;
};

/// A row of entries.
class Bar {
 public:
  /// Returns the place of the entry under the pointer.
  std::optional<int> draw(Ui& ui, Rect room, const std::vector<BarEntry>& entries);

 private:
  Pager pager_;
};

/// The action whose key picks the entry at a place, counted from 0; and the reverse.
std::string numbered_action(std::size_t place);
std::optional<std::size_t> place_of_action(std::string_view action);

}  // namespace gridstep::view

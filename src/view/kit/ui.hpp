#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "view/kit/input.hpp"
#include "view/kit/painter.hpp"
#include "view/kit/press_guard.hpp"

namespace gridstep::view {

/// Which of a screen's widgets the keys act on, counted in the order drawn.
struct Focus {
  int index = 0;
};

struct Button {
  std::string label;
  std::function<void()> on_press;
  std::string icon;    ///< A name in `ui/sprites/icons`.
  std::string action;  ///< Shows the key that is bound to this action.
  std::string detail;  ///< Dim text at the right.
  std::string tip;
  bool enabled = true;
  bool selected = false;
  bool primary = false;
  bool focusable = true;      ///< False for one that has a key of its own.
  Sprite picture;             ///< In place of `icon`,
  std::optional<Color> team;  ///< and in these colours.
  int topic = 0;              ///< As a hotspot's.
};

struct TextField {
  std::string text;
  std::size_t caret = std::string::npos;  ///< In bytes; past the end means at the end.
  std::string composition;                ///< What an input method has so far, shown at the caret.
  bool spelling = false;                  ///< A gamepad is choosing its letters.
  /// Sees each key first, and keeps it from the field by returning true.
  std::function<bool(const Input&)> intercept;
};

/// The text field that has the focus, for a host that brings its own keyboard.
struct FieldInHand {
  Rect rect;
  std::string name;
  TextField* field = nullptr;
};

/// Widgets. Drawing one also says what it does, and inputs go to those of the last frame.
///
/// A callback runs before the next frame is drawn, so it may refer to its screen but not to the
/// locals of `draw`.
class Ui : public Painter {
 public:
  using Painter::Painter;

  /// After a finger, the phrase `ID.touch` stands in for `ID` if there is one.
  std::string say(std::string_view id, std::initializer_list<Blank> slots = {}) const;

  /// Only the widgets drawn from now on respond, and keys and gamepad move `focus` among them.
  void begin_modal(Focus& focus);
  /// The widgets drawn from now on answer the mouse alone, and keys go to the screen.
  void begin_pointer_only() { focus_ = nullptr; }
  /// Keys go to the widgets drawn from now on, and those drawn so far still answer the mouse.
  void begin_focus(Focus& focus) { dialog_ = focus_ = &focus, focusable_.clear(); }

  void button(Rect rect, Button button);
  /// A column of buttons that scrolls if it must. `scroll` is its first row.
  void menu(Rect rect, std::vector<Button> items, int& scroll);
  float menu_height(std::size_t items) const;
  /// `value` goes from `least` to `most` by `step`. `shown` is the value in words.
  struct Slider {
    std::string label;
    std::string shown;
    float value = 0;
    float least = 0;
    float most = 1;
    float step = 0.1F;
    std::function<void(float)> on_change;
  };
  void slider(Rect rect, const Slider& slider);
  void toggle(Rect rect, const std::string& name, bool& value);
  void text_field(Rect rect, TextField& field, std::string_view placeholder,
                  std::function<void()> on_enter = {}, std::string_view font = "body");
  /// Shows `text` beside `rect` while the pointer is on it.
  void tooltip(Rect rect, std::string_view text);
  /// Draws the key or gamepad button of an action at the right of `row`, and cuts it off.
  void key_cap(Rect& row, std::string_view action);
  /// The first control of an action on the device in use, or an empty string.
  std::string key_for(std::string_view action) const;
  /// An action's name, and its key if it has one.
  std::string tip_for(const std::string& action) const;

  /// What a widget of your own does. It also keeps the pointer from what lies under it.
  struct Hotspot {
    Rect rect;
    std::string name;  ///< What `find` knows it by.
    std::function<void()> on_press;
    /// Sees the pointer's inputs on it, and the keys while it has the focus. True uses one up.
    std::function<bool(const Input&)> on_input;
    bool focusable = true;
    bool slides = false;  ///< It is worked by dragging along it.
    std::string action;   ///< The action whose key does the same as a click on it.
    int topic = 0;        ///< The screen's, for a widget that is a new control when that changes.
  };
  /// Says whether to draw it as the one in hand.
  bool hotspot(Hotspot spot);
  /// A panel that keeps the pointer from what lies under it.
  void solid_panel(Rect rect, std::optional<Color> edge = {});
  /// The wheel over `rect` changes `scroll`, which stays between 0 and `most`.
  void scroll_area(Rect rect, int& scroll, int most);
  /// A `scroll` for what has no object to keep one in. It lasts while each frame asks for that key.
  int& kept_scroll(const std::string& key);
  /// Shows which of `count` rows are in view, unless all of them are.
  void scroll_bar(Rect track, int first, int shown, int count);

  Device device() const { return device_; }
  /// The pointer was last a finger.
  bool touched() const { return touched_; }
  Point pointer() const { return pointer_; }
  Surface under_pointer() const;
  bool pointer_on_widget() const { return under_pointer() != Surface::screen; }
  /// The left button went down on a widget, and is still down.
  bool dragging() const { return grabbed_.has_value(); }
  /// The same for the widget that is there.
  bool held(Rect rect) const { return grabbed_ && grabbed_->rect == rect; }
  /// Where a widget of the last frame is, by its label, or else its action.
  std::optional<Rect> find(std::string_view name) const;
  /// The name of the widget that the keys act on, or an empty string.
  std::string focused_name() { return focused() == nullptr ? "" : focused()->name; }
  /// Where the caret of the field in hand was in the last frame, if there was one.
  const std::optional<Rect>& caret() const { return caret_; }
  const std::optional<FieldInHand>& field_in_hand() const { return field_in_hand_; }
  /// Told the sounds that using widgets makes.
  std::function<void(std::string_view)> on_feedback = [](std::string_view) {};

  /// For the application's loop.
  bool handle(const Input& input);
  /// What a click or a key would work, on a screen with that topic.
  PressTarget target_of(const Input& input, int topic) const;
  void forget_widgets();
  void end_frame();

 private:
  /// The widget that the left button went down on.
  struct Grab {
    Rect rect;
    std::string name;
    /// A slider's, in pixels and as it was then, since its value may change the layout.
    Rect track;

    bool holds(const Hotspot& spot) const {
      return spot.slides ? spot.name == name : spot.rect == rect;
    }
  };

  const Hotspot* topmost_at(Point at) const;
  bool handle_pointer(const Input& input);
  bool handle_key(const Input& input);
  void move_focus(Point direction);
  Hotspot* focused();
  void draw_tooltip();

  std::vector<Hotspot> hotspots_;
  std::vector<Rect> visible_;           ///< The part of each hotspot that was not clipped.
  std::vector<std::size_t> focusable_;  ///< Places in `hotspots_`.
  Focus* focus_ = nullptr;
  const Focus* dialog_ = nullptr;  ///< The last that was begun, even if keys then go to the screen.
  std::optional<Grab> grabbed_;
  Device device_ = Device::mouse;
  bool touched_ = false;
  Point pointer_{-1, -1};
  std::optional<Rect> caret_;
  std::optional<FieldInHand> field_in_hand_;
  std::map<std::string, int> scrolls_;  ///< Those that this frame has asked for.
  std::map<std::string, int> earlier_scrolls_;
  std::string tip_;
  Rect tip_anchor_;
};

}  // namespace gridstep::view

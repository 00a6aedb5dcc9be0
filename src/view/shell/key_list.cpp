// Every action of `ui/keys.xml`, with its keys and gamepad buttons.
#include "view/battle/words.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

constexpr float row_height = 22.5F;
constexpr int columns = 2;

class KeyList : public Page {
 public:
  using Page::Page;

  void input(const Input& input) override {
    scroll_ += static_cast<int>(3 * input.direction().y);
    if (input.pressed("keys")) app_.pop();
    Page::input(input);
  }

  void draw(Ui& ui) override {
    const std::vector<std::string>& actions = ui.skin().bindings().actions();
    const int rows = (static_cast<int>(actions.size()) + columns - 1) / columns;
    Rect room = draw_frame(ui, ui.size("keys.width"), ui.bounds().h, ui.say("action.keys"));
    draw_back_button(ui, room);
    const TextStyle small{"small", ui.color("dim")};
    const std::string note = ui.say("keys.note");
    ui.paragraph(room.cut_bottom(ui.text_height(note, room.w, small), 10), note, small);

    const int shown = std::min(rows, static_cast<int>(room.h / row_height) - 1);
    ui.scroll_area(room, scroll_, rows - shown);
    ui.scroll_bar(room.cut_right(4, 8), scroll_, shown, rows);
    const float width = (room.w - 16) / columns;
    for (int first = scroll_; first < columns * rows; first += rows) {
      Rect column = room.cut_left(width, 16);
      draw_row(ui, column.cut_top(row_height), {}, ui.say("keys.keyboard"), ui.say("keys.gamepad"));
      for (int place = first; place < first + shown && place < std::ssize(actions); ++place) {
        const Rect row = column.cut_top(row_height);
        if (place % rows % 2 == 0) ui.fill(row, ui.color("button").faded(0.5F), 4);
        draw_row(ui, row, ui.say("action." + actions[place]),
                 labels(ui, actions[place], Device::keyboard, width * 0.36F),
                 labels(ui, actions[place], Device::gamepad, width * 0.18F));
      }
    }
  }

 private:
  /// As many as fit.
  static std::string labels(Ui& ui, const std::string& action, Device device, float width) {
    std::string list;
    for (const std::string& label : ui.skin().bindings().labels(action, device)) {
      std::string longer = list;
      append(longer, label);
      if (list.empty() || ui.text_width(longer, {"small"}) < width - 12) list = longer;
    }
    return list;
  }

  /// A row with no action is the columns' heading.
  static void draw_row(Ui& ui, Rect row, const std::string& action, const std::string& keys,
                       const std::string& pad) {
    const TextStyle style = action.empty() ? TextStyle{"caption", ui.color("dim")}
                                           : TextStyle{"small", ui.color("accent")};
    const float width = row.w;
    ui.label(row.cut_right(width * 0.18F), pad, style);
    ui.label(row.cut_right(width * 0.36F), keys, style);
    ui.label(row.inset(8, 0), action, {"small"});
  }

  int scroll_ = 0;
};

}  // namespace

ScreenPointer make_key_list(App& app) { return std::make_unique<KeyList>(app); }

}  // namespace gridstep::view

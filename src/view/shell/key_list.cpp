// Every action of `ui/keys.xml`, with its keys and gamepad buttons, which the player can change.
#include <SDL_keycode.h>

#include <algorithm>

#include "view/battle/words.hpp"
#include "view/shell/confirmation.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

constexpr float row_height = 22.5F;
constexpr int columns = 2;

class KeyList : public Page {
 public:
  using Page::Page;

  ~KeyList() override { app_.capture_control({}); }

  void input(const Input& input) override {
    if (!waiting_.empty()) {
      if (input.kind == Input::Kind::click) stop_waiting();
      return;
    }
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
    const float note_width = room.w - ui.size("back.width") - 16;
    Rect foot = room.cut_bottom(ui.text_height(note, note_width, small), 10);
    ui.paragraph(foot.cut_left(note_width, 16), note, small);

    const int shown = std::min(rows, static_cast<int>(room.h / row_height) - 1);
    if (ui.device() != Device::mouse && focus.index < std::ssize(actions))
      scroll_ = std::clamp(scroll_, focus.index % rows - shown + 1, focus.index % rows);
    ui.scroll_area(room, scroll_, rows - shown);
    ui.scroll_bar(room.cut_right(4, 8), scroll_, shown, rows);
    const float width = (room.w - 16) / columns;
    for (int first = 0; first < columns * rows; first += rows) {
      Rect column = room.cut_left(width, 16);
      draw_row(ui, column.cut_top(row_height), {}, ui.say("keys.keyboard"), ui.say("keys.gamepad"));
      column.h = row_height * static_cast<float>(shown);
      const Canvas::Clip clipped(ui, column);
      column.y -= row_height * static_cast<float>(scroll_);
      for (int place = first; place < first + rows && place < std::ssize(actions); ++place)
        draw_action(ui, column.cut_top(row_height), actions[place], place % rows % 2 == 0);
    }
    ui.button(foot, {.label = ui.say("keys.reset"),
                     .on_press = [this] { ask_to_reset(); },
                     .enabled = !app_.settings.rebindings.empty()});
    if (!waiting_.empty()) draw_waiting(ui);
  }

 private:
  void draw_action(Ui& ui, Rect row, const std::string& action, bool shaded) {
    const std::string name = ui.say("action." + action);
    if (shaded) ui.fill(row, ui.color("button").faded(0.5F), 4);
    if (ui.hotspot({.rect = row, .name = name, .on_press = [this, action] { wait_for(action); }}))
      ui.outline(row, ui.color("focus"), 1, 4);
    draw_row(ui, row, name, labels(ui, action, Device::keyboard, row.w * 0.36F),
             labels(ui, action, Device::gamepad, row.w * 0.18F));
  }

  void draw_waiting(Ui& ui) const {
    ui.veil();
    ui.forget_widgets();
    const Rect box = ui.bounds().centred(ui.size("settings.width"), 2 * ui.size("row"));
    ui.panel(box);
    ui.paragraph(box.inset(20),
                 ui.say(escape_leaves() ? "keys.press" : "keys.press.cancel",
                        {{"action", ui.say("action." + waiting_)}}),
                 {.font = "strong", .align = Align::centre});
  }

  /// Going back is the one action that may be given Esc, or it could never have its own key again.
  bool escape_leaves() const { return waiting_ != "cancel"; }

  void ask_to_reset() {
    ask_first(app_, {.action = app_.ui().say("keys.reset"),
                     .question = app_.ui().say("keys.reset.question"),
                     .run = [this] { app_.settings.rebindings.clear(); }});
  }

  void wait_for(const std::string& action) {
    waiting_ = action;
    app_.capture_control([this](const Switch& control) { bind(control); });
  }

  void stop_waiting() {
    waiting_.clear();
    app_.capture_control({});
  }

  void bind(const Switch& control) {
    const bool is_escape = control.kind == Switch::Kind::key && control.code == SDLK_ESCAPE;
    if (is_escape && escape_leaves()) return waiting_.clear();
    std::vector<Rebinding>& kept = app_.settings.rebindings;
    for (Rebinding& change : app_.ui().skin().bindings().changes_to_bind(waiting_, control)) {
      std::erase_if(kept, [&](const Rebinding& old) { return old.action == change.action; });
      kept.push_back(std::move(change));
    }
    waiting_.clear();
  }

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
  std::string waiting_;  ///< The action whose new control is about to be pressed.
};

}  // namespace

ScreenPointer make_key_list(App& app) { return std::make_unique<KeyList>(app); }

}  // namespace gridstep::view

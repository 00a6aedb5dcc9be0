// The pause menu. It is also how a gamepad reaches the tools that have no button.
#include <algorithm>

#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"

namespace gridstep::view {
namespace {

class Menu : public Panel {
 public:
  Menu(App& app, const Playback& playback, Hud& hud) : app_(app), playback_(playback), hud_(hud) {
    hud_.add_tool({.action = "leave",
                   .icon = "quit",
                   .run = [this] { app_.pop(); },
                   .group = Tool::Group::way_out});
    hud_.add_tool({.action = "menu", .icon = "menu", .run = [this] { open(); }, .on_bar = true});
  }

  bool holds_clock() const override { return open_; }

  bool input(const Input& input) override {
    if (!open_) return false;
    if (input.cancels() || input.pressed("menu")) {
      open_ = false;
    } else if (hud_.tool(input.action) != nullptr && input.pressed(input.action)) {
      return open_ = false;
    }
    return true;
  }

  void draw(Ui& ui) override {
    if (!open_) return;
    std::vector<Button> buttons{{.label = ui.say("menu.resume"),
                                 .on_press = [this] { open_ = false; },
                                 .icon = "play",
                                 .action = "cancel",
                                 .primary = true}};
    std::vector<Tool> tools = hud_.tools();
    std::ranges::stable_sort(tools, {}, &Tool::group);
    for (const Tool& tool : tools) {
      if (!lists(ui, tool)) continue;
      buttons.push_back({.label = ui.say("action." + tool.action),
                         .on_press = [this, run = tool.run] { open_ = false, run(); },
                         .icon = tool.icon,
                         .action = tool.action,
                         .enabled = tool.enabled(),
                         .selected = tool.active()});
    }

    ui.veil();
    ui.begin_modal(focus_);
    const float gap = ui.size("gap");
    const std::size_t columns = buttons.size() > 16 ? 3 : 2;
    const std::size_t rows = (buttons.size() + columns - 1) / columns;
    const float column_width = ui.size("menu.column");
    const float width = static_cast<float>(columns) * (column_width + gap) - gap;
    const Looks& looks = playback_.rules().looks;
    const std::string about = playback_.query().fill_in(looks.description);
    const float story = std::min(ui.text_height(about, width), 4 * ui.line_height());
    Rect box = ui.bounds().centred(width + 40, ui.menu_height(rows) + story + 88);
    ui.solid_panel(box);
    box = box.inset(20);
    ui.label(box.cut_top(32, 4), looks.name.empty() ? ui.say("menu.paused") : looks.name,
             {"heading"});
    ui.paragraph(box.cut_top(story, 12), about, {"body", ui.color("dim")});
    Rect column;
    for (std::size_t place = 0; place < buttons.size(); ++place) {
      if (place % rows == 0) column = box.cut_left(column_width, gap);
      ui.button(column.cut_top(ui.size("row"), gap), std::move(buttons[place]));
    }
  }

 private:
  /// The battle's own tools have their buttons and keys, and only a gamepad lacks some.
  bool lists(const Ui& ui, const Tool& tool) const {
    if (hud_.tool(tool.action) == nullptr) return false;
    if (tool.group != Tool::Group::battle) return true;
    return by_gamepad_ && ui.skin().bindings().labels(tool.action, Device::gamepad).empty();
  }

  void open() {
    open_ = true;
    focus_ = {};
    by_gamepad_ = app_.ui().device() == Device::gamepad;
  }

  App& app_;
  const Playback& playback_;
  Hud& hud_;
  bool by_gamepad_ = false;
  bool open_ = false;
  Focus focus_;
};

}  // namespace

std::unique_ptr<Panel> make_menu(App& app, const Playback& playback, Hud& hud) {
  return std::make_unique<Menu>(app, playback, hud);
}

}  // namespace gridstep::view

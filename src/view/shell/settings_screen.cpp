// The player's preferences. The shell keeps them whenever they change.
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

class SettingsScreen : public Page {
 public:
  using Page::Page;

  void draw(Ui& ui) override {
    constexpr std::size_t rows = 8;
    Rect room = draw_frame(ui, ui.size("settings.width"), ui.menu_height(rows) + frame_height,
                           ui.say("action.settings"));
    draw_back_button(ui, room);
    const auto row = [&] { return room.cut_top(ui.size("row"), ui.size("gap")); };
    const auto slider = [&](const char* name, float& value, float least, float most, float step) {
      const auto change = [this, &value](float wanted) {
        if (std::exchange(value, wanted) != wanted) app_.play_sound("select");
      };
      ui.slider(row(), {ui.say(name), ui.say("percent", {{"count", std::lround(value * 100)}}),
                        value, least, most, step, change});
    };
    Settings& settings = app_.settings;
    slider("settings.speed", settings.animation_speed, Settings::slowest, Settings::fastest, 0.25F);
    slider("settings.volume", settings.volume, 0, 1, 0.1F);
    slider("settings.music", settings.music_volume, 0, 1, 0.1F);
    slider("settings.text", settings.text_size, Settings::smallest_text, Settings::largest_text,
           0.1F);
    ui.toggle(row(), ui.say("action.full_screen"), app_.full_screen());
    ui.toggle(row(), ui.say("settings.reduced_motion"), settings.reduced_motion);
    ui.toggle(row(), ui.say("settings.ask_to_end"), settings.ask_to_end);
    if (!app_.exported) ui.toggle(row(), ui.say("settings.author"), settings.author);
  }
};

}  // namespace

ScreenPointer make_settings_screen(App& app) { return std::make_unique<SettingsScreen>(app); }

}  // namespace gridstep::view

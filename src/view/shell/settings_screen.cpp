// The player's preferences. The shell keeps them whenever they change.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "io/locale/catalog.hpp"
#include "view/host/host.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

class LanguageList : public Page {
 public:
  using Page::Page;

  void draw(Ui& ui) override {
    std::vector<Button> buttons;
    for (const auto& [code, name] : app_.languages) {
      const bool is_spoken = code == app_.translation()->language();
      const auto choose = [this, chosen = code] {
        app_.settings.language = chosen;
        app_.pop();
      };
      buttons.push_back({.label = name,
                         .on_press = choose,
                         .icon = is_spoken ? "check" : "language",
                         .selected = is_spoken});
    }
    const Rect room =
        draw_frame(ui, ui.size("settings.width"), ui.menu_height(buttons.size()) + frame_height,
                   ui.say("settings.language"));
    ui.menu(room, std::move(buttons), scroll_);
    draw_back_button(ui, room);
  }

 private:
  int scroll_ = 0;
};

class SettingsScreen : public Page {
 public:
  SettingsScreen(App& app, Host* host) : Page(app), host_(host) {}

  void draw(Ui& ui) override {
    const bool has_languages = app_.languages.size() > 1;
    const std::size_t rows = 8 + (app_.exported ? 0 : 1) + (has_languages ? 1 : 0);
    Rect room = draw_frame(ui, ui.size("settings.width"), ui.menu_height(rows) + frame_height,
                           ui.say("action.settings"));
    draw_back_button(ui, room);
    // On a low screen the rows close up, so that none is out of reach.
    const float squeeze = std::min(1.F, room.h / ui.menu_height(rows));
    const auto row = [&] {
      return room.cut_top(squeeze * ui.size("row"), squeeze * ui.size("gap"));
    };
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
    draw_difficulty(ui, row());
    ui.toggle(row(), ui.say("action.full_screen"), app_.full_screen());
    ui.toggle(row(), ui.say("settings.reduced_motion"), settings.reduced_motion);
    ui.toggle(row(), ui.say("settings.ask_to_end"), settings.ask_to_end);
    if (!app_.exported) ui.toggle(row(), ui.say("settings.author"), settings.author);
    // Its icon shows the way to one who cannot read the rest.
    if (has_languages)
      ui.button(row(), {.label = ui.say("settings.language"),
                        .on_press = [this] { app_.push(std::make_unique<LanguageList>(app_)); },
                        .icon = "language",
                        .detail = app_.languages[app_.translation()->language()]});
  }

 private:
  void draw_difficulty(Ui& ui, Rect row) {
    constexpr std::array names{"difficulty.easy", "difficulty.normal", "difficulty.hard"};
    const Difficulty level =
        host_ != nullptr ? host_->game().terms().difficulty : app_.settings.difficulty;
    const auto change = [this, level](float value) {
      const auto wanted = static_cast<Difficulty>(std::lround(value));
      if (wanted != level) app_.play_sound("select");
      app_.settings.difficulty = wanted;
      if (host_ != nullptr) host_->set_difficulty(wanted);
    };
    ui.slider(row, {.label = ui.say("settings.difficulty"),
                    .shown = ui.say(names.at(static_cast<std::size_t>(level))),
                    .value = static_cast<float>(level),
                    .most = static_cast<float>(Difficulty::hard),
                    .step = 1,
                    .on_change = change});
  }

  Host* host_;
};

}  // namespace

ScreenPointer make_settings_screen(App& app, Host* host) {
  return std::make_unique<SettingsScreen>(app, host);
}

}  // namespace gridstep::view

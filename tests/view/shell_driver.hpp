#pragma once

#include <thread>

#include "support/folder.hpp"
#include "view/screen_driver.hpp"
#include "view/shell/shell.hpp"

namespace gridstep::view {

/// The whole window, on the player's folder `home`, with a copy of `tests/campaign` as its content.
class ShellDriver : public ScreenDriver {
 public:
  explicit ShellDriver(const std::filesystem::path& home)
      : shell(app(), UserFolder(home), content.path(), standard_registry()) {
    std::filesystem::copy("tests/campaign", content.path() / "campaign");
    app().settings.ask_to_end = false;
    wait(0);
  }

  std::filesystem::path file(const std::string& name) const {
    return content.path() / "campaign" / name;
  }
  void drop(const std::filesystem::path& path) {
    SDL_Event event{.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path.c_str());
    SDL_PushEvent(&event);
    wait(0);
  }
  /// Changes a file as an editor would, and lets the window notice.
  void edit(const std::string& name, std::string_view old, std::string_view with) {
    std::string text = *read_file(file(name));
    const auto written = last_write_time(file(name));
    content.write("campaign/" + name, text.replace(text.find(old), old.size(), with));
    last_write_time(file(name), written + std::chrono::seconds(1));
    shell.look_for_changes(), shell.look_for_changes();
    wait(0);
  }

  bool in_battle() { return dynamic_cast<BattleScreen*>(app().top()) != nullptr; }
  /// Lets time pass until the window would sleep. The computer's thread may need real time.
  void settle() {
    do {
      wait(500);
      std::this_thread::yield();
    } while (app().sleep_ms() == 0);
  }
  void give(std::initializer_list<std::string_view> lines) {
    for (const std::string_view line : lines) {
      settle();
      if (!selection().submit(*parse_command(playback().query(), line)))
        throw std::runtime_error("refused: " + std::string(line));
    }
    settle();
  }

  /// Moves the focus to a widget with the gamepad alone, and presses it.
  void pad_choose(const std::string& name) {
    for (int tries = 0; ui().focused_name() != name; ++tries) {
      if (tries > 40) throw std::runtime_error("a gamepad cannot reach " + name);
      pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    }
    pad(SDL_CONTROLLER_BUTTON_A);
  }
  void pad_tool(const std::string& name) {
    pad(SDL_CONTROLLER_BUTTON_START);
    pad_choose(name);
  }

  Folder content;
  Shell shell;
};

}  // namespace gridstep::view

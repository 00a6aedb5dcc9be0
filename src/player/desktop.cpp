// An exported game's program on Linux and Windows.
#include <SDL_messagebox.h>

#include <cstdio>
#include <exception>

#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "view/shell/player.hpp"

namespace gridstep {

const char* package_data = "";

namespace {

Status play(const std::vector<std::string>& saves) {
  auto display = view::Display::open_window(1280, 720);
  if (!display) return failure("there is no display to open a window on");
  const auto player =
      view::GamePlayer::open(std::move(display), program_path().parent_path() / "data");
  if (!player) return player.diagnostics();
  if (!saves.empty()) (*player)->open_save(saves.front());
  (*player)->app().run();
  return Done{};
}

/// A game that was started by a double click has no terminal.
int tell(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot go on", message.c_str(), nullptr);
  return 1;
}

}  // namespace
}  // namespace gridstep

int main(int argc, char** argv) {
  using namespace gridstep;
  try {
    survive_file_size_limit();
    const Status played = play(begin_program(argc, argv));
    return played ? 0 : tell(to_string(played.diagnostics()));
  } catch (const std::exception& error) {
    return tell(error.what());
  }
}

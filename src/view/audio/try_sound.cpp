#include "view/audio/try_sound.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include "view/audio/sound_file.hpp"

namespace gridstep::view {

Status try_sound(const std::filesystem::path& path) {
  // The decoders need an open mixer. If the game has one already, this shares it. A browser has no
  // thread for the dummy driver.
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "emscripten,dummy", SDL_HINT_OVERRIDE);
  const bool open = open_mixer();
  SDL_ResetHint(SDL_HINT_AUDIODRIVER);
  if (!open)
    return Diagnostic{path.string(), 0, fmt::format("cannot try the file: {}", SDL_GetError())};
  const Diagnostics faults =
      is_music_file(path) ? open_music(path).diagnostics() : read_effect(path).diagnostics();
  close_mixer();
  if (!faults.empty()) return faults;
  return Done{};
}

}  // namespace gridstep::view

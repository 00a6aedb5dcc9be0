#pragma once

#include <SDL_timer.h>

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "view/audio/music.hpp"
#include "view/audio/recipes.hpp"

namespace gridstep::view {

/// Plays sounds by name. It opens the audio device, so make only one, and let it go before
/// `SDL_Quit`. Where there is no device it is silent.
class Audio {
 public:
  Audio();
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  /// Takes what `load_sound_recipes` gives. If that fails, the present ones stay.
  Status load(const std::filesystem::path& shipped, const std::filesystem::path& own = {});
  /// Where the names of files are looked for: the scenario's folder.
  void set_folder(std::filesystem::path folder);
  /// From 0 to 1.
  void set_volume(float volume);

  /// Whether there is such a recipe.
  bool has(std::string_view name) const;
  /// Says whether the sound began. It does not if it has only just begun already.
  bool play(std::string_view name, Uint64 now_ms = SDL_GetTicks64());
  /// Why names could not be played, each told once.
  Diagnostics take_warnings();
  /// Null where there is no device.
  Music* music() { return open_ ? &music_ : nullptr; }

 private:
  struct Sound {
    AudioClip clip;
    Uint64 next_start_ms = 0;
  };

  Sound make(std::string_view name);

  bool open_ = false;
  float volume_ = 1;
  std::filesystem::path folder_;
  SoundRecipes recipes_;
  std::map<std::string, Sound, std::less<>> sounds_;
  Diagnostics warnings_;
  Music music_;
};

}  // namespace gridstep::view

#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "platform/tasks.hpp"
#include "view/audio/clip.hpp"
#include "view/audio/recipes.hpp"
#include "view/audio/sound_file.hpp"

namespace gridstep::view {

/// Plays one track round and round. It needs the mixer open, so `Audio` owns it.
class Music {
 public:
  /// Takes what `load_music` gives. If that fails, the present ones stay.
  Status load(const std::filesystem::path& shipped, const std::filesystem::path& own = {});
  /// Whether a `<sound>` of that name is music: a track, or a file in a folder called `music`.
  bool has(std::string_view name) const;

  /// Fades over to a track or a file, or to silence for an empty name. A track is made in the
  /// background, and a file waits for the one before it to fade: call this again while it returns
  /// true.
  bool play(const std::string& name, float volume);
  /// What is being heard; empty if nothing is.
  std::string playing() const;
  Diagnostics take_warnings() { return std::exchange(warnings_, {}); }

 private:
  void begin(AudioClip clip);
  void begin(MusicStream stream);

  SoundRecipes tracks_;
  std::string wanted_;
  Task<std::vector<float>> making_;
  std::array<std::optional<AudioClip>, music_channels> clips_;
  int channel_ = 0;
  MusicStream stream_;
  MusicStream next_stream_;
  Diagnostics warnings_;
};

}  // namespace gridstep::view

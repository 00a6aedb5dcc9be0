#pragma once

#include <SDL_mixer.h>

#include <filesystem>
#include <memory>

#include "gridstep/core/result.hpp"
#include "view/audio/clip.hpp"

// The one way in for a file of sound. It takes only the formats and sizes that every runtime can
// play, whatever else this machine's SDL_mixer has decoders for. The mixer must be open.
namespace gridstep::view {

struct MusicDeleter {
  void operator()(Mix_Music* music) const { Mix_FreeMusic(music); }
};
/// An open file, which the mixer decodes as it plays.
using MusicStream = std::unique_ptr<Mix_Music, MusicDeleter>;

/// Whether it is in a folder called `music`.
bool is_music_file(const std::filesystem::path& path);
/// The same, with the reason. It does not open the file.
Status try_music_place(const std::filesystem::path& path);

Result<MusicStream> open_music(const std::filesystem::path& path);
/// An effect is decoded whole, so that several copies of it can sound at once.
Result<AudioClip> read_effect(const std::filesystem::path& path);

}  // namespace gridstep::view

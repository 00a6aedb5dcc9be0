#include "view/audio/clip.hpp"

#include <SDL_mixer.h>
#include <fmt/core.h>

#include <cmath>

#include "platform/files.hpp"

namespace gridstep::view {

AudioClip AudioClip::of(const std::vector<float>& mono) {
  AudioClip clip{.samples = std::vector<float>(mono.size() * speakers)};
  for (std::size_t place = 0; place < clip.samples.size(); ++place)
    clip.samples[place] = mono[place / speakers];
  clip.chunk = {Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(clip.samples.data()),
                                  static_cast<Uint32>(clip.samples.size() * sizeof(float))),
                Mix_FreeChunk};
  return clip;
}

Result<AudioClip> AudioClip::read(const std::filesystem::path& path) {
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return bytes.diagnostics();
  Mix_Chunk* const loaded =
      Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1);
  if (loaded != nullptr) return AudioClip{.chunk = {loaded, Mix_FreeChunk}};
  return Diagnostic{path.string(), 0, fmt::format("cannot play the file: {}", Mix_GetError())};
}

// The ear hears ratios, so the square makes a slider feel even.
int mixer_volume(float volume) {
  return static_cast<int>(std::ceil(volume * volume * MIX_MAX_VOLUME));
}

}  // namespace gridstep::view

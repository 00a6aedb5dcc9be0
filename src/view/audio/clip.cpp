#include "view/audio/clip.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>

#include "view/audio/synth.hpp"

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

bool open_mixer() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
  // No changes are allowed, so SDL converts from this format if the device has another.
  const bool open = Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, speakers, 1024, nullptr, 0) == 0;
  if (!open) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  return open;
}

void close_mixer() {
  Mix_CloseAudio();
  // The mixer counts its openings, and the decoders must stay until the last is closed.
  if (Mix_QuerySpec(nullptr, nullptr, nullptr) == 0) Mix_Quit();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

// The ear hears ratios, so the square makes a slider feel even.
int mixer_volume(float volume) {
  return static_cast<int>(std::ceil(volume * volume * MIX_MAX_VOLUME));
}

}  // namespace gridstep::view

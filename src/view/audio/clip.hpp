#pragma once

#include <memory>
#include <vector>

struct Mix_Chunk;

namespace gridstep::view {

constexpr int speakers = 2;
/// The mixer's first channels are kept for music, so that one track can fade into the next.
constexpr int music_channels = 2;

/// Sound that the mixer can play. Letting it go stops it.
struct AudioClip {
  /// From one channel of samples.
  static AudioClip of(const std::vector<float>& mono);

  std::vector<float> samples;  ///< The mixer does not copy them.
  std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk{nullptr, nullptr};
};

/// Opens the mixer on SDL's audio subsystem, and says whether it could. `close_mixer` undoes it.
bool open_mixer();
void close_mixer();

/// The mixer's figure for a volume from 0 to 1.
int mixer_volume(float volume);

}  // namespace gridstep::view

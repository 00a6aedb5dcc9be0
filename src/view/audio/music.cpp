#include "view/audio/music.hpp"

#include <SDL_mixer.h>

#include "core/text.hpp"
#include "view/audio/synth.hpp"

namespace gridstep::view {
namespace {

constexpr int fade_ms = 900;

}  // namespace

Status Music::load(const std::filesystem::path& shipped, const std::filesystem::path& own) {
  Result<SoundRecipes> tracks = load_music(shipped, own);
  if (!tracks) return tracks.diagnostics();
  tracks_ = std::move(*tracks);
  wanted_.clear();
  return Done{};
}

bool Music::has(std::string_view name) const {
  return tracks_.contains(fold(name)) || is_music_file(name);
}

bool Music::play(const std::string& name, float volume) {
  const std::string heard = volume > 0 ? name : "";
  if (making_ && !making_.done()) return true;
  if (std::exchange(wanted_, heard) != heard) {
    making_ = {};
    next_stream_.reset();
    Mix_FadeOutChannel(channel_, fade_ms);
    Mix_FadeOutMusic(fade_ms);
    const auto track = tracks_.find(fold(heard));
    const bool is_track = track != tracks_.end();
    const std::filesystem::path file = is_track ? track->second.file : std::filesystem::path(heard);
    if (is_music_file(file)) {
      Result<MusicStream> stream = open_music(file);
      if (stream) next_stream_ = std::move(*stream);
      if (!stream) warnings_.push_back(stream.diagnostics().front());
    }
    if (is_track && !next_stream_ && track->second.loop > 0) {
      making_ =
          Task<std::vector<float>>([recipe = track->second] { return synthesise_loop(recipe); });
    }
  } else if (making_) {
    begin(AudioClip::of(making_.take()));
  }
  Mix_VolumeMusic(mixer_volume(volume));
  // The mixer has one stream. Asked to start or free one during a fade, it would block until the
  // fade's end, which in a browser would never come.
  if (next_stream_ && Mix_PlayingMusic() == 0) begin(std::move(next_stream_));
  for (const std::optional<AudioClip>& clip : clips_)
    if (clip) Mix_VolumeChunk(clip->chunk.get(), mixer_volume(volume));
  return making_ || next_stream_;
}

std::string Music::playing() const {
  const bool track = Mix_Playing(channel_) != 0 && Mix_FadingChannel(channel_) != MIX_FADING_OUT;
  const bool file = Mix_PlayingMusic() != 0 && Mix_FadingMusic() != MIX_FADING_OUT;
  return track || file ? wanted_ : "";
}

void Music::begin(AudioClip clip) {
  channel_ = (channel_ + 1) % music_channels;
  Mix_HaltChannel(channel_);
  // A fade that is cut short leaves the channel's volume where it had got to.
  Mix_Volume(channel_, MIX_MAX_VOLUME);
  Mix_FadeInChannel(channel_, clips_.at(channel_).emplace(std::move(clip)).chunk.get(), -1,
                    fade_ms);
}

void Music::begin(MusicStream stream) {
  stream_ = std::move(stream);
  Mix_FadeInMusic(stream_.get(), -1, fade_ms);
}

}  // namespace gridstep::view

#include "view/audio/music.hpp"

#include <SDL_mixer.h>

#include "core/text.hpp"
#include "view/audio/synth.hpp"

namespace gridstep::view {
namespace {

constexpr int fade_ms = 900;

}  // namespace

Status Music::load(const std::filesystem::path& path) {
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) return Done{};
  const Result<XmlDocument> document = read_xml(path);
  if (!document) return document.diagnostics();
  Result<SoundRecipes> tracks = parse_music(document->root, path.string());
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
    if (const auto track = tracks_.find(fold(heard)); track != tracks_.end()) {
      making_ =
          Task<std::vector<float>>([recipe = track->second] { return synthesise_loop(recipe); });
    } else if (has(heard)) {
      Result<MusicStream> stream = open_music(heard);
      if (stream) next_stream_ = std::move(*stream);
      if (!stream) warnings_.push_back(stream.diagnostics().front());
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

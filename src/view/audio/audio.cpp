#include "view/audio/audio.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "view/audio/sound_file.hpp"
#include "view/audio/synth.hpp"

namespace gridstep::view {
namespace {

constexpr int channels = 24;
constexpr int most_copies = 3;  // Of one sound at once.
constexpr Uint64 least_gap_ms = 50;

/// Bends the peaks of a loud mix, which would otherwise clip.
void limit(void* /*unused*/, Uint8* stream, int bytes) {
  constexpr float knee = 0.6F;
  constexpr float room = 0.38F;
  for (float& sample : std::span(reinterpret_cast<float*>(stream), bytes / sizeof(float)))
    if (std::abs(sample) > knee)
      sample = std::copysign(knee + room * std::tanh((std::abs(sample) - knee) / room), sample);
}

int copies_playing(const Mix_Chunk* chunk) {
  int copies = 0;
  for (int channel = 0; channel < channels; ++channel)
    if (Mix_Playing(channel) != 0 && Mix_GetChunk(channel) == chunk) ++copies;
  return copies;
}

}  // namespace

Audio::Audio() : open_(open_mixer()) {
  if (!open_) return;
  Mix_AllocateChannels(channels);
  Mix_ReserveChannels(music_channels);
  Mix_SetPostMix(limit, nullptr);
}

Audio::~Audio() {
  if (!open_) return;
  sounds_.clear();
  Mix_HaltChannel(-1);
  Mix_HaltMusic();
  music_ = {};
  close_mixer();
}

Status Audio::load(const std::filesystem::path& shipped, const std::filesystem::path& own) {
  Result<SoundRecipes> recipes = load_sound_recipes(shipped, own);
  if (!recipes) return recipes.diagnostics();
  recipes_ = std::move(*recipes);
  sounds_.clear();
  return Done{};
}

void Audio::set_folder(std::filesystem::path folder) {
  folder_ = std::move(folder);
  std::erase_if(sounds_, [&](const auto& entry) { return !has(entry.first); });
}

void Audio::set_volume(float volume) {
  volume_ = std::clamp(volume, 0.0F, 1.0F);
  for (int channel = music_channels; open_ && channel < channels; ++channel)
    Mix_Volume(channel, mixer_volume(volume_));
}

bool Audio::has(std::string_view name) const { return recipes_.contains(fold(name)); }

bool Audio::play(std::string_view name, Uint64 now_ms) {
  if (!open_ || volume_ == 0 || trim(name).empty()) return false;
  const std::string key = has(name) ? fold(name) : std::string(trim(name));
  auto found = sounds_.find(key);
  if (found == sounds_.end()) found = sounds_.emplace(key, make(key)).first;
  Sound& sound = found->second;
  if (!sound.clip.chunk || now_ms < sound.next_start_ms ||
      copies_playing(sound.clip.chunk.get()) >= most_copies)
    return false;
  sound.next_start_ms = now_ms + least_gap_ms;
  return Mix_PlayChannel(-1, sound.clip.chunk.get(), 0) >= 0;
}

Diagnostics Audio::take_warnings() {
  for (Diagnostic& diagnostic : warnings_) diagnostic.warning = true;
  return std::exchange(warnings_, {});
}

Audio::Sound Audio::make(std::string_view name) {
  Sound sound;
  if (const auto recipe = recipes_.find(std::string(name)); recipe != recipes_.end()) {
    if (!recipe->second.file.empty()) {
      Result<AudioClip> clip = read_effect(recipe->second.file);
      if (clip) return {std::move(*clip)};
      warnings_.push_back(clip.diagnostics().front());
    }
    if (!recipe->second.layers.empty()) sound.clip = AudioClip::of(synthesise(recipe->second));
  } else if (name.find('.') != std::string_view::npos) {
    Result<AudioClip> clip = read_effect(folder_ / name);
    if (clip)
      sound.clip = std::move(*clip);
    else
      warnings_.push_back(clip.diagnostics().front());
  } else {
    std::vector<std::string_view> ids;
    ids.reserve(recipes_.size());
    for (const auto& entry : recipes_) ids.emplace_back(entry.first);
    warnings_.push_back(
        failure(fmt::format("there is no sound '{}'{}", name, suggestion(name, ids))));
  }
  return sound;
}

}  // namespace gridstep::view

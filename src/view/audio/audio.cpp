#include "view/audio/audio.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "view/audio/synth.hpp"

namespace gridstep::view {
namespace {

constexpr int speakers = 2;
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

Result<Mix_Chunk*> read_sound_file(const std::filesystem::path& path) {
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return bytes.diagnostics();
  Mix_Chunk* chunk =
      Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1);
  if (chunk != nullptr) return chunk;
  return Diagnostic{path.string(), 0, fmt::format("cannot play the file: {}", Mix_GetError())};
}

}  // namespace

Audio::Audio() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  // No changes are allowed, so SDL converts from this format if the device has another.
  open_ = Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, speakers, 1024, nullptr, 0) == 0;
  if (!open_) {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return;
  }
  Mix_AllocateChannels(channels);
  Mix_SetPostMix(limit, nullptr);
}

Audio::~Audio() {
  if (!open_) return;
  sounds_.clear();
  Mix_CloseAudio();
  Mix_Quit();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Status Audio::load(const std::filesystem::path& path) {
  const Result<XmlDocument> document = read_xml(path);
  if (!document) return document.diagnostics();
  Result<SoundRecipes> recipes = parse_sound_recipes(document->root, path.string());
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
  // The ear hears ratios, so the square makes a slider feel even.
  if (open_) Mix_Volume(-1, static_cast<int>(std::ceil(volume_ * volume_ * MIX_MAX_VOLUME)));
}

bool Audio::has(std::string_view name) const { return recipes_.contains(fold(name)); }

bool Audio::play(std::string_view name, Uint64 now_ms) {
  if (!open_ || volume_ == 0 || trim(name).empty()) return false;
  const std::string key = has(name) ? fold(name) : std::string(trim(name));
  auto found = sounds_.find(key);
  if (found == sounds_.end()) found = sounds_.emplace(key, make(key)).first;
  Sound& sound = found->second;
  if (!sound.chunk || now_ms < sound.next_start_ms ||
      copies_playing(sound.chunk.get()) >= most_copies)
    return false;
  sound.next_start_ms = now_ms + least_gap_ms;
  return Mix_PlayChannel(-1, sound.chunk.get(), 0) >= 0;
}

Diagnostics Audio::take_warnings() {
  for (Diagnostic& diagnostic : warnings_) diagnostic.warning = true;
  return std::exchange(warnings_, {});
}

Audio::Sound Audio::make(std::string_view name) {
  Sound sound;
  if (const auto recipe = recipes_.find(std::string(name)); recipe != recipes_.end()) {
    for (const float sample : synthesise(recipe->second))
      sound.samples.insert(sound.samples.end(), speakers, sample);
    sound.chunk = {Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(sound.samples.data()),
                                     static_cast<Uint32>(sound.samples.size() * sizeof(float))),
                   Mix_FreeChunk};
  } else if (fold(name).ends_with(".wav") || fold(name).ends_with(".ogg")) {
    const Result<Mix_Chunk*> chunk = read_sound_file(folder_ / name);
    if (chunk)
      sound.chunk = {*chunk, Mix_FreeChunk};
    else
      warnings_.push_back(chunk.diagnostics().front());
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

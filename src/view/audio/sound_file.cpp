#include "view/audio/sound_file.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "view/audio/synth.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t most_music_bytes = std::size_t{200} << 20U;
/// Decoded, that is 21 MB.
constexpr int most_effect_seconds = 60;

struct SoundFormat {
  Mix_MusicType type;
  std::size_t offset;
  std::string_view signature;
};

/// ports/libraries/CMakeLists.txt gives the runtimes a decoder for each.
constexpr std::array<SoundFormat, 10> sound_formats{{
    {MUS_WAV, 8, "WAVE"},
    {MUS_OGG, 28, "\1vorbis"},
    {MUS_FLAC, 0, "fLaC"},
    {MUS_MP3, 0, "ID3"},
    // With no tag, a frame of layer III: in MPEG 1, 2 or 2.5, each with or without a checksum.
    {MUS_MP3, 0, "\xff\xfa"},
    {MUS_MP3, 0, "\xff\xfb"},
    {MUS_MP3, 0, "\xff\xf2"},
    {MUS_MP3, 0, "\xff\xf3"},
    {MUS_MP3, 0, "\xff\xe2"},
    {MUS_MP3, 0, "\xff\xe3"},
}};

struct SourceCloser {
  void operator()(SDL_RWops* source) const { SDL_RWclose(source); }
};

struct SoundFile {
  std::unique_ptr<SDL_RWops, SourceCloser> source;
  Mix_MusicType type;
};

Diagnostic unplayable(const std::filesystem::path& path, std::string_view why) {
  return {path.string(), 0, fmt::format("cannot play the file: {}", why)};
}

Result<SoundFile> open_sound(const std::filesystem::path& path, std::size_t most_bytes) {
  // This also refuses a pipe, which could block.
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return unplayable(path, error.message());
  if (size > most_bytes)
    return unplayable(path, fmt::format("it is larger than {} MiB", most_bytes >> 20U));
  std::unique_ptr<SDL_RWops, SourceCloser> source(SDL_RWFromFile(path.string().c_str(), "rb"));
  if (!source) return unplayable(path, SDL_GetError());

  std::string head(64, '\0');
  SDL_RWread(source.get(), head.data(), 1, head.size());
  SDL_RWseek(source.get(), 0, RW_SEEK_SET);
  for (const auto& [type, offset, signature] : sound_formats)
    if (head.substr(offset).starts_with(signature)) return SoundFile{std::move(source), type};
  return unplayable(path, "it is not WAV, Ogg Vorbis, FLAC or MP3");
}

Diagnostic too_long_an_effect(const std::filesystem::path& path) {
  return unplayable(
      path, fmt::format("a sound effect may last {} seconds; music goes in a folder called 'music'",
                        most_effect_seconds));
}

}  // namespace

bool is_music_file(const std::filesystem::path& path) {
  return fold(path.parent_path().filename().string()) == "music";
}

Status try_music_place(const std::filesystem::path& path) {
  if (is_music_file(path)) return Done{};
  return failure("a file of music must be in a folder called 'music'");
}

Result<MusicStream> open_music(const std::filesystem::path& path) {
  Result<SoundFile> file = open_sound(path, most_music_bytes);
  if (!file) return file.diagnostics();
  MusicStream stream(Mix_LoadMUSType_RW(file->source.release(), file->type, 1));
  if (!stream) return unplayable(path, Mix_GetError());
  return stream;
}

Result<AudioClip> read_effect(const std::filesystem::path& path) {
  Result<SoundFile> file = open_sound(path, limits::file_bytes);
  if (!file) return file.diagnostics();
  // Its header may say so, which saves the decoding.
  if (const auto stream = open_music(path);
      stream && Mix_MusicDuration(stream->get()) > most_effect_seconds)
    return too_long_an_effect(path);
  AudioClip clip{.chunk = {Mix_LoadWAV_RW(file->source.release(), 1), Mix_FreeChunk}};
  if (!clip.chunk) return unplayable(path, Mix_GetError());
  if (clip.chunk->alen > sizeof(float) * speakers * sample_rate * most_effect_seconds)
    return too_long_an_effect(path);
  return clip;
}

}  // namespace gridstep::view

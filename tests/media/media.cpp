// Tells what this build makes of each file in expected.txt, and fails if that is not what the list
// says. The author's build and every runtime are held to the one list.
#include <SDL_hints.h>
#include <SDL_surface.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>

#include "view/audio/sound_file.hpp"
#include "view/audio/synth.hpp"
#include "view/kit/picture_file.hpp"

using namespace gridstep::view;

namespace {

std::string describe_sound(const std::filesystem::path& path) {
  const auto clip = read_effect(path);
  if (!clip) return clip.diagnostics().front().message;
  // A tenth of a second from the middle, where no encoder has padded it.
  constexpr int from = sample_rate / 4;
  constexpr int to = from + sample_rate / 10;
  if (clip->chunk->alen <= sizeof(float) * speakers * to) return "too short";
  const auto* samples = reinterpret_cast<const float*>(clip->chunk->abuf);
  int cycles = 0;
  // Peaks are counted, since a crossing of zero might fall on either side of an end.
  bool high = samples[from * speakers] > 0;
  for (int frame = from; frame < to; ++frame) {
    const float sample = samples[frame * speakers];
    if (!high && sample > 0.25F) ++cycles;
    high = sample > (high ? -0.25F : 0.25F);
  }
  return cycles >= 43 && cycles <= 45 ? "440 Hz" : std::to_string(cycles) + " cycles";
}

std::string describe_music(const std::filesystem::path& path) {
  const auto stream = open_music(path);
  return stream ? "opens" : stream.diagnostics().front().message;
}

std::string colour_at(const SDL_Surface& picture, int x) {
  constexpr std::array names{"black", "blue", "green", "cyan", "red", "magenta", "yellow", "white"};
  const std::uint32_t argb = static_cast<const std::uint32_t*>(picture.pixels)[x];
  if (argb >> 24U == 0) return "clear";
  return names.at((argb >> 21U & 4U) | (argb >> 14U & 2U) | (argb >> 7U & 1U));
}

std::string describe_picture(const std::filesystem::path& path) {
  const auto read = read_picture(path);
  if (!read) return read.diagnostics().front().message;
  const SDL_Surface& picture = **read;
  return std::to_string(picture.w) + 'x' + std::to_string(picture.h) + ' ' +
         colour_at(picture, picture.w / 4) + ' ' + colour_at(picture, picture.w * 3 / 4);
}

}  // namespace

int main() {
  const std::filesystem::path folder = "tests/media";
#ifndef __EMSCRIPTEN__  // That driver needs a thread, so Node has silent_speakers.js.
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
#endif
  if (!open_mixer()) {
    std::cerr << SDL_GetError() << '\n';
    return 1;
  }
  std::ifstream list(folder / "expected.txt");
  int tried = 0;
  int wrong = 0;
  for (std::string kind, name, expected;
       list >> kind >> name >> std::ws && std::getline(list, expected);) {
    name.pop_back();
    const auto describe = kind == "sound"   ? describe_sound
                          : kind == "music" ? describe_music
                                            : describe_picture;
    const std::string found = describe(folder / name);
    ++tried;
    if (found == expected) continue;
    ++wrong;
    std::cout << kind << ' ' << name << ": wanted '" << expected << "', but got '" << found
              << "'\n";
  }
  close_mixer();
  std::cout << tried - wrong << " of " << tried << " files are as expected\n";
  return tried > 0 && wrong == 0 ? 0 : 1;
}

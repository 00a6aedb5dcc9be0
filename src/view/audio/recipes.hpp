#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "io/xml/xml.hpp"

// Sounds as data. ui/sounds.xml describes the attributes. Times here are in seconds.
namespace gridstep::view {

enum class Wave { sine, triangle, square, saw, bell, noise, crackle };

struct SoundLayer {
  Wave wave = Wave::sine;
  float gain = 1, delay = 0, length = 0, attack = 0, decay = 0, step = 0;
  float vibrato = 0, vibrato_rate = 0, resonance = 0;
  /// Hertz at even steps through a note.
  std::vector<float> pitch, lowpass, highpass;
  /// What each note multiplies the pitch by. 0 is a rest.
  std::vector<float> notes;

  float until = 0;  ///< In music, its notes go round again up to this time.

  float end() const { return delay + step * static_cast<float>(notes.size() - 1) + length; }
};

struct SoundRecipe {
  float volume = 0;  ///< The peak, where 1 is full scale.
  float echo = 0;
  std::vector<SoundLayer> layers;
  float loop = 0;  ///< The length of a piece of music.
  /// A recording, which is played in place of the layers if it opens.
  std::filesystem::path file;
};
using SoundRecipes = std::map<std::string, SoundRecipe>;

Result<SoundRecipes> parse_sound_recipes(const XmlElement& root, const std::string& file);
/// The same for the tracks of ui/music.xml.
Result<SoundRecipes> parse_music(const XmlElement& root, const std::string& file);

/// Those of the shipped file, with those of a game's own laid over them if `own` is not empty. A
/// fault in that is a warning, and leaves one sound as it was.
Result<SoundRecipes> load_sound_recipes(const std::filesystem::path& shipped,
                                        const std::filesystem::path& own);
Result<SoundRecipes> load_music(const std::filesystem::path& shipped,
                                const std::filesystem::path& own);

}  // namespace gridstep::view

#pragma once

#include <string>
#include <vector>

#include "gridstep/play/difficulty.hpp"

namespace gridstep::view {

/// A spell that the player has named. It is text, so that it holds in any battle with those ids.
struct KeptRecipe {
  std::string name;
  std::string ability;
  std::string recipe;

  bool operator==(const KeptRecipe&) const = default;
};

/// The controls that the player has given an action, spelt as in `ui/keys.xml`.
struct Rebinding {
  std::string action;
  std::string keys;
  std::string pad;

  bool operator==(const Rebinding&) const = default;
};

/// The player's preferences. A change takes effect in the next frame.
struct Settings {
  static constexpr float slowest = 0.5F;
  static constexpr float fastest = 4;
  static constexpr float smallest_text = 0.8F;
  static constexpr float largest_text = 1.3F;

  float animation_speed = 1;
  float volume = 0.7F;  ///< From 0 to 1.
  float music_volume = 0.6F;
  float text_size = 1;  ///< Scales the whole interface, so that text keeps its room.
  bool full_screen = false;
  bool reduced_motion = false;  ///< No shaking, bouncing, flashing or gliding camera.
  bool ask_to_end = true;       ///< Before ending a turn that would be wasted or fatal.
  bool author = false;          ///< Offers the author's tools whatever was opened.
  std::string language;         ///< Its code; empty to go by the system's.
  Difficulty difficulty = Difficulty::normal;  ///< For new battles. A save has its own.
  std::vector<KeptRecipe> recipes;
  std::vector<Rebinding> rebindings;

  bool operator==(const Settings&) const = default;
};

}  // namespace gridstep::view

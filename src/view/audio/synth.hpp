#pragma once

#include <vector>

#include "view/audio/recipes.hpp"

namespace gridstep::view {

constexpr int sample_rate = 44'100;

/// One channel of samples, which start and end at silence and peak at the recipe's volume.
std::vector<float> synthesise(const SoundRecipe& recipe);
/// The same for music. What rings on past its end is heard at its start, so that it has no seam.
std::vector<float> synthesise_loop(const SoundRecipe& track);

}  // namespace gridstep::view

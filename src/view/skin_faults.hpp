#pragma once

#include "view/kit/skin.hpp"

namespace gridstep::view {

/// All that is wrong in a game's own `ui/`: what `Skin::load` said, and the faults in its pictures,
/// fonts, sounds, music and particles, and in the names of its files.
Diagnostics faults_of(const Result<Skin>& loaded);

}  // namespace gridstep::view

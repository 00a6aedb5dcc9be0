#pragma once

#include <string_view>

#include "view/host/host_screen.hpp"

namespace gridstep::view {

/// Gives a script's commands at a pace that can be watched, until it ends, a line fails or the
/// player takes over.
void play_script(App& app, HostScreen& screen, std::string_view script);

}  // namespace gridstep::view

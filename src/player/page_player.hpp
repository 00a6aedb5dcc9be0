#pragma once

#include <functional>
#include <memory>

#include "view/shell/player.hpp"

namespace gridstep {

using OpenedPlayer = Result<std::unique_ptr<view::GamePlayer>>;

/// Opens a game and returns it, or null if it fails. The page then calls it for each frame.
view::GamePlayer* play_in_page(const std::function<OpenedPlayer()>& open);

}  // namespace gridstep

#pragma once

#include <filesystem>
#include <optional>

#include "gridstep/core/result.hpp"
#include "gridstep/model/registry.hpp"
#include "gridstep/play/game.hpp"

// The game's window. Link `gridstep::view` for these.
namespace gridstep {

/// Opens the window, on a file if one is given, and returns when the player has closed it.
/// Fails if the file has faults, or if there is no display. A `difficulty` counts as the
/// player's choice in Settings, and also replaces that of a save in `file`.
Status open_window(const std::optional<std::filesystem::path>& file = {},
                   const Registry& registry = standard_registry(),
                   std::optional<Difficulty> difficulty = {});

/// Writes a PNG of the screen that the window would show for this game. It needs no display.
/// A battle of a `campaign` wears that one's skin. Faults in the skin come back as warnings.
Status render_png(Game game, const std::filesystem::path& file, int width = 1280, int height = 720,
                  const std::filesystem::path& campaign = {});

}  // namespace gridstep

#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "io/exported_game.hpp"
#include "tools/export/bundle.hpp"
#include "tools/export/game_files.hpp"

// An export is the game's data, and a runtime that was built beforehand. See `docs/shipping.md`.
namespace gridstep {

struct ExportChoices {
  GameFileChoices files;
  std::string title;  ///< Empty for the game's own name.
  /// Reads a picture or a sound as the window would, which this layer cannot.
  Status (*try_opening)(const UsedFile& file);
};

/// What every platform's runtime reads.
struct GameData {
  ExportedGame game;
  Bundle files;
  std::filesystem::path icon;
  /// The files that it was made from, but for `ui/`, by their places.
  std::map<std::string, std::filesystem::path> sources;
};
Result<GameData> gather_game(const ExportChoices& choices);

/// The folder of a platform's runtime: under `$GRIDSTEP_RUNTIMES`, or else `runtimes` beside the
/// program or in the data folder.
Result<std::filesystem::path> find_runtime(const std::string& platform, std::string_view version);

/// The side in pixels of the icon that `ports/windows/player.rc` leaves room for.
constexpr int windows_icon_side = 256;

Result<Bundle> bundle_for_linux(const GameData& data, const std::filesystem::path& runtime);
/// `icon` is BGRA, in rows from the top.
Result<Bundle> bundle_for_windows(const GameData& data, const std::filesystem::path& runtime,
                                  std::string_view icon);
Result<Bundle> bundle_for_web(const GameData& data, const std::filesystem::path& runtime);

}  // namespace gridstep

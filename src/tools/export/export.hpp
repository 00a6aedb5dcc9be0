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
  bool has_id = false;  ///< Without one, its saves would meet those of every other such game.
  Bundle files;
  std::filesystem::path icon;
  /// The files that it was made from, but for the shipped `ui/`, by their places.
  std::map<std::string, std::filesystem::path> sources;
};
Result<GameData> gather_game(const ExportChoices& choices);

/// The folder of a platform's runtime: under `$GRIDSTEP_RUNTIMES`, or else `runtimes` beside the
/// program or in the data folder.
Result<std::filesystem::path> find_runtime(const std::string& platform, std::string_view version);

/// The side in pixels of the icon that `ports/windows/player.rc` leaves room for.
constexpr int windows_icon_side = 256;

// Each fails if players' machines, or for the web itch.io, would not take what it makes.
Result<Bundle> bundle_for_linux(const GameData& data, const std::filesystem::path& runtime);
/// `icon` is BGRA, in rows from the top.
Result<Bundle> bundle_for_windows(const GameData& data, const std::filesystem::path& runtime,
                                  std::string_view icon);
Result<Bundle> bundle_for_web(const GameData& data, const std::filesystem::path& runtime);

/// Writes an archive if `out` ends in `.zip`, and otherwise a folder. It replaces nothing but an
/// earlier export.
Status write_export(const Bundle& bundle, const GameData& data, const std::filesystem::path& out);

}  // namespace gridstep

#pragma once

#include <filesystem>
#include <memory>

#include "io/exported_game.hpp"
#include "view/shell/shell.hpp"

namespace gridstep::view {

/// Runs an exported game: one scenario or campaign, under its own title, with its own saves.
class GamePlayer {
 public:
  /// `data` is the folder that holds `game.xml`.
  static Result<std::unique_ptr<GamePlayer>> open(Result<std::unique_ptr<Display>> display,
                                                  const std::filesystem::path& data);
  /// For a game that has no such folder. Its paths may be absolute.
  static Result<std::unique_ptr<GamePlayer>> open(Result<std::unique_ptr<Display>> display,
                                                  ExportedGame game, const UserFolder& saves);

  App& app() { return *app_; }
  Shell& shell() { return shell_; }
  /// Opens a save from anywhere. Progress that was made elsewhere goes on in this campaign.
  void open_save(const std::filesystem::path& file);

 private:
  GamePlayer(std::unique_ptr<App> opened, ExportedGame game, const UserFolder& saves);

  std::unique_ptr<App> app_;
  ExportedGame game_;
  Shell shell_;
};

}  // namespace gridstep::view

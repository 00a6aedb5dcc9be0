#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/io/campaign.hpp"
#include "io/exported_game.hpp"
#include "platform/watcher.hpp"
#include "view/kit/app.hpp"
#include "view/shell/problems.hpp"

namespace gridstep::view {

/// Keeps the interface, and whatever is loaded with a registry, in the language that suits the game
/// and its player: the one in the settings, or else the system's, if the game has it.
class Languages {
 public:
  Languages(App& app, Registry& registry, Problems& problems);

  /// Puts a journey in the present language, and gives a game in that language unless it is in it
  /// already. Either may be null.
  std::optional<Game> adopt(Journey* journey, const Game* game);
  /// Rises whenever the translation changes.
  int revision() const { return revision_; }

  bool look_for_changes() { return files_.look(); }
  /// Follows the application's game, the settings and the files.
  void update();

  /// The system's languages, the best first.
  std::vector<std::string> preferred;

 private:
  void read_files();
  std::string choose() const;
  void speak(const std::string& language);

  App& app_;
  Registry& registry_;
  Problems& problems_;
  Watcher files_;
  std::filesystem::path game_;
  std::vector<std::string> own_;  ///< The game's languages, with the one it is written in first.
  int revision_ = 0;
};

/// With its title and description in the application's language.
ExportedGame translated(ExportedGame game, const App& app);

}  // namespace gridstep::view

#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "view/shell/player.hpp"

namespace gridstep::view {

/// An author's own playing of a game whose files go on changing.
class Playtest {
 public:
  /// Goes past the title: to the latest autosave if there is one, and else to the beginning.
  explicit Playtest(GamePlayer& player);

  /// Forgets the autosaves, and begins again. A battle then plays the script, if there is one.
  void restart(std::string_view script = {});
  /// Takes the files as they are now, and keeps the player's place.
  void follow_files();

  struct Test {
    std::filesystem::path file;  ///< The battle's.
    std::string xml;
  };
  /// What has been played of the battle on the screen, as `capture_test` gives it.
  Result<Test> capture();

 private:
  void resume();

  App& app_;
  Shell& shell_;
};

}  // namespace gridstep::view

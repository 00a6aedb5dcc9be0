#pragma once

#include "view/battle/hud.hpp"
#include "view/host/host.hpp"
#include "view/shell/shell.hpp"

namespace gridstep::view {

/// Keeps a hosted game's rules the same as the files that they came from.
class Reloader {
 public:
  /// Has the shell watch those files, and those of the journey's campaign if there is one.
  Reloader(Shell& shell, Host& host, Hud& hud, Journey* journey);

  /// Reads them again, and gives the commands so far to the new rules.
  void reload();
  /// Puts the game and the journey in the player's language, and says whether that has changed.
  bool follow_language();

 private:
  /// The commands from before a reload that cut the game short, in case the next mends the rules.
  struct CutOff {
    std::vector<Record> records;
    std::size_t played = 0;
    std::size_t left = 0;    ///< How many records the game was left with,
    std::uint64_t hash = 0;  ///< and its hash. If either has changed, the player has played on.
  };

  void forget_problems();
  void watch(const Diagnostics& faults);

  Shell& shell_;
  Host& host_;
  Hud& hud_;
  Journey* journey_;
  std::optional<CutOff> cut_off_;
  int language_revision_ = shell_.languages.revision();
};

}  // namespace gridstep::view

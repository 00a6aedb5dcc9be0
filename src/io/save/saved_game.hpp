#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "gridstep/model/registry.hpp"
#include "gridstep/play/game.hpp"
#include "io/save/stored_path.hpp"

namespace gridstep {

/// What a save file says, before any of it has been run.
struct SavedGame {
  struct Snapshot {
    std::size_t after = 0;  ///< The commands that led to it.
    State state;
    int line = 0;
  };
  struct Entry {
    std::string command;
    std::uint64_t hash = 0;
    bool human = true;
    bool joined = false;
    int line = 0;
  };

  std::string file;
  std::shared_ptr<const Rules> rules;
  Terms terms;
  /// In order: the opening, perhaps the start of the present phase, and the present.
  std::vector<Snapshot> snapshots;
  std::vector<Entry> entries;

  /// A game that opens at one of the snapshots, if that is sound.
  Result<Game> game_from(const Snapshot& snapshot) const;
  /// Gives a game one of the commands, or says why that cannot be done.
  Status give(Game& game, std::size_t entry) const;
};

Result<SavedGame> parse_saved_game(std::string_view text, const std::string& file,
                                   const Registry& registry, const Relocation& relocation = {});
Result<SavedGame> read_saved_game(const std::filesystem::path& file, const Registry& registry);

/// The saved state, with as much history as still leads to it.
Result<Game> restore(const SavedGame& saved);
/// The same for one that was read from a file, with a warning if its pictures are missing.
Result<Game> open_saved_game(const Result<SavedGame>& saved);
/// Refuses a text too large to be opened again.
Status write_save(const std::filesystem::path& file, std::string_view text);

/// Saves and opens all of a game but its rules.
Result<Game> reopen_history(const Game& game);
/// Fails unless a game's save has opened cleanly, at the same state and with the same history.
Status check_reopened(const Game& game, const Result<Game>& reopened);

}  // namespace gridstep

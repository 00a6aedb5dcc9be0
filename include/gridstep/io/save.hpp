#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"
#include "gridstep/model/registry.hpp"
#include "gridstep/play/game.hpp"

// A save holds a game's rules, state and history, so it needs no other file. See `docs/saves.md`.
namespace gridstep {

/// A command that is still running is saved as it will be when it has settled.
std::string save_text(const Game& game);
/// The same for text that will be kept as `file`. Its paths are then relative, so that it still
/// finds its pictures when it is moved with them.
std::string save_text(const Game& game, const std::filesystem::path& file);
/// Whatever goes wrong, the file is either as it was, or the whole new save.
Status save_game(const Game& game, const std::filesystem::path& file);

/// The game as it was saved, settled. If it is a computer's turn, that plays on at the next
/// `advance` or `finish`. If the commands no longer lead to the saved state, it opens at that
/// state, with a warning that says how far back undo reaches. Another names the pictures that are
/// missing. A campaign's save gives the battle in hand.
Result<Game> load_game(const std::filesystem::path& file,
                       const Registry& registry = standard_registry());
/// The same for text. Messages name `file`.
Result<Game> parse_save(std::string_view text, const std::string& file = "save.xml",
                        const Registry& registry = standard_registry());

/// Whether a file begins as a save does. It may still be damaged.
bool is_save(const std::filesystem::path& file);

/// Runs a save's commands from its opening, and gives the game at the saved position. It fails at
/// the first command whose hash differs, with the fields that differ in the next saved state.
Result<Game> replay_save(const std::filesystem::path& file,
                         const Registry& registry = standard_registry());

}  // namespace gridstep

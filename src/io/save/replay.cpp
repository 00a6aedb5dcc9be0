#include <fmt/core.h>

#include "core/text.hpp"
#include "gridstep/io/save.hpp"
#include "io/save/saved_game.hpp"
#include "play/differences.hpp"

namespace gridstep {
namespace {

/// The fields that differ at the first saved state after so many commands, if the game gets there.
std::string differences_ahead(const SavedGame& saved, Game& game, std::size_t given) {
  for (const SavedGame::Snapshot& snapshot : saved.snapshots) {
    if (snapshot.after < given) continue;
    for (; given < snapshot.after; ++given)
      if (!saved.give(game, given)) return {};
    const std::string fields = differences(*saved.rules, snapshot.state, game.battle().state());
    if (!fields.empty()) return fmt::format("; after command {}, {}", given, fields);
  }
  return {};
}

}  // namespace

Result<Game> replay_save(const std::filesystem::path& file, const Registry& registry) {
  const Result<SavedGame> saved = read_saved_game(file, registry);
  if (!saved) return saved.diagnostics();
  Result<Game> game = saved->game_from(saved->snapshots.front());
  if (!game) return game;

  for (std::size_t at = 0; at < saved->entries.size(); ++at) {
    const SavedGame::Entry& entry = saved->entries[at];
    const auto differs = [&](const std::string& how) {
      return Diagnostic{
          saved->file, entry.line,
          fmt::format("command {}, '{}', {}", at + 1, shorten(entry.command, 100), how)};
    };
    if (const Status given = saved->give(*game, at); !given)
      return differs("is now refused: " + given.diagnostics().front().message);
    if (const std::uint64_t now = game->records().back().hash; now != entry.hash)
      return differs(fmt::format("gives the hash {}, not {}{}", hash_digits(now),
                                 hash_digits(entry.hash),
                                 differences_ahead(*saved, *game, at + 1)));
  }

  for (const SavedGame::Snapshot& snapshot : saved->snapshots) {
    if (&snapshot == &saved->snapshots.front()) continue;
    game->seek(snapshot.after);
    const std::string fields = differences(*saved->rules, snapshot.state, game->battle().state());
    if (!fields.empty())
      return Diagnostic{saved->file, snapshot.line,
                        "the commands do not lead to this state: " + fields};
  }
  return game;
}

}  // namespace gridstep

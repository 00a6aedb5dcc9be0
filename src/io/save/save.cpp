// Turning what a save says back into a game.
#include "gridstep/io/save.hpp"

#include <fmt/core.h>

#include "gridstep/play/script.hpp"
#include "io/save/checksum.hpp"
#include "io/save/saved_files.hpp"
#include "io/save/saved_game.hpp"
#include "platform/files.hpp"
#include "play/differences.hpp"
#include "sim/invariants.hpp"

namespace gridstep {
namespace {

std::string commands(std::size_t count) {
  return fmt::format("{} command{}", count, count == 1 ? "" : "s");
}

/// Gives a game the commands that lead to the present, and says whether they still do.
bool catch_up(const SavedGame& saved, Game& game, std::size_t from) {
  const SavedGame::Snapshot& present = saved.snapshots.back();
  for (std::size_t entry = from; entry < present.after; ++entry)
    if (!saved.give(game, entry)) return false;
  return game.battle().hash() == hash(*saved.rules, present.state);
}

/// Adds what can be redone, for as long as it gives the same results, and says how many did not.
std::size_t add_undone(const SavedGame& saved, Game& game) {
  const std::size_t position = game.position();
  std::size_t entry = saved.snapshots.back().after;
  Game trial(game.battle());
  while (entry < saved.entries.size() && saved.give(trial, entry) &&
         trial.battle().hash() == saved.entries[entry].hash && saved.give(game, entry))
    ++entry;
  if (game.position() != position) game.seek(position);
  return saved.entries.size() - entry;
}

}  // namespace

Result<Game> SavedGame::game_from(const Snapshot& snapshot) const {
  if (const std::optional<std::string> flaw = find_flaw(*rules, snapshot.state))
    return Diagnostic{file, snapshot.line, "the saved state is not a possible one: " + *flaw};
  Game game(Battle(rules, snapshot.state));
  game.set_terms(terms);
  game.seek(0);
  return game;
}

Status SavedGame::give(Game& game, std::size_t entry) const {
  const Result<Command> command = parse_command(game.query(), entries[entry].command);
  if (!command) return command.diagnostics();
  const Verdict verdict = game.follow(*command, entries[entry].human);
  if (verdict && entries[entry].joined) game.join_last();
  game.take_faults();  // They were reported when the command was first given.
  return verdict ? Status(Done{}) : failure(to_string(verdict));
}

Result<Game> restore(const SavedGame& saved) {
  const SavedGame::Snapshot& present = saved.snapshots.back();
  for (const SavedGame::Snapshot& start : saved.snapshots) {
    Result<Game> game = saved.game_from(start);
    if (!game) return game;
    if (&start != &present && !catch_up(saved, *game, start.after)) continue;

    Diagnostics warnings;
    const auto warn = [&](const std::string& message) {
      warnings.push_back({saved.file, present.line, message, true});
    };
    if (start.after > 0 || &start == &present)
      warn(fmt::format(
          "the saved commands no longer lead to the saved state, so undo reaches back {} of {}, "
          "to round {}",
          present.after - start.after, commands(present.after), start.state.round));
    if (const std::size_t lost = add_undone(saved, *game); lost > 0)
      warn(fmt::format("{} that could be redone would now give another result, and cannot be",
                       commands(lost)));
    return {std::move(*game), std::move(warnings)};
  }
  return failure("the save holds no state");
}

Result<Game> open_saved_game(const Result<SavedGame>& saved) {
  if (!saved) return saved.diagnostics();
  Result<Game> game = restore(*saved);
  if (!game) return game;
  Diagnostics warnings = warn_of_missing_pictures(saved->rules->sources, saved->file);
  warnings.insert(warnings.end(), game.diagnostics().begin(), game.diagnostics().end());
  return {std::move(*game), std::move(warnings)};
}

Status check_reopened(const Game& game, const Result<Game>& reopened) {
  if (!reopened.diagnostics().empty())
    return failure("its save does not open cleanly: " + reopened.diagnostics().back().message);
  if (reopened->battle().hash() != game.battle().hash())
    return failure("its save gives another state: " +
                   differences(game.rules(), game.battle().state(), reopened->battle().state()));
  if (reopened->position() != game.position() ||
      reopened->records().size() != game.records().size())
    return failure("its save opens with another history");
  return Done{};
}

Status write_save(const std::filesystem::path& file, std::string_view text) {
  if (text.size() > most_save_bytes)
    return Diagnostic{file.string(), 0, "the save would be over the limit of 256 MiB"};
  return write_file(file, text);
}

Status save_game(const Game& game, const std::filesystem::path& file) {
  return write_save(file, save_text(game, file));
}

Result<Game> load_game(const std::filesystem::path& file, const Registry& registry) {
  return open_saved_game(read_saved_game(file, registry));
}

Result<Game> parse_save(std::string_view text, const std::string& file, const Registry& registry) {
  const Result<SavedGame> saved = parse_saved_game(text, file, registry);
  return saved ? restore(*saved) : saved.diagnostics();
}

bool is_save(const std::filesystem::path& file) { return is_save_root(root_name(file)); }

}  // namespace gridstep

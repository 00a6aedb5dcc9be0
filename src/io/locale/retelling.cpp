#include "io/locale/retelling.hpp"

#include <utility>

#include "gridstep/io/scenario.hpp"

namespace gridstep {

Result<Game> retold(const Game& game, std::shared_ptr<const Catalog> catalog) {
  Registry registry = *game.rules().registry;
  registry.translation = std::move(catalog);
  const LoadedRules rules = load_scenario(game.rules().sources, registry);
  if (!rules) return rules.diagnostics();
  // Both rules have the same ids, so states and commands pass from one to the other as they are.
  Game fresh(Battle(*rules, game.opening().state()));
  fresh.set_terms(game.terms());
  if (game.unhashed_records().empty() && !game.battle().settled()) return fresh;
  fresh.seek(0);
  for (const Record& record : game.unhashed_records()) {
    if (const Verdict verdict = fresh.follow(record.command, record.human); !verdict)
      return failure(to_string(verdict));
    if (record.joined) fresh.join_last();
  }
  if (fresh.position() != game.position()) fresh.seek(game.position());
  fresh.take_faults();  // They were reported when the commands were first given.
  return fresh;
}

}  // namespace gridstep

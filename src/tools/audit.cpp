#include "gridstep/io/audit.hpp"

#include <fmt/core.h>

#include "gridstep/io/save.hpp"
#include "io/save/saved_game.hpp"
#include "io/save/state_xml.hpp"
#include "play/differences.hpp"
#include "play/match/observer.hpp"
#include "sim/invariants.hpp"

namespace gridstep {
namespace {

Diagnostic differs(std::string_view what, const Battle& expected, const Battle& found) {
  return failure(fmt::format("{} gives another state: {}", what,
                             differences(expected.rules(), expected.state(), found.state())));
}

Status check_invariants(const Battle& battle) {
  const std::optional<std::string> flaw = find_flaw(battle.rules(), battle.state());
  return flaw ? failure("an invariant is broken: " + *flaw) : Status(Done{});
}

/// Whoever decides must be given a battle that they can play on, and a question that they can
/// answer.
Status check_knowledge(const Battle& battle) {
  const Query truth = battle.query();
  if (battle.over() || !battle.settled()) return Done{};
  for (const Offer& offer : truth.question().offers)
    if (!offer.lacking && !truth.check(truth.command_for(offer.choice)))
      return failure("a question offers an answer that is refused");
  if (!truth.has_secrets()) return Done{};
  const Battle known = Observer(truth.deciding_team()).observe(battle);
  const std::optional<std::string> flaw = find_flaw(known.rules(), known.state());
  return flaw ? failure("what the deciding side knows is not sound: " + *flaw) : Status(Done{});
}

/// It seeks, as undo and redo do, so that a scenario that bans them is checked too.
Status check_history(Game& game) {
  const std::size_t position = game.position();
  if (position == 0) return Done{};
  std::size_t earlier = position - 1;
  while (earlier > 0 && !game.records()[earlier].human) --earlier;
  const Battle present = game.battle();
  game.seek(earlier);
  const bool undone = earlier == 0 || game.battle().hash() == game.records()[earlier - 1].hash;
  game.seek(position);
  if (!undone) return failure("undo gives another hash than the battle had then");
  if (game.battle().hash() != present.hash()) return differs("redo", present, game.battle());
  return Done{};
}

Result<Battle> reload(const Battle& battle) {
  std::string text;
  write_state(text, battle.rules(), battle.state(), 0);
  const Result<XmlDocument> document = parse_xml(text, {});
  if (!document) return document.diagnostics();
  Result<State> state = read_state(battle.rules(), document->root, {});
  if (!state) return state.diagnostics();
  Battle reloaded(battle.shared_rules(), std::move(*state));
  if (reloaded.hash() != battle.hash()) return differs("saving and loading", battle, reloaded);
  return reloaded;
}

}  // namespace

/// A hash cannot show what a save leaves out, but playing on from the save does.
Status Audit::check_reloaded(const Game& game) {
  const std::span<const Record> records = game.records();
  if (!reloaded_ || reloaded_at_ > game.position() ||
      (reloaded_at_ > 0 && records[reloaded_at_ - 1].hash != reloaded_->hash())) {
    reloaded_.reset();
    return Done{};
  }
  for (std::size_t at = reloaded_at_; at < game.position(); ++at) {
    reloaded_->apply(records[at].command);
    if (reloaded_->hash() != records[at].hash)
      return differs(fmt::format("after saving and loading, '{}'", records[at].line),
                     game.battle_at(at + 1), *reloaded_);
    if (at + 1 == game.position()) break;
    if (Status sound = check_invariants(*reloaded_); !sound) return sound;
  }
  return Done{};
}

Status Audit::check(Game& game) {
  if (Status sound = check_invariants(game.battle()); !sound) return sound;
  if (Status sound = check_knowledge(game.battle()); !sound) return sound;
  if (Status same = check_history(game); !same) return same;
  if (Status same = check_reloaded(game); !same) return same;
  reloaded_at_ = game.position();
  if (checks_++ % save_every_ != 0 && reloaded_) return Done{};
  Result<Battle> reloaded = reload(game.battle());
  if (!reloaded) return reloaded.diagnostics();
  reloaded_ = std::move(*reloaded);
  return Done{};
}

Status Audit::check_save(const Game& game) {
  return check_reopened(game, parse_save(save_text(game), {}, *game.rules().registry));
}

}  // namespace gridstep

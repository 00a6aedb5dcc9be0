#include "gridstep/play/game.hpp"
#include "model/words.hpp"

namespace gridstep {

Words words(Difficulty) { return word_list<"easy normal hard">; }

Terms terms_of(const Rules& rules) {
  Terms terms{.undo = rules.undo};
  for (const Team& team : rules.teams)
    terms.players.push_back({.is_person = team.control == Control::human});
  return terms;
}

Difficulty difficulty_for(const Rules& rules, const Terms& terms, TeamId team) {
  for (const TeamId other : rules.teams.ids())
    if (terms.players[other].is_person && rules.teams[other].side == rules.teams[team].side)
      return Difficulty::normal;
  return terms.difficulty;
}

Terms carry_terms(const Game& game, const Rules& rules) {
  const Terms &chosen = game.terms(), written = terms_of(game.rules());
  Terms terms = terms_of(rules);
  terms.difficulty = chosen.difficulty;
  if (chosen.undo != written.undo && terms.undo == written.undo) terms.undo = chosen.undo;
  for (const TeamId team : game.rules().teams.ids()) {
    const TeamId same = rules.find<TeamId>(game.rules().name(team));
    if (same && chosen.players[team] != written.players[team])
      terms.players[same] = chosen.players[team];
  }
  return terms;
}

}  // namespace gridstep

#include "gridstep/play/game.hpp"

namespace gridstep {

Terms terms_of(const Rules& rules) {
  Terms terms{.undo = rules.undo};
  for (const Team& team : rules.teams)
    terms.players.push_back({.is_person = team.control == Control::human});
  return terms;
}

Terms carry_terms(const Game& game, const Rules& rules) {
  const Terms &chosen = game.terms(), written = terms_of(game.rules());
  Terms terms = terms_of(rules);
  if (chosen.undo != written.undo && terms.undo == written.undo) terms.undo = chosen.undo;
  for (const TeamId team : game.rules().teams.ids()) {
    const TeamId same = rules.find<TeamId>(game.rules().name(team));
    if (same && chosen.players[team] != written.players[team])
      terms.players[same] = chosen.players[team];
  }
  return terms;
}

}  // namespace gridstep

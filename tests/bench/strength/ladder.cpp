#include "strength/ladder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gridstep/ai/players.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/model/registry.hpp"

namespace gridstep::ladder {

void row(std::string_view what, std::string_view target, std::string_view measured, bool met) {
  fmt::print("| {} | {} | {} | {} |\n", what, target, measured, met ? "yes" : "**no**");
  std::fflush(stdout);
}

std::shared_ptr<const Rules> shipped_game(const std::string& name) {
  return need(load_scenario(std::filesystem::path("scenarios/games") / name / "battle.xml"));
}

Battle opened(std::shared_ptr<const Rules> rules, std::optional<std::uint64_t> seed) {
  Battle battle(std::move(rules), seed);
  battle.settle();
  return battle;
}

std::vector<Command> plan_phase(const Battle& battle, std::string_view kind) {
  const Query query = battle.query();
  const PlayerId player = need(ai::find_player(battle.rules(), kind));
  State state = battle.state();
  bool leads_all = true;
  for (const UnitId id : state.units.ids()) {
    Unit& unit = state.units[id];
    if (unit.team != query.deciding_team()) continue;
    const PlayerKind& own = battle.rules().registry->players()[unit.ai];
    if (!own.holds_ground && !own.never_acts)
      unit.ai = player;
    else if (query.may_act(id))
      leads_all = false;
  }
  // Only a player that leads the whole team is also asked about the team's own abilities.
  Battle copy(battle.shared_rules(), std::move(state));
  return ai::play_phase(copy, leads_all ? player : PlayerId());
}

Battle play_out(Battle battle, std::string_view judged, std::string_view others) {
  while (!battle.over()) {
    const Rules& rules = battle.rules();
    const bool is_judged = rules.teams[battle.query().deciding_team()].side == rules.judged_side;
    for (const Command& command : plan_phase(battle, is_judged ? judged : others))
      battle.apply(command);
  }
  return battle;
}

void Score::count(Outcome outcome, bool is_judged) {
  ++(outcome == Outcome::draw ? drawn : (outcome == Outcome::won) == is_judged ? won : lost);
}

void Score::add(const Score& other) {
  won += other.won;
  lost += other.lost;
  drawn += other.drawn;
}

std::string Score::told() const {
  return fmt::format("{:.1f}%: won {}, lost {}, drew {}", 100.0 * won / std::max(won + lost, 1),
                     won, lost, drawn);
}

}  // namespace gridstep::ladder

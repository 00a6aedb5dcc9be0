#include "gridstep/io/scenario.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"

using namespace gridstep;

TEST_CASE("what a side has noted as in view is what it sees, after any command") {
  int seen = 0, unseen = 0;
  for (const auto& file : scenario_files({"tests/cases", "tests/rules", "scenarios/games"})) {
    const LoadedRules rules = load_scenario(file);
    if (!(*rules)->fog) continue;
    INFO(file);
    Game game(*rules);
    for (std::size_t count = 1; count <= 150 && !game.battle().over(); ++count) {
      play_at_random(game, count, count);
      const Query query = game.query();
      if (query.question() || query.state().deploying) continue;
      const TeamId team = query.deciding_team();
      const Battle known = game.battle().as_known_to(team);
      for (const UnitId unit : query.state().on_board) {
        REQUIRE(known.query().alive(unit) == query.is_seen(unit, team));
        ++(known.query().alive(unit) ? seen : unseen);
      }
    }
  }
  CHECK(seen > 500);
  CHECK(unseen > 500);
}

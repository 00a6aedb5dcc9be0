#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "ai/search/slots.hpp"
#include "core/assignment.hpp"
#include "gridstep/ai/batch.hpp"
#include "gridstep/ai/players.hpp"
#include "gridstep/ai/solver.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/testing.hpp"
#include "play/computer/computer_phase.hpp"
#include "sim/board/distance_field.hpp"

using namespace gridstep;
using Answer = ai::Solution::Answer;

namespace {

std::shared_ptr<const Rules> rules_of(const std::string& body, const std::string& attributes = "") {
  const LoadedRules rules =
      parse_scenario(R"(<scenario format="1" )" + attributes + R"(><include file="kit.xml"/>)" +
                         body + "</scenario>",
                     "tests/players/scenario.xml");
  INFO(to_string(rules.diagnostics()));
  REQUIRE(rules);
  return *rules;
}

Battle opened(const std::shared_ptr<const Rules>& rules, std::uint64_t seed = 1) {
  Battle battle(rules, seed);
  battle.settle();
  return battle;
}

/// Ada has the ability `it`, and a post with 5 hp stands at the far end.
Battle order(const std::string& ability, const std::string& map = "......") {
  return opened(rules_of(ability + "<map>" + map + R"(</map>
    <unit-type id="hero" abilities="it"><stats hp="9" move="2"/></unit-type>
    <unit id="ada" type="hero" team="player" at="0,0"/>
    <unit id="post" type="post" team="enemy" at="5,0"><stats hp="5"/></unit>)"));
}

bool wins(const Battle& battle, const ai::Solution& solution) {
  Game game(battle);
  std::string script;
  for (const std::string& line : solution.script) script += line + '\n';
  return run_script(game, script) && game.battle().state().outcome == Outcome::won &&
         game.battle().state().round == solution.round;
}

const std::string gamble = R"(<map>....</map>
  <ability id="gamble"><if test="chance(50) "><damage amount="1d12"/></if></ability>
  <unit-type id="gambler" extends="wolf" abilities="gamble"><stats hp="9" attack="3"/></unit-type>
  <unit id="ada" type="gambler" team="player" at="0,0"/>
  <unit id="bors" type="gambler" team="enemy" at="3,0"/>)";

}  // namespace

TEST_CASE("an assignment is as good as the best of all permutations") {
  constexpr int size = 5;
  Dice dice;
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<std::vector<Bid>> bids(1 + dice.below(size));
    for (auto& row : bids)
      for (int thing = 0; thing < size; ++thing) row.push_back({thing, dice.below(20) - 5});
    const auto sum = [&](const std::vector<int>& choice) {
      std::int64_t total = 0;
      for (std::size_t row = 0; row < bids.size(); ++row) total += bids[row][choice[row]].worth;
      return total;
    };
    std::vector<int> order(size), won = assign(bids, size);
    std::iota(order.begin(), order.end(), 0);
    std::int64_t best = sum(order);
    while (std::next_permutation(order.begin(), order.end())) best = std::max(best, sum(order));
    REQUIRE(sum(won) == best);
    std::ranges::sort(won);
    REQUIRE(std::ranges::adjacent_find(won) == won.end());
  }
}

TEST_CASE("a distance field agrees with the paths that units take") {
  Dice dice;
  for (int trial = 0; trial < 20; ++trial) {
    std::string map = ".";
    for (int at = 1; at < 64; ++at)
      map += (at % 8 == 0 ? "\n" : "") + std::string(1, "....f~#"[dice.below(7)]);
    const Battle battle = opened(rules_of(
        R"(<terrain id="forest" glyph="f" cost="3"/><unit id="ada" type="wolf" team="player" at="0,0"/>)" +
        std::string(trial % 2 == 0 ? "<map>" : R"(<map neighbours="8">)") + map + "</map>"));
    const Query query = battle.query();
    const Grid& grid = battle.rules().grid;
    DistanceField field;
    for (int at = 1; at < grid.area(); ++at) {
      field.fill(query, UnitId(0), std::vector<Destination>{{grid.cell(at), 0}});
      const std::optional<Path> path = query.path(UnitId(0), grid.cell(at), 999);
      REQUIRE(field.distance({0, 0}) == (path ? path->cost : DistanceField::unreached));
    }
  }
}

TEST_CASE("no player's choice turns on the real next roll") {
  const auto rules = rules_of(gamble);
  for (const char* kind : {"tactician", "search", "random"}) {
    State state = opened(rules).state();
    state.units[UnitId(0)].moves_spent = 2;
    Battle battle(rules, state);
    REQUIRE(battle.apply(Command::move(UnitId(0), {2, 0})));
    const Command first = ComputerPhase(rules->find<PlayerId>(kind)).next(battle);
    for (state = battle.state(); state.dice.position < 20; ++state.dice.position)
      CHECK(ComputerPhase(rules->find<PlayerId>(kind)).next(Battle(rules, state)) == first);
  }
}

TEST_CASE("slots show who holds each, and who waits") {
  const Battle battle = opened(rules_of(R"(<map>.....</map>
    <unit id="ada" type="post" team="player" at="0,0"/>
    <unit id="near" type="wolf" team="enemy" at="3,0"/><unit id="far" type="wolf" team="enemy" at="4,0"/>)"));
  const std::vector<Slot> slots = slots_around(battle, TeamId(0));
  REQUIRE(slots.size() == 2);
  CHECK((slots[0].cell == Cell(1, 0) && slots[0].holder == UnitId(1) && !slots[0].waiting));
  CHECK((slots[1].cell == Cell(2, 0) && slots[1].holder == UnitId(2) && slots[1].waiting));
}

TEST_CASE("following hints wins a simple battle") {
  Battle battle = order(R"(<ability id="it"><damage amount="3"/></ability>)");
  for (int given = 0; given < 20 && !battle.over(); ++given)
    REQUIRE(battle.apply(ai::suggest(battle, battle.rules().find<PlayerId>("search"))));
  CHECK(battle.state().outcome == Outcome::won);
}

TEST_CASE("the solver finds the fewest rounds, and knows when there is no way") {
  const Battle battle = order(R"(<ability id="it"><damage amount="3"/></ability>)");
  const ai::Solution solution = ai::solve(battle, 9);
  CHECK((solution.round == 3 && solution.ruled_out == 2 && wins(battle, solution)));
  CHECK(ai::solve(battle, 2).answer == Answer::impossible);
  CHECK(ai::solve(battle, 2, 5).answer == Answer::unknown);
}

TEST_CASE("the solver plays against the real dice") {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const Battle battle = opened(rules_of(gamble), seed);
    const ai::Solution solution = ai::solve(battle, 3);
    CHECK((solution.answer == Answer::solved && wins(battle, solution)));
  }
}

TEST_CASE("the solver tries holds, and rules out only what it could list") {
  const auto holding = [](const std::string& amount) {
    return order(R"(<ability id="it" range="9"><hold/><damage amount=")" + amount +
                 R"( "/></ability>)");
  };
  const Battle exact = holding("if(held == 737, 5, 1)");
  CHECK(wins(exact, ai::solve(exact, 1)));
  CHECK(ai::solve(holding("if(held gt 737, 4, 1)"), 1).answer == Answer::impossible);
  CHECK(ai::solve(holding("if(held / 1000 == 77, 5, 1)"), 1).answer == Answer::unknown);
}

TEST_CASE("a batch comes out the same however it is split") {
  const auto rules = rules_of(gamble);
  const ai::Tally whole = ai::play_batch({rules, {5, 40}, {}}, 1);
  CHECK(whole.battles() == 40);
  CHECK(whole.count(Outcome::won) * whole.count(Outcome::lost) > 0);
  CHECK(ai::play_batch({rules, {5, 40}, {}}, 3) == whole);
  ai::Tally parts = ai::play_batch({rules, {30, 15}, {}}, 2);
  CHECK(parts.shares_a_seed(whole));
  parts.add(ai::play_batch({rules, {5, 25}, {}}, 2));
  CHECK(parts == whole);
}

TEST_CASE("the interval for a win rate is Wilson's") {
  ai::Tally tally;
  tally.rounds[1] = {81, 182, 0};
  CHECK(std::abs(tally.win_interval().first - 0.2553) < 1e-4);
  CHECK(std::abs(tally.win_interval().second - 0.3662) < 1e-4);
}

TEST_CASE("a slot stays taken through a save, and from one suggestion to the next") {
  const LoadedRules rules = load_scenario("tests/faults/rules/slots.xml");
  REQUIRE(rules);
  const auto hp_of_ada = [](const Battle& battle) {
    return battle.query().stat(battle.query().named("ada"), stats::hp);
  };

  Game game(*rules);
  REQUIRE(game.play(Command::end()));
  Result<Game> loaded = parse_save(save_text(game));
  REQUIRE(loaded);
  REQUIRE(loaded->play(Command::choose()));
  CHECK(loaded->battle().state().round == 2);
  CHECK(hp_of_ada(loaded->battle()) == 28);

  Battle battle = opened(*rules);
  while (battle.state().round == 1)
    REQUIRE(battle.apply(battle.state().question ? Command::choose() : ai::suggest(battle)));
  CHECK(hp_of_ada(battle) == 28);
}

TEST_CASE("the list of commands has every direction that a unit can face") {
  const std::string tiling =
      GENERATE("neighbours='4'", "neighbours='8'", "neighbours='6' stagger='odd-rows'",
               "neighbours='6' stagger='even-rows'", "neighbours='6' stagger='odd-columns'",
               "neighbours='6' stagger='even-columns'");
  const auto [width, height] = GENERATE(table<int, int>({{1, 5}, {5, 1}, {2, 2}, {4, 5}, {5, 4}}));
  std::string rows;
  for (int y = 0; y < height; ++y) rows += std::string(width, '.') + '\n';
  for (int at = 0; at < width * height; ++at) {
    const Cell home(at % width, at / width);
    const Battle battle = opened(rules_of(
        fmt::format("<facing/><map {}>{}</map><unit id='ada' type='wolf' team='player' at='{}'/>",
                    tiling, rows, to_string(home))));
    const Grid& grid = battle.rules().grid;
    std::multiset<Cell> listed;
    std::set<Cell> legal;
    std::vector<Command> commands;
    battle.query().list_commands(commands);
    for (const Command& command : commands)
      if (command.verb == Command::Verb::face)
        listed.insert(grid.direction(grid.heading(home, command.cell)));
    for (int to = 0; to < grid.area(); ++to)
      if (battle.query().check(Command::face(UnitId(0), grid.cell(to))))
        legal.insert(grid.direction(grid.heading(home, grid.cell(to))));
    CAPTURE(tiling, width, height, at);
    CHECK(std::ranges::equal(listed, legal));
  }
}

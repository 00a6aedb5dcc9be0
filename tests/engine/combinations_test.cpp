// Any parts of the language can be used together.
#include <fmt/format.h>

#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"
#include "platform/files.hpp"
#include "play/computer/computer_phase.hpp"
#include "support/catch.hpp"
#include "support/generated_battle.hpp"
#include "tools/soak.hpp"
#include "tools/test_capture.hpp"

using namespace gridstep;

namespace {

void soak_combination(unsigned parts, std::uint64_t seed, int commands) {
  const std::string text = BattleWriter(parts, seed).text();
  const LoadedRules rules = parse_scenario(text);
  CAPTURE(parts, seed, text, to_string(rules.diagnostics()));
  REQUIRE(rules);
  const SoakReport report = soak(*rules, commands, seed + parts);
  INFO(fmt::format("{}", fmt::join(report.script, "\n")));
  CHECK(to_string(report.faults).empty());
  CHECK(report.commands >= commands);
}

/// Each choice of the parts before large units, and for a quarter of them a random choice of the
/// rest.
void soak_combinations(std::uint64_t seed, int commands) {
  Dice dice{seed};
  for (unsigned parts = 0; parts < with_large_units; ++parts) {
    const unsigned more = dice.below(with_everything + 1) & ~(with_large_units - 1);
    soak_combination(dice.below(4) > 0 ? parts : parts | more, seed, commands);
  }
}

/// Has one kind of player lead every team, and gives how often a team used its own abilities.
int play_legally(const LoadedRules& rules, std::string_view player, int commands) {
  CAPTURE(player, to_string(rules.diagnostics()));
  REQUIRE(rules);
  Battle battle(*rules);
  battle.settle();
  ComputerPhase phase((*rules)->find<PlayerId>(player));
  std::string script;
  int team_uses = 0;
  for (int given = 0; given < commands && !battle.over(); ++given) {
    const Command command = phase.next(battle);
    script += to_string(battle.query(), command) + "; ";
    CAPTURE(script);
    REQUIRE(to_string(battle.apply(command)) == to_string(Verdict()));
    team_uses += command.team ? 1 : 0;
  }
  return team_uses;
}

int play_combination(std::string_view player, std::uint64_t seed, int commands) {
  const std::string text = BattleWriter(Dice{seed}.below(with_everything + 1), seed).text();
  CAPTURE(seed, text);
  return play_legally(parse_scenario(text), player, commands);
}

}  // namespace

TEST_CASE("combinations of the language's parts survive a soak") {
  soak_combinations(1, 20);
  soak_combination(with_everything, 1, 100);
}

TEST_CASE("the same of combinations, for much longer", "[.long]") { soak_combinations(2, 300); }

TEST_CASE("in combinations of the language's parts, the computer gives only legal commands") {
  for (const std::string_view player : {"tactician", "random"}) {
    int team_uses = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) team_uses += play_combination(player, seed, 50);
    CHECK(team_uses > 0);
  }
  play_combination("search", 1, 5);
}

TEST_CASE("in the shipped games that give teams abilities, the computer uses them legally") {
  const std::string game =
      GENERATE("convoy/battle", "convoy/three_ways", "ramparts/battle", "sigils/battle");
  INFO(game);
  for (const std::string_view player : {"tactician", "random"})
    CHECK(play_legally(load_scenario("scenarios/games/" + game + ".xml"), player, 80) > 0);
}

TEST_CASE("a captured test passes, and tells of teams, piles, passengers, edges and cells") {
  const LoadedRules rules = load_scenario("tests/fuzz/tabletop.xml");
  std::string all;
  for (const std::string name : {"carrying", "dealing"}) {
    Game game(*rules), fresh(*rules);
    REQUIRE(run_script(game, *read_file("tests/fuzz/tabletop/" + name + ".txt")));
    const Result<std::string> test = capture_test(game, name);
    REQUIRE(test);
    const std::size_t first = test->find('\n');
    const Status run = run_script(fresh, test->substr(first, test->rfind("</test>") - first));
    CHECK_THAT(to_string(run.diagnostics()), !Says("error"));
    all += *test;
  }
  for (const std::string line :
       {"not di", "ada.alive and not ada.placed and ada.carrier", "result(team('blue')) == 'lost'",
        "team('red').gold == 5", "count(card in pile(team('red'), 'spent'): true) == 2",
        "cell(3, 0).owner == 'red'", "cell(3, 0).walls == 2", "not edge(cell(2, 0), cell(3, 0))"})
    CHECK_THAT(all, Says("expect " + line + "\n"));
}

TEST_CASE("the same of the computer, in many more battles", "[.long]") {
  const int seed = GENERATE(range(7, 300));
  play_combination(seed % 4 == 0 ? "random" : "tactician", seed, 150);
}

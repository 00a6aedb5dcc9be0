#include <algorithm>
#include <vector>

#include "gridstep/ai/players.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/testing.hpp"
#include "platform/tasks.hpp"
#include "play/computer/explanation.hpp"
#include "play/computer/thinker.hpp"

using namespace gridstep;

namespace {

Game game_of(const std::string& file) {
  const LoadedRules rules = load_scenario(file);
  INFO(to_string(rules.diagnostics()));
  REQUIRE(rules);
  Game game(*rules);
  game.finish();
  return game;
}

}  // namespace

TEST_CASE("with no threads the computer thinks in slices, and comes to the same commands") {
  const Battle start = game_of("tests/players/joint_kill.xml").battle();
  Battle whole = start;
  REQUIRE(whole.apply(Command::end()));
  Battle sliced = whole;
  const PlayerId search = start.rules().find<PlayerId>("search");
  const std::vector<Command> wanted = ai::play_phase(whole, search);

  use_threads(false);
  std::vector<Command> given;
  std::size_t slices = 0;
  for (Thinker thinker(search); given.size() < wanted.size();) {
    const std::optional<Command> command = thinker.poll(sliced);
    if (run_waiting_task()) ++slices;
    if (command && sliced.apply(*command)) given.push_back(*command);
  }
  use_threads(true);
  CHECK(given == wanted);
  CHECK(slices > given.size());
}

TEST_CASE("no slice of thought runs far past its effort, even where each trial is dear") {
  Battle battle = game_of("scenarios/games/ramparts/battle.xml").battle();
  ComputerPhase computer(battle.rules().find<PlayerId>("tactician"));
  Effort longest = 0;
  while (battle.state().round == 1) {
    const std::optional<Command> command = computer.think(battle);
    longest = std::max(longest, computer.take_work().effort);
    if (command) battle.apply(*command);
  }
  CHECK(longest >= slice_effort);
  CHECK(longest < 2 * slice_effort);
}

TEST_CASE("an explanation gives the chosen answer first, with what the others were worth") {
  Game game = game_of("tests/players/answers.xml");
  REQUIRE(game.play(Command::end()));
  CHECK(!context_of(game, 0));
  const auto bought = std::ranges::find(game.records(), "choose club", &Record::line);
  REQUIRE(bought != game.records().end());
  const std::optional<CommandInContext> context = context_of(game, bought - game.records().begin());
  REQUIRE(context);
  const Explanation why = explain(context.value());
  REQUIRE(why.choices.size() == 3);
  CHECK((why.choices[0].chosen && why.choices[0].commands == std::vector{bought->command}));
  CHECK(why.choices[0].worth() > why.choices[1].worth());
  CHECK((why.choices[2].commands == std::vector{Command::choose()} && why.choices[2].worth() == 0));
}

// Two processes play one battle, a team each, and tell each other only commands and hashes.
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"
#include "io/files.hpp"
#include "io/soak.hpp"
#include "support/catch.hpp"

using namespace gridstep;

namespace {

struct Ending {
  bool in_step = true;
  std::size_t commands = 0;
  std::string last;
};

/// Plays until the battle is over, the hashes differ, or the other side hangs up.
Ending play_side(const std::string& scenario, TeamId team, int from, int to) {
  std::FILE* in = fdopen(from, "r");
  Game game(*parse_scenario(scenario));
  game.finish();
  Dice dice{static_cast<std::uint64_t>(team.index)};
  Ending ending;
  for (char hash[17], line[200]; ending.in_step && !game.battle().over();) {
    if (game.query().active_team() == team) {
      if (!game.follow(random_command(game.query(), dice), true)) continue;
      const Record& record = game.records().back();
      dprintf(to, "%s %s\n", hash_digits(record.hash).c_str(), record.line.c_str());
    } else {
      if (std::fscanf(in, "%16s %199[^\n]", hash, line) != 2) break;
      const Result<Command> command = parse_command(game.query(), line);
      ending.in_step = command && game.follow(*command, true) && hash_digits(game.battle().hash()) == hash;
      ending.last = line;
    }
  }
  ending.commands = game.position();
  // Reading to the end lets the other side finish its phase without a broken pipe.
  close(to);
  while (std::fgetc(in) != EOF) {
  }
  std::fclose(in);
  return ending;
}

/// What this process saw, and whether the other stayed in step.
std::pair<Ending, bool> play_both(const std::string& ours, const std::string& theirs) {
  int up[2], down[2];
  REQUIRE((pipe(up) == 0 && pipe(down) == 0));
  const pid_t child = fork();
  REQUIRE(child >= 0);
  close(child == 0 ? up[0] : up[1]);
  close(child == 0 ? down[1] : down[0]);
  if (child == 0) _exit(play_side(theirs, TeamId(1), down[0], up[1]).in_step ? 0 : 1);
  Ending ending = play_side(ours, TeamId(0), up[0], down[1]);
  int status = -1;
  waitpid(child, &status, 0);
  return {std::move(ending), status == 0};
}

}  // namespace

TEST_CASE("two processes stay in step over a pipe") {
  const std::string scenario = *read_file("tests/fuzz/playground.xml");
  const auto [ours, theirs_in_step] = play_both(scenario, scenario);
  CHECK((ours.in_step && theirs_in_step));
  CHECK(ours.commands > 100);
}

TEST_CASE("a planted difference is noticed at the first command that it changes") {
  const std::string scenario = *read_file("tests/fuzz/playground.xml");
  std::string planted = scenario;
  planted.insert(planted.find("<map>"), R"(<on event="turn-end" if="round == 3 and target == di">
    <set stat="move" value="4"/></on>)");
  const Ending ours = play_both(scenario, planted).first;
  CHECK_FALSE(ours.in_step);
  CHECK(ours.last == "end");

  // The same dice choose the same commands in one process, which shows where round 3 ends.
  Game game(*parse_scenario(scenario));
  game.finish();
  Dice dice[] = {{0}, {1}};
  while (game.battle().state().round <= 3)
    game.follow(random_command(game.query(), dice[game.query().active_team().index]), true);
  CHECK(ours.commands == game.position());
}

// Two processes play one battle, a team each, and tell each other only commands and hashes.
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "tools/soak.hpp"

using namespace gridstep;

namespace {

using Shared = std::shared_ptr<const Rules>;

/// Rules in which the last thing to happen in round 3 sets a unit's `move`.
Shared rules_setting_move(const std::string& value) {
  std::string scenario = *read_file("tests/fuzz/playground.xml");
  scenario.insert(scenario.find("<map>"),
                  R"(<on event="round-end" if="round == 3"><set who="di" stat="move" value=")" +
                      value + R"("/></on>)");
  return *parse_scenario(scenario);
}

struct Seen {
  bool in_step = true;
  std::size_t commands = 0;
  std::string last;
};

/// Plays until the battle is over, the hashes differ, or the other side hangs up.
Seen play_side(const Shared& rules, TeamId team, int from, int to) {
  std::FILE* in = fdopen(from, "r");
  Game game(rules);
  game.finish();
  Dice dice{static_cast<std::uint64_t>(team.index)};
  Seen seen;
  for (char hash[17], line[200]; seen.in_step && !game.battle().over();) {
    if (game.query().active_team() == team) {
      if (!game.follow(random_command(game.query(), dice), true)) continue;
      const Record& record = game.records().back();
      dprintf(to, "%s %s\n", hash_digits(record.hash).c_str(), record.line.c_str());
    } else {
      if (std::fscanf(in, "%16s %199[^\n]", hash, line) != 2) break;
      const Result<Command> command = parse_command(game.query(), line);
      seen.in_step =
          command && game.follow(*command, true) && hash_digits(game.battle().hash()) == hash;
      seen.last = line;
    }
  }
  seen.commands = game.position();
  // Reading to the end lets the other side finish its phase without a broken pipe.
  close(to);
  while (std::fgetc(in) != EOF) {
  }
  std::fclose(in);
  return seen;
}

/// What this process saw, and whether the other stayed in step.
std::pair<Seen, bool> play_both(const Shared& ours, const Shared& theirs) {
  int up[2], down[2];
  REQUIRE((pipe(up) == 0 && pipe(down) == 0));
  const pid_t child = fork();
  REQUIRE(child >= 0);
  close(child == 0 ? up[0] : up[1]);
  close(child == 0 ? down[1] : down[0]);
  if (child == 0) _exit(play_side(theirs, TeamId(1), down[0], up[1]).in_step ? 0 : 1);
  Seen seen = play_side(ours, TeamId(0), up[0], down[1]);
  int status = -1;
  waitpid(child, &status, 0);
  return {std::move(seen), status == 0};
}

}  // namespace

TEST_CASE("two processes stay in step over a pipe") {
  const auto [ours, theirs_in_step] = play_both(rules_setting_move("3"), rules_setting_move("3"));
  CHECK((ours.in_step && theirs_in_step));
  CHECK(ours.commands > 100);
}

TEST_CASE("a planted difference is noticed at the first command that it changes") {
  const Shared rules = rules_setting_move("3");
  const Seen ours = play_both(rules, rules_setting_move("4")).first;
  CHECK_FALSE(ours.in_step);
  CHECK(ours.last == "end");

  // The same dice choose the same commands in one process, which shows where round 3 ends.
  Game game(rules);
  game.finish();
  Dice dice[] = {{0}, {1}};
  while (game.battle().state().round <= 3)
    game.follow(random_command(game.query(), dice[game.query().active_team().index]), true);
  CHECK(ours.commands == game.position());
}

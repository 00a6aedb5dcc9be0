// Today's tactician against that of the last release, on that release's own games.
#include <fmt/format.h>
#include <unistd.h>

#include <regex>

#include "gridstep/io/save.hpp"
#include "gridstep/play/script.hpp"
#include "meters.hpp"
#include "platform/files.hpp"
#include "strength/ladder.hpp"

namespace gridstep::ladder {
namespace {

namespace fs = std::filesystem;

/// The old program keeps the battle in a save, and plays the computer's team whenever it is handed
/// a phase. Today's tactician plays the human team.
Outcome play_released(const fs::path& program, const fs::path& scenario, int seed) {
  const std::string save = scenario.parent_path() / "match.save",
                    script = scenario.parent_path() / "phase.txt";
  fs::remove(save);
  need(write_file(script, ""));
  run_child({program, "run", scenario, "--seed", std::to_string(seed), "--script", script, "--save",
             save});
  for (;;) {
    Battle battle = need(load_game(save)).battle();
    if (battle.over()) return battle.state().outcome;
    std::string lines;
    for (const Command& command : plan_phase(battle, "tactician")) {
      lines += to_string(battle.query(), command) + '\n';
      battle.apply(command);
    }
    need(write_file(script, lines));
    run_child({program, "run", save, "--script", script, "--save", save});
  }
}

std::string with_sides_swapped(std::string text) {
  for (const auto& [from, to] :
       {std::pair("human", "was-human"), {"ai", "human"}, {"was-human", "ai"}})
    text = std::regex_replace(text, std::regex(fmt::format(R"(control="{}")", from)),
                              fmt::format(R"(control="{}")", to));
  return text;
}

}  // namespace

void measure_against_release(const Request& request) {
  const fs::path program = request.release / "build/gridstep";
  if (!fs::exists(program)) return fmt::print(stderr, "{} has not been built.\n", program.string());
  const fs::path folder = fs::temp_directory_path() / fmt::format("gridstep-matches-{}", getpid());
  Score all;
  bool holds_in_each = true;
  std::vector<std::string> each;
  for (const std::string& game : request.games) {
    const fs::path original = request.release / "scenarios/games" / game;
    if (!fs::exists(original)) continue;
    fs::copy(original, folder, fs::copy_options::recursive);
    const std::string text = need(read_file(original / "battle.xml"));
    Score score;
    for (const bool is_judged : {true, false}) {
      need(write_file(folder / "battle.xml", is_judged ? text : with_sides_swapped(text)));
      for (int seed = 1; seed <= request.seeds.value_or(20); ++seed)
        score.count(play_released(program, folder / "battle.xml", seed), is_judged);
    }
    fs::remove_all(folder);
    fmt::print(stderr, "{}: {}\n", game, score.told());
    each.push_back(fmt::format("{} {}–{}", game, score.won, score.lost));
    holds_in_each &= score.won >= score.lost;
    all.add(score);
  }
  if (each.empty()) return;
  row("`tactician` against that of the last release",
      "wins 65% of those decided, and 50% in each game",
      fmt::format("{} ({})", all.told(), fmt::join(each, ", ")), all.reaches(65) && holds_in_each);
}

}  // namespace gridstep::ladder

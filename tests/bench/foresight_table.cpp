// Prints the rows of docs/performance.md that are about looking ahead. Run from the checkout's
// root.
#include <fmt/core.h>

#include <cstdio>
#include <functional>
#include <limits>
#include <stdexcept>
#include <utility>

#include "gridstep/ai/players.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/forecast.hpp"
#include "gridstep/play/script.hpp"
#include "meters.hpp"
#include "play/forecast/perils.hpp"
#include "support/battles.hpp"

using namespace gridstep;

namespace {

constexpr int target_ms = 5;
/// Half a frame.
constexpr int slice_ms = 8;
/// There are many positions, and each is far above the clock's grain when repeated for this long.
constexpr double least_seconds = 0.002;

void row(std::string_view what, int most_ms, double seconds, std::string_view remark) {
  const double ms = seconds * 1e3;
  fmt::print("| {} | under {} ms | {:.2f} ms{} | {} |\n", what, most_ms, ms, remark,
             ms < most_ms ? "yes" : "**no**");
  std::fflush(stdout);
}

Battle opened(const std::filesystem::path& file) {
  const LoadedRules rules = load_scenario(file);
  if (!rules) throw std::runtime_error(to_string(rules.diagnostics()));
  Battle battle(*rules);
  battle.settle();
  return battle;
}

void measure_odds(std::string_view what, std::string_view ability) {
  const Battle battle = opened("tests/forecasts/rounds.xml");
  const Command command = *parse_command(battle.query(), fmt::format("use ada {} orc", ability));
  if (!forecast(battle, command).exact) throw std::runtime_error("a forecast is only a sample");
  row(what, target_ms, seconds_each([&] { forecast(battle, command); }), "");
}

struct Position {
  std::string name;
  Battle battle;
};

/// The first team's first turn in each early round of each shipped battle, as the computer plays.
std::vector<Position> shipped_positions() {
  constexpr int rounds = 4;
  std::vector<Position> found;
  for (const std::filesystem::path& file : scenario_files({"scenarios"})) {
    int last_round = 0;
    for (Battle battle = opened(file); !battle.over() && battle.state().round <= rounds;
         ai::play_phase(battle))
      if (battle.query().active_team() == battle.rules().first_team &&
          std::exchange(last_round, battle.state().round) != battle.state().round)
        found.push_back(
            {fmt::format("`{}`, round {}", file.lexically_relative("scenarios").generic_string(),
                         last_round),
             battle});
  }
  return found;
}

void measure_worst(std::string_view what, int most_ms, const std::vector<Position>& positions,
                   const std::function<double(const Battle&)>& seconds_for) {
  std::vector<std::pair<double, std::string>> times;
  times.reserve(positions.size());
  for (const Position& position : positions)
    times.emplace_back(seconds_for(position.battle), position.name);
  std::ranges::sort(times);
  row(what, most_ms, times.back().first,
      fmt::format(" at worst ({}); the median of {} positions is {:.2f} ms", times.back().second,
                  times.size(), times[times.size() / 2].first * 1e3));
}

double danger_seconds(const Battle& battle) {
  return seconds_each([&] { danger_to(battle, battle.rules().first_team); }, least_seconds);
}

/// Of the commands that the computer would give in this phase.
double longest_forecast(const Battle& start) {
  Battle battle = start, ahead = start;
  double longest = 0;
  for (const Command& command : ai::play_phase(ahead, start.rules().find<PlayerId>("tactician"))) {
    if (command.verb != Command::Verb::end)
      longest = std::max(longest, seconds_each([&] { forecast(battle, command); }, least_seconds));
    battle.apply(command);
  }
  return longest;
}

double longest_slice_of_perils(const Battle& battle) {
  constexpr int runs = 5;
  double best = std::numeric_limits<double>::max();
  for (int run = 0; run < runs; ++run) {
    Sliced<std::vector<Peril>> perils = find_perils(battle, battle.rules().first_team);
    double longest = 0;
    for (bool is_done = false; !is_done;) {
      const double start = cpu_seconds();
      is_done = perils.advance(slice_of_perils);
      longest = std::max(longest, cpu_seconds() - start);
    }
    best = std::min(best, longest);
  }
  return best;
}

}  // namespace

int main() try {
  fmt::print("| looking ahead | target | measured | met |\n|---|---|---|---|\n");
  measure_odds("exact odds of four blows, with hit and critical rolls on a d100", "four_blows");
  measure_odds("the same where a hit roll is the mean of two d100", "four_averaged_blows");
  measure_odds("exact odds of five strikes against four", "five_against_four");
  const std::vector<Position> positions = shipped_positions();
  measure_worst("a forecast in a shipped battle", slice_ms, positions, longest_forecast);
  measure_worst("the danger zone of a shipped battle", target_ms, positions, danger_seconds);
  measure_worst("the longest slice of a side's perils", slice_ms, positions,
                longest_slice_of_perils);
} catch (const std::exception& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 1;
}

// Prints the table of docs/performance.md, which says how each row is measured.
//   speed_table BASELINE GRIDSTEP REGICIDE [commands|phase|fill|sim|strength]…
#include <fmt/format.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <future>
#include <regex>
#include <set>

#include "gridstep/ai/players.hpp"
#include "gridstep/io/scenario.hpp"
#include "meters.hpp"
#include "play/computer/random_play.hpp"
#include "sim/board/distance_field.hpp"

using namespace gridstep;

namespace {

using SharedRules = std::shared_ptr<const Rules>;

void row(std::string_view what, std::string_view target, std::string_view measured, bool met) {
  fmt::print("| {} | {} | {} | {} |\n", what, target, measured, met ? "yes" : "**no**");
  std::fflush(stdout);
}

SharedRules loaded(const LoadedRules& rules) {
  if (!rules) throw std::runtime_error(to_string(rules.diagnostics()));
  return *rules;
}

struct Baseline {
  double step = 1;  ///< In seconds.
  double mean_legal_commands = 0;
};

Baseline run_baseline(const std::string& program) {
  constexpr double steps = 2'000'000;  // As in baseline.cpp.
  const ChildRun child = run_child({program});
  return {child.cpu_seconds / steps, std::stod(child.output.substr(child.output.rfind(':') + 1))};
}

Baseline measure_baseline(const std::string& program) {
  const std::array runs{run_baseline(program), run_baseline(program), run_baseline(program)};
  return *std::ranges::min_element(runs, {}, &Baseline::step);
}

void measure_commands(const SharedRules& rules, const std::string& program, Baseline baseline) {
  constexpr int runs = 7, commands = 1'000'000;
  RandomPlay play(rules);
  double listed = 0, spent = 0;
  // The two take turns, so that a busy spell of the machine slows both.
  const double share = median_of(runs, [&] {
    const double theirs = run_baseline(program).step, start = cpu_seconds();
    for (int command = 0; command < commands; ++command) listed += static_cast<double>(play.step());
    const double ours = cpu_seconds() - start;
    spent += ours;
    return theirs * commands / ours;
  });
  row("commands a second", "at least 0.75 of the baseline",
      fmt::format("{:.2f}: {:.0f} a second, from a mean of {:.1f} legal commands against {:.1f}",
                  share, runs * commands / spent, listed / (runs * commands),
                  baseline.mean_legal_commands),
      share >= 0.75);

  Battle copy = play.battle();
  const std::int64_t before = allocations();
  const double copying = seconds_each([&] { copy = play.battle(); });
  const std::int64_t allocated = allocations() - before;
  row("copying the state", "at most 1 baseline step, with no allocation",
      fmt::format("{:.2f} steps ({:.0f} ns), {} allocations", copying / baseline.step,
                  copying * 1e9, allocated),
      copying <= baseline.step && allocated == 0);
}

/// The battle has no dice, so a first round of random play is what makes one differ from the next.
Battle opening(const SharedRules& rules, std::uint64_t seed) {
  Battle battle(rules, seed);
  battle.settle();
  while (battle.state().round == 1 && !battle.over())
    ai::play_phase(battle, rules->find<PlayerId>("random"));
  return battle;
}

/// The same battle so many times over, one below the other, with the walls between taken out.
SharedRules stacked(const Rules& rules, int copies) {
  std::string map, units;
  for (int copy = 0; copy < copies; ++copy) {
    for (int y = 0; y < rules.grid.height; ++y, map += '\n') {
      const int like =
          std::clamp(y, copy == 0 ? 0 : 1, rules.grid.height - (copy == copies - 1 ? 1 : 2));
      for (int x = 0; x < rules.grid.width; ++x)
        map += rules.terrains[rules.map[rules.grid.index({x, like})]].glyph;
    }
    for (const Placement& unit : rules.placements)
      if (copy > 0)
        units += fmt::format(R"(<unit id="{}_{}" type="{}" team="{}" at="{},{}"/>)", unit.id, copy,
                             rules.name(unit.type), rules.name(unit.team), unit.at.x,
                             unit.at.y + copy * rules.grid.height);
  }
  std::string text =
      std::regex_replace(rules.sources.front().text, std::regex("<map>[^<]*"), "<map>" + map);
  return loaded(parse_scenario(text.insert(text.rfind("</scenario>"), units)));
}

/// The mean over every phase of some whole battles, with the commands carried out.
double phase_seconds(const SharedRules& rules, int battles) {
  std::vector<Battle> phases;
  for (int seed = 1; seed <= battles; ++seed)
    for (Battle battle = opening(rules, seed); !battle.over(); ai::play_phase(battle))
      phases.push_back(battle);
  Battle copy = phases.front();
  const double all = seconds_each([&] {
    for (const Battle& phase : phases) ai::play_phase(copy = phase);
  });
  return all / static_cast<double>(phases.size());
}

void measure_phases(const SharedRules& rules, Baseline baseline) {
  const double small = phase_seconds(rules, 5), large = phase_seconds(stacked(*rules, 10), 1);
  row("one `tactician` phase", "at most 2,000 baseline steps",
      fmt::format("{:.0f} steps ({:.0f} µs)", small / baseline.step, small * 1e6),
      small <= 2000 * baseline.step);
  row("the same with ten times the units and area", "at most 20 times that",
      fmt::format("{:.1f} times ({:.0f} µs)", large / small, large * 1e6), large <= 20 * small);
}

void measure_fill(int side) {
  std::string rows;
  for (int y = 0; y < side; ++y) rows += std::string(side, '.') + '\n';
  const Battle battle(loaded(parse_scenario(
      R"(<scenario format="1"><terrain id="grass" glyph="."/><map>)" + rows +
      R"(</map><unit-type id="walker"><stats move="4"/></unit-type><unit id="walker" type="walker" team="player" at="0,0"/></scenario>)")));
  const Grid& grid = battle.rules().grid;
  const Cell goal(side / 2, side / 2);
  const Destination goals[] = {{goal, 0}};
  DistanceField field;
  const double ours = seconds_each([&] { field.fill(battle.query(), UnitId(0), goals); }, 0.1);

  TCOD_Map* const map = TCOD_map_new(side, side);
  TCOD_map_clear(map, true, true);
  TCOD_Dijkstra* const dijkstra = TCOD_dijkstra_new(map, 0);  // 0 bans diagonal steps.
  const double theirs = seconds_each([&] { TCOD_dijkstra_compute(dijkstra, goal.x, goal.y); }, 0.1);
  for (int at = 0; at < grid.area(); ++at)
    if (const Cell cell = grid.cell(at);
        std::lround(TCOD_dijkstra_get_distance(dijkstra, cell.x, cell.y)) != field.distance(cell))
      throw std::runtime_error("the two fills differ at " + to_string(cell));
  TCOD_dijkstra_delete(dijkstra);
  TCOD_map_delete(map);
  row(fmt::format("distance fill on an open {0}×{0} map", side),
      "4 times as fast as libtcod's Dijkstra",
      fmt::format("{:.1f} times: {:.1f} µs against {:.1f}", theirs / ours, ours * 1e6,
                  theirs * 1e6),
      theirs >= 4 * ours);
}

void measure_sim(const std::string& program, const std::string& scenario) {
  const auto sim = [&](const char* battles, const char* jobs) {
    return run_child(
        {program, "sim", scenario, "--ai", "enemy=random", "--battles", battles, "--jobs", jobs});
  };
  double one = 1e9, two = 1e9;
  for (int run = 0; run < 3; ++run) {
    const ChildRun alone = sim("200", "1"), together = sim("200", "2");
    if (alone.output != together.output) throw std::runtime_error("--jobs changed the result");
    one = std::min(one, alone.wall_seconds), two = std::min(two, together.wall_seconds);
  }
  row("`sim` on 2 cores", "1.8 times one core",
      fmt::format("{:.2f} times: {:.0f} battles a second against {:.0f}", one / two, 200 / two,
                  200 / one),
      one >= 1.8 * two);
  const double few = sim("20", "2").megabytes, many = sim("1000", "2").megabytes;
  row("`sim`'s memory", "under 50 MB, however many battles",
      fmt::format("{:.1f} MB for 20 battles, {:.1f} MB for 1,000", few, many), many < 50);
}

struct Score {
  int won = 0;
  int lost = 0;
};

/// Each of 100 openings is played twice, with the sides swapped.
Score match(const SharedRules& rules, std::string_view champion, std::string_view rival) {
  const auto play_as = [&](TeamId side) {
    Score score;
    for (int seed = 1; seed <= 100; ++seed) {
      Battle battle = opening(rules, seed);
      while (!battle.over())
        ai::play_phase(
            battle, rules->find<PlayerId>(battle.query().active_team() == side ? champion : rival));
      const Outcome outcome = battle.state().outcome;
      if (outcome != Outcome::draw)
        ++((outcome == Outcome::won) == (side == TeamId(0)) ? score.won : score.lost);
    }
    return score;
  };
  std::future<Score> later = std::async(std::launch::async, play_as, TeamId(1));
  const Score first = play_as(TeamId(0)), second = later.get();
  return {first.won + second.won, first.lost + second.lost};
}

void measure_strength(const SharedRules& rules) {
  const auto told = [](Score score, int among) {
    return fmt::format("{:.1f}%: won {}, lost {}, drew {}", 100.0 * score.won / among, score.won,
                       score.lost, 200 - score.won - score.lost);
  };
  const Score easy = match(rules, "tactician", "random");
  row("`tactician` against `random`", "wins 95% of 200 battles", told(easy, 200), easy.won >= 190);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 4) throw std::runtime_error("usage: speed_table BASELINE GRIDSTEP REGICIDE [ROW…]");
  const std::set<std::string> asked(argv + 4, argv + argc);
  const auto wanted = [&](const char* name) { return asked.empty() || asked.contains(name); };
  const SharedRules rules = loaded(load_scenario(argv[3]));
  fmt::print("| on `regicide.xml` | target | measured | met |\n|---|---|---|---|\n");
  const Baseline baseline =
      wanted("commands") || wanted("phase") ? measure_baseline(argv[1]) : Baseline();
  if (wanted("commands")) measure_commands(rules, argv[1], baseline);
  if (wanted("phase")) measure_phases(rules, baseline);
  if (wanted("fill")) measure_fill(32), measure_fill(256);
  if (wanted("sim")) measure_sim(argv[2], argv[3]);
  if (wanted("strength")) measure_strength(rules);
} catch (const std::exception& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 1;
}

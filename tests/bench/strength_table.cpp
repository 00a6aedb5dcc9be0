// Prints the computer players' table of docs/performance.md, which says how each row is measured.
// Run it from the root of the checkout. `battle SEED` prints one of the generated battles.
//   strength_table RELEASED [generated|released|shipped]…
//   strength_table battle SEED
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <mutex>
#include <regex>
#include <set>

#include "gridstep/ai/players.hpp"
#include "gridstep/ai/solver.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/model/registry.hpp"
#include "gridstep/play/script.hpp"
#include "meters.hpp"
#include "platform/files.hpp"
#include "platform/tasks.hpp"
#include "play/computer/computer_phase.hpp"
#include "small_battle.hpp"

using namespace gridstep;
namespace fs = std::filesystem;

namespace {

void row(std::string_view what, std::string_view target, std::string_view measured, bool met) {
  fmt::print("| {} | {} | {} | {} |\n", what, target, measured, met ? "yes" : "**no**");
  std::fflush(stdout);
}

template <class T>
T need(Result<T> result) {
  if (!result) throw std::runtime_error(to_string(result.diagnostics()));
  return std::move(*result);
}

Battle opened(std::shared_ptr<const Rules> rules, std::optional<std::uint64_t> seed = {}) {
  Battle battle(std::move(rules), seed);
  battle.settle();
  return battle;
}

std::vector<fs::path> scenarios_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
    if (entry.path().extension() == ".xml" && load_scenario(entry.path()))
      files.push_back(entry.path());
  std::ranges::sort(files);
  return files;
}

/// The round in which that kind of player wins for the first team; 0 if it does not.
int winning_round(Battle battle, std::string_view kind) {
  const PlayerId player = battle.rules().find<PlayerId>(kind);
  while (!battle.over())
    ai::play_phase(battle, battle.query().deciding_team() == TeamId(0) ? player : PlayerId());
  return battle.state().outcome == Outcome::won ? battle.state().round : 0;
}

void measure_generated() {
  constexpr int wanted = 300, rounds = 3, budget = 200'000, batch = 20;
  struct Trial {
    bool winnable = false;
    std::array<int, 2> won_in{};
  };
  constexpr std::array<std::string_view, 2> kinds{"tactician", "search"};
  std::vector<Trial> trials;
  while (std::ranges::count(trials, true, &Trial::winnable) < wanted) {
    const std::size_t first = trials.size();
    trials.resize(first + batch);
    parallel_for(batch, worker_count(), [&](int, std::int64_t at) {
      const Battle battle = opened(need(parse_scenario(small_battle(first + at))));
      if (ai::solve(battle, rounds, budget).answer != ai::Solution::Answer::solved) return;
      trials[first + at] = {true,
                            {winning_round(battle, kinds[0]), winning_round(battle, kinds[1])}};
    });
  }
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    int played = 0, won = 0, in_time = 0;
    std::size_t seed = 0;
    std::vector<std::size_t> failures;
    for (; played < wanted; ++seed) {
      if (!trials[seed].winnable) continue;
      const int round = trials[seed].won_in[kind];
      ++played;
      if (round > 0) ++won;
      if (round > 0 && round <= rounds) ++in_time;
      if (round == 0) failures.push_back(seed);
    }
    const int target = kind == 0 ? 90 : 98;
    row(fmt::format("`{}` in {} generated battles that can be won", kinds[kind], wanted),
        fmt::format("wins {}%", target),
        fmt::format("{:.1f}%: won {}, {} of them within three rounds; {} were generated",
                    100.0 * won / wanted, won, in_time, seed),
        won * 100 >= wanted * target);
    fmt::print(stderr, "{} did not win: {}\n", kinds[kind], fmt::join(failures, " "));
  }
}

/// The old program keeps the battle in a save, and plays its side whenever it is handed a phase.
Outcome play_released(const std::string& released, const fs::path& scenario, int seed,
                      const fs::path& folder) {
  const std::string save = folder / fmt::format("{}.save", seed),
                    script = folder / fmt::format("{}.txt", seed);
  fs::remove(save);
  need(write_file(script, ""));
  run_child({released, "run", scenario, "--seed", std::to_string(seed), "--script", script,
             "--save", save});
  for (;;) {
    Battle battle = need(load_game(save)).battle();
    if (battle.over()) return battle.state().outcome;
    Battle ahead = battle;
    std::string lines;
    for (const Command& command : ai::play_phase(ahead)) {
      lines += to_string(battle.query(), command) + '\n';
      battle.apply(command);
    }
    need(write_file(script, lines));
    run_child({released, "run", save, "--script", script, "--save", save});
  }
}

void measure_released(const std::string& released) {
  constexpr int seeds = 25;
  const fs::path matches = "tests/bench/matches",
                 folder = fs::temp_directory_path() / fmt::format("gridstep-matches-{}", getpid());
  fs::create_directories(folder);
  fs::copy_file(matches / "kit.xml", folder / "kit.xml");
  int won = 0, lost = 0, drawn = 0;
  std::vector<std::string> each;
  for (const fs::path& file : scenarios_in(matches)) {
    const int won_before = won, lost_before = lost;
    for (const bool goes_first : {true, false}) {
      std::string text = need(read_file(file));
      if (!goes_first) {
        text = std::regex_replace(text, std::regex(R"("player" control="human")"),
                                  R"("player" control="ai")");
        text = std::regex_replace(text, std::regex(R"("enemy" control="ai")"),
                                  R"("enemy" control="human")");
      }
      need(write_file(folder / "battle.xml", text));
      for (int seed = 1; seed <= seeds; ++seed) {
        const Outcome outcome = play_released(released, folder / "battle.xml", seed, folder);
        ++(outcome == Outcome::draw ? drawn : (outcome == Outcome::won) == goes_first ? won : lost);
      }
    }
    each.push_back(
        fmt::format("{} {}–{}", file.stem().string(), won - won_before, lost - lost_before));
  }
  fs::remove_all(folder);
  row("`tactician` against that of the last release", "wins 65% of those decided",
      fmt::format("{:.1f}%: won {}, lost {}, drew {} ({})", 100.0 * won / (won + lost), won, lost,
                  drawn, fmt::join(each, ", ")),
      won * 100 >= (won + lost) * 65);
}

struct Longest {
  double seconds = 0;
  std::string where;

  void note(double spent, const fs::path& file) {
    if (spent > seconds) *this = {spent, file.lexically_relative("scenarios").string()};
  }
  std::string told() const { return fmt::format("{:.1f} ms, in `{}`", seconds * 1e3, where); }
};

double hint_seconds(const Battle& battle) {
  ComputerPhase adviser(battle.rules().registry->player_that(&PlayerKind::gives_hints));
  const double start = cpu_seconds();
  while (!adviser.think(battle)) continue;
  return cpu_seconds() - start;
}

void measure_shipped() {
  constexpr int most_rounds = 25, hinted_rounds = 4;
  Longest phase, slice, hint;
  for (const fs::path& file : scenarios_in("scenarios")) {
    if (file.stem() == "tests" || file.parent_path().filename() == "rules") continue;
    Battle battle = opened(need(load_scenario(file)));
    ComputerPhase computer(battle.rules().find<PlayerId>("tactician"));
    double longest = 0, total = 0;
    int phases = 0, hinted = 0;
    for (double spent = 0; !battle.over() && battle.state().round <= most_rounds;) {
      if (hinted < std::min<int>(battle.state().round, hinted_rounds) &&
          !battle.state().deploying && battle.query().deciding_team() == battle.rules().first_team)
        hint.note(hint_seconds(battle), file), ++hinted;
      const double start = cpu_seconds();
      const std::optional<Command> command = computer.think(battle);
      slice.note(cpu_seconds() - start, file);
      const bool ended =
          command && battle.apply(*command) && (battle.ended_turn() || battle.over());
      spent += cpu_seconds() - start;
      if (!ended) continue;
      longest = std::max(longest, spent);
      total += std::exchange(spent, 0);
      ++phases;
    }
    phase.note(longest, file);
    fmt::print(stderr, "{}: {} phases, {:.1f} ms on average, {:.1f} at most\n", file.string(),
               phases, total / std::max(phases, 1) * 1e3, longest * 1e3);
  }
  row("the longest `tactician` phase of any shipped battle", "under 50 ms", phase.told(),
      phase.seconds < 0.05);
  row("its longest slice of thought, which a browser's frame waits for", "under 8 ms", slice.told(),
      slice.seconds < 0.008);
  row("the longest wait for a hint", "under 1 s", hint.told(), hint.seconds < 1);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("usage: strength_table RELEASED [ROW…]");
  if (argc == 3 && argv[1] == std::string_view("battle")) {
    fmt::print("{}", small_battle(std::stoull(argv[2])));
    return 0;
  }
  const std::set<std::string> asked(argv + 2, argv + argc);
  const auto wanted = [&](const char* name) { return asked.empty() || asked.contains(name); };
  fmt::print("| computer players | target | measured | met |\n|---|---|---|---|\n");
  if (wanted("generated")) measure_generated();
  if (wanted("released") && fs::exists(argv[1])) measure_released(argv[1]);
  if (wanted("shipped")) measure_shipped();
} catch (const std::exception& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 1;
}

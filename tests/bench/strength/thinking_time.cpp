// How long a phase, a slice of thought and a hint take in the shipped battles.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "gridstep/io/scenario.hpp"
#include "gridstep/model/registry.hpp"
#include "meters.hpp"
#include "play/computer/computer_phase.hpp"
#include "strength/ladder.hpp"

namespace gridstep::ladder {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> scenarios_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
    if (entry.path().extension() == ".xml" && load_scenario(entry.path()))
      files.push_back(entry.path());
  std::ranges::sort(files);
  return files;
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

}  // namespace

void measure_thinking_time() {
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

}  // namespace gridstep::ladder

#include <fmt/format.h>

#include <algorithm>

#include "ai/balance/refusals.hpp"
#include "cli/common.hpp"
#include "cli/long_run.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/ai/solver.hpp"

namespace gridstep::cli {
namespace {

struct SolveOptions {
  std::string file;
  std::int64_t rounds = 0;
  std::int64_t budget = ai::default_solver_budget;
  Option::Seed seed;
  Option::Duration time_limit;
};

int solve(const SolveOptions& options) {
  Result<Game> game = open_game(options.file, options.seed);
  if (!game) return report(game.diagnostics());
  if (std::ranges::count(game->rules().teams, Control::human, &Team::control) == 0)
    return report({{options.file, 0, "there is no human team to solve it for"}});
  const int first_round = game->battle().state().round;
  LongRun run(options.time_limit);
  game->finish();
  if (const Diagnostics faults = game->take_faults(); !faults.empty()) {
    fmt::print("unknown\n");
    return report(faults);
  }
  bool stopped = false;
  const ai::Solution solution =
      ai::solve(game->battle(), static_cast<int>(first_round + options.rounds - 1), options.budget,
                [&](const ai::SolverProgress& progress) {
                  run.show(fmt::format("steps; looking for a win by round {}", progress.round),
                           progress.spent, options.budget);
                  stopped = run.must_stop();
                  return !stopped;
                });
  run.clear();

  using Answer = ai::Solution::Answer;
  const std::string partial = stopped ? fmt::format("partial ({})", LongRun::why_stopped()) : "";
  if (solution.answer == Answer::solved) {
    fmt::print("# Wins in round {}. {}\n", solution.round,
               solution.ruled_out >= solution.round - 1 ? "No script wins sooner."
                                                        : "A sooner win was not ruled out.");
    if (stopped) fmt::print("# {}\n", partial);
    for (const std::string& line : solution.script) fmt::print("{}\n", line);
    Diagnostics warnings = solution.faults;
    for (Diagnostic& fault : warnings) fault.warning = true;
    report(warnings);
    return succeeded;
  }
  fmt::print("{}\n", solution.answer == Answer::impossible ? "impossible" : "unknown");
  if (stopped) fmt::print("{}\n", partial);
  std::fflush(stdout);
  fmt::print(stderr, "Searched {} positions.\n", solution.positions);
  if (solution.answer == Answer::unknown && solution.ruled_out >= first_round)
    fmt::print(stderr, "No script wins by round {}.\n", solution.ruled_out);
  if (stopped || !solution.faults.empty()) return report(solution.faults);
  return report(ai::find_refusing_faults(game->battle()));
}

}  // namespace

Subcommand solve_command() {
  const auto options = std::make_shared<SolveOptions>();
  return {
      "solve",
      "Find a script that wins in the fewest rounds",
      {{"FILE", &options->file, "A scenario or a save", true},
       {"--rounds", Option::Count{&options->rounds, 1, 1'000'000}, "The most rounds to take", true},
       {"--seed", &options->seed, "In place of the scenario's"},
       {"--budget", Option::Count{&options->budget, 1, 4'000'000'000},
        "The effort to spend; 40000000 by default"},
       time_limit_option(&options->time_limit)},
      [options] { return solve(*options); }};
}

}  // namespace gridstep::cli

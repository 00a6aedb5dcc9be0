#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"

namespace gridstep::cli {
namespace {

struct RunOptions {
  std::string file;
  std::string script;
  Option::Seed seed;
  bool events = false;
  bool trace = false;
};

int run(const RunOptions& options) {
  Result<Game> game = open_game(options.file, options.seed);
  if (!game) return report(game.diagnostics());
  game->trace_steps(options.trace);
  if (options.events || options.trace)
    game->subscribe_all([&](const Event& event) {
      if (options.events || event.as<events::StepRan>() != nullptr)
        fmt::print("{}\n", describe(game->rules(), game->battle().state(), event));
    });
  if (const Status status = run_script_file(*game, options.script); !status)
    return report(status.diagnostics());
  const State& state = game->battle().state();
  fmt::print("outcome={} round={} hash={}\n", word(state.outcome), state.round,
             hash_digits(game->battle().hash()));
  return succeeded;
}

}  // namespace

Subcommand run_command() {
  const auto options = std::make_shared<RunOptions>();
  return {"run",
          "Play a script without a window",
          {{"FILE", &options->file, "A scenario or a save", true},
           {"--script", &options->script, "A file of commands, or - for standard input"},
           {"--seed", &options->seed, "In place of the scenario's"},
           {"--events", &options->events, "Print each event"},
           {"--trace", &options->trace, "Print each step as it runs"}},
          [options] { return run(*options); }};
}

}  // namespace gridstep::cli

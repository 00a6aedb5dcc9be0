#include <fmt/format.h>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/io/save.hpp"
#include "io/save/checksum.hpp"

namespace gridstep::cli {
namespace {

struct RunOptions {
  std::string file;
  std::string script;
  std::string save;
  Option::Seed seed;
  bool events = false;
  bool trace = false;
};

/// A slip in the order of the arguments must not cost an author their scenario or script.
bool is_authors_file(const RunOptions& options) {
  std::error_code missing;
  const std::string root = root_name(options.save);
  return (!root.empty() && root != "save") ||
         std::filesystem::equivalent(options.save, options.script, missing);
}

int run(const RunOptions& options) {
  if (!options.save.empty() && is_authors_file(options))
    return report(
        {{options.save, 0, "this file is not a saved battle, so --save will not replace it"}});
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
  if (!options.save.empty())
    if (const Status saved = save_game(*game, options.save); !saved)
      return report(saved.diagnostics());
  print_outcome(game->battle());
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
           {"--save", &options->save, "Where to save the game once the script has run"},
           {"--events", &options->events, "Print each event"},
           {"--trace", &options->trace, "Print each step as it runs"}},
          [options] { return run(*options); }};
}

}  // namespace gridstep::cli

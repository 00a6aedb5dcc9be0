#include "tools/soak.hpp"

#include <fmt/core.h>

#include "cli/common.hpp"
#include "cli/long_run.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/io/scenario.hpp"

namespace gridstep::cli {
namespace {

struct SoakOptions {
  std::string file;
  std::int64_t commands = 10'000;
  std::int64_t save_every = 1;
  Option::Seed seed;
  Option::Duration time_limit;
};

int run_soak(const SoakOptions& options) {
  const LoadedRules rules = load_scenario(options.file);
  if (!rules) return report(rules.diagnostics());
  const std::uint64_t seed = options.seed.value_or(1);
  LongRun run(options.time_limit);
  bool stopped = false;
  const auto keep_going = [&](const SoakReport& so_far) {
    run.show(fmt::format("{}: {}", options.file,
                         so_far.faults.empty() ? fmt::format("battle {}", so_far.battles + 1)
                                               : "shortening a script that fails"),
             so_far.commands, options.commands);
    stopped = run.must_stop();
    return !stopped;
  };
  SoakReport found = soak(*rules, options.commands, seed, options.save_every, keep_going);
  run.clear();
  const std::string partial = stopped ? fmt::format("; partial: {}", LongRun::why_stopped()) : "";
  if (found.faults.empty()) {
    fmt::print("{} commands in {} battle{}, and nothing wrong{}\n", found.commands, found.battles,
               found.battles == 1 ? "" : "s", partial);
    return succeeded;
  }
  for (Diagnostic& fault : found.faults)
    if (fault.file.empty()) fault.file = options.file;
  report(found.faults);
  fmt::print("<test name=\"found by soak with seed {}{}\">\n", seed, partial);
  for (const std::string& line : found.script) fmt::print("  {}\n", line);
  fmt::print("</test>\n");
  return failed;
}

}  // namespace

Subcommand soak_command() {
  constexpr std::int64_t most_commands = 1'000'000'000'000;
  const auto options = std::make_shared<SoakOptions>();
  return {"soak",
          "Play random legal commands, and check every invariant",
          {{"FILE", &options->file, "A scenario", true},
           {"--commands", Option::Count{&options->commands, 1, most_commands},
            "How many to play; 10000 by default"},
           {"--save-every", Option::Count{&options->save_every, 1, most_commands},
            "Save and load only after every so many commands, which is faster"},
           {"--seed", &options->seed, "Chooses the commands; 1 by default"},
           time_limit_option(&options->time_limit)},
          [options] { return run_soak(*options); }};
}

}  // namespace gridstep::cli

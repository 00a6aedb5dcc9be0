#include <fmt/format.h>

#include <ctime>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "gridstep/io/scenario.hpp"
#include "play/computer/random_play.hpp"

namespace gridstep::cli {
namespace {

struct BenchOptions {
  std::string file;
  bool json = false;
};

/// Runs `work` in growing batches for so long, and gives its runs a second. Processor time is
/// used, so that other programs do not count against it.
double rate_of(double seconds, auto&& work) {
  const std::clock_t start = std::clock();
  double spent = 0;
  std::int64_t runs = 0;
  for (std::int64_t batch = 1; spent < seconds; batch = runs / 8 + 1) {
    for (std::int64_t run = 0; run < batch; ++run) work();
    runs += batch;
    spent = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  }
  return static_cast<double>(runs) / spent;
}

int bench(const BenchOptions& options) {
  const LoadedRules rules = load_scenario(options.file);
  if (!rules) return report(rules.diagnostics());
  RandomPlay play(*rules);
  if (play.battle().over())
    return report({{options.file, 0, "the battle is over before its first command"}});
  double listed = 0, commands = 0;
  const double command_rate =
      rate_of(1.5, [&] { listed += static_cast<double>(play.step()), ++commands; });
  Battle copy = play.battle();
  const double copy_rate = rate_of(0.3, [&] { copy = play.battle(); });
  if (options.json)
    fmt::print(
        "{{\"commands_per_second\": {:.0f}, \"copies_per_second\": {:.0f}, "
        "\"mean_legal_commands\": {:.1f}}}\n",
        command_rate, copy_rate, listed / commands);
  else
    fmt::print(
        "{:.0f} commands a second\n{:.0f} copies a second\n{:.1f} legal commands on average\n",
        command_rate, copy_rate, listed / commands);
  return succeeded;
}

}  // namespace

Subcommand bench_command() {
  const auto options = std::make_shared<BenchOptions>();
  return {"bench",
          "Time random legal play on one thread",
          {{"FILE", &options->file, "A scenario", true}, {"--json", &options->json, "Print JSON"}},
          [options] { return bench(*options); }};
}

}  // namespace gridstep::cli

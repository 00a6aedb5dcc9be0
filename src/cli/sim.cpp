#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "ai/balance/refusals.hpp"
#include "cli/balance/run.hpp"
#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "core/text.hpp"
#include "gridstep/ai/players.hpp"
#include "gridstep/io/scenario.hpp"
#include "model/vocabulary.hpp"
#include "platform/files.hpp"

namespace gridstep::cli {
namespace {

struct SimOptions {
  std::string file;
  std::vector<std::string> runs;
  std::int64_t battles = 0;
  Option::Seed seed;
  std::int64_t jobs = std::max(1U, std::thread::hardware_concurrency());
  std::vector<std::string> players;
  bool json = false;
  bool merge = false;
  std::string page;
};

int misuse(const Diagnostics& diagnostics) { return report(diagnostics), misused; }

Result<Table<TeamId, PlayerId>> read_players(const Rules& rules,
                                             const std::vector<std::string>& given) {
  Table<TeamId, PlayerId> players;
  players.resize(rules.teams.size());
  for (const std::string& pair : given) {
    const std::vector<std::string_view> names = split(pair, '=');
    if (names.size() != 2) return failure(fmt::format("--ai takes TEAM=KIND, not '{}'", pair));
    const auto team = rules.find<TeamId>(names[0]);
    const Result<PlayerId> kind = ai::find_player(rules, names[1]);
    if (!team) return failure(unknown_name(rules, IdKind::team, names[0]));
    if (!kind) return kind.diagnostics();
    if (rules.teams[team].control == Control::none)
      return failure(fmt::format("team '{}' has no phase to play", rules.name(team)));
    if (players[team] && players[team] != *kind)
      return failure(fmt::format("--ai gives team '{}' two players", rules.name(team)));
    players[team] = *kind;
  }
  return players;
}

ai::Tally play(const ai::Batch& batch, int jobs) {
  if (isatty(STDERR_FILENO) == 0) return play_batch(batch, jobs);
  ai::Tally tally = play_batch(batch, jobs, [&](std::int64_t over) {
    constexpr int width = 40;
    fmt::print(stderr, "\r[{:{}}] {}/{}", std::string(over * width / batch.seeds.count, '#'), width,
               over, batch.seeds.count);
    return true;
  });
  fmt::print(stderr, "\r\x1b[K");
  return tally;
}

Result<BalanceRun> merge(const std::shared_ptr<const Rules>& rules,
                         const std::vector<std::string>& files) {
  BalanceRun all{rules, {}, {}};
  for (const std::string& file : files) {
    Result<BalanceRun> run = read_run(file, rules);
    if (!run) return run;
    if (!all.players.empty() && all.players != run->players)
      return Diagnostic{file, 0, "this run had other --ai players than those before it"};
    if (all.tally.shares_a_seed(run->tally))
      return Diagnostic{file, 0,
                        "this run shares seeds with one before it, so battles would count twice"};
    all.players = run->players;
    all.tally.add(run->tally);
  }
  return all;
}

int publish(const BalanceRun& run, const SimOptions& options) {
  fmt::print("{}", options.json ? to_json(run) : to_text(run));
  std::fflush(stdout);
  for (const auto& entry : run.tally.faults) fmt::print(stderr, "{}\n", entry.first);
  if (!options.page.empty())
    if (const Status status = write_file(options.page, to_html(run)); !status)
      return report(status.diagnostics());
  return run.tally.faults.empty() ? succeeded : failed;
}

int sim(const SimOptions& options) {
  if (options.merge == options.runs.empty())
    return misuse({failure("--merge goes with the files of earlier runs, and they with it")});
  if (options.merge && (options.battles > 0 || options.seed || !options.players.empty()))
    return misuse({failure("--merge plays nothing, so it takes no --battles, --seed or --ai")});
  if (!options.merge && options.battles == 0) return misuse({failure("--battles is required")});
  std::error_code absent;
  if (std::filesystem::equivalent(options.file, options.page, absent))
    return misuse({failure("--report would write over the scenario")});

  const LoadedRules rules = load_scenario(options.file);
  if (!rules) return report(rules.diagnostics());
  if (options.merge) {
    const Result<BalanceRun> run = merge(*rules, options.runs);
    return run ? publish(*run, options) : report(run.diagnostics());
  }
  const auto players = read_players(**rules, options.players);
  if (!players) return misuse(players.diagnostics());
  report(ai::find_refusing_faults(Battle(*rules, options.seed)));
  const ai::Batch batch{*rules, {options.seed.value_or((*rules)->seed), options.battles}, *players};
  return publish({*rules, *players, play(batch, static_cast<int>(options.jobs))}, options);
}

}  // namespace

Subcommand sim_command() {
  const auto options = std::make_shared<SimOptions>();
  return {
      "sim",
      "Have the computer play many battles, and report on their balance",
      {{"FILE", &options->file, "A scenario", true},
       {"RUNS", &options->runs, "For --merge: files that --json wrote"},
       {"--battles", Option::Count{&options->battles, 1, 1'000'000'000'000}, "How many to play"},
       {"--seed", &options->seed, "Of the first battle; the scenario's by default"},
       {"--jobs", Option::Count{&options->jobs, 1, 1024}, "Threads; one for each core by default"},
       {"--ai", &options->players, "TEAM=KIND: one kind of player for all of a team's units"},
       {"--json", &options->json, "Print JSON"},
       {"--report", &options->page, "Write an HTML page with charts and heat maps"},
       {"--merge", &options->merge, "Add up earlier runs, in place of playing"}},
      [options] { return sim(*options); }};
}

}  // namespace gridstep::cli

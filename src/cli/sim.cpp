#include <fmt/format.h>

#include <algorithm>

#include "ai/balance/refusals.hpp"
#include "cli/balance/request.hpp"
#include "cli/common.hpp"
#include "cli/long_run.hpp"
#include "cli/subcommands.hpp"
#include "io/campaign/playthrough.hpp"
#include "platform/output.hpp"
#include "platform/tasks.hpp"

namespace gridstep::cli {
namespace {

struct SimOptions {
  std::string file;
  std::vector<std::string> runs;
  std::int64_t battles = 0;
  Option::Seed seed;
  std::int64_t jobs = worker_count();
  std::vector<std::string> players;
  std::vector<std::string> measures;
  std::vector<std::string> settings;
  Option::Level difficulty;
  Option::Duration time_limit;
  bool json = false;
  bool merge = false;
  std::string page;
};

constexpr OutputKind balance_report{"a balance report", [](std::string_view old) {
                                      return old.starts_with("<!DOCTYPE html>") &&
                                             old.find(": balance</title><style>") !=
                                                 std::string_view::npos;
                                    }};

int misuse(const Diagnostics& diagnostics) {
  report(diagnostics);
  return misused;
}

Status check_options(const SimOptions& options) {
  if (options.merge == options.runs.empty())
    return failure("--merge goes with the files of earlier runs, and they with it");
  const bool plays = options.battles > 0 || options.seed || options.difficulty ||
                     options.time_limit || !options.players.empty() || !options.measures.empty() ||
                     !options.settings.empty();
  if (options.merge && plays)
    return failure(
        "--merge plays nothing, so it takes no --battles, --seed, --ai, --difficulty, "
        "--measure, --set or --time-limit");
  if (!options.merge && options.battles == 0) return failure("--battles is required");
  return Done{};
}

CampaignTally play_point(const BalanceRun& run, const CampaignBatch& batch, int jobs,
                         const std::function<bool(std::int64_t)>& progress) {
  if (!run.is_scenario) return play_campaigns(batch, jobs, progress);
  CampaignTally tally;
  ai::Tally& battles = tally.stages[0].battles;
  battles = ai::play_batch(batch.for_battle(batch.campaign->stages.front().rules), jobs, progress);
  tally.runs.seeds = std::exchange(battles.seeds, {});
  tally.runs.runaway = battles.runaway;
  return tally;
}

/// Fills in each point. It fails if the rules run away, or if it is stopped with nothing to show.
Status play(BalanceRun& run, const SimOptions& options) {
  LongRun watch(options.time_limit);
  run.difficulty = options.difficulty.value_or(Difficulty::normal);
  const Campaign& campaign = *run.campaign;
  for (const Campaign::Stage& stage : campaign.stages)
    if (stage.rules && !watch.must_stop())
      report(ai::find_refusing_faults(Battle(stage.rules, options.seed)));
  const auto first_battle = std::ranges::find_if(
      campaign.stages, [](const Campaign::Stage& stage) { return stage.rules != nullptr; });
  const ai::SeedRange seeds{options.seed.value_or(first_battle->rules->seed), options.battles};
  std::int64_t done = 0;
  for (SweepPoint& point : run.points) {
    if (watch.must_stop()) break;
    const CampaignBatch batch{.campaign = point.settings.empty()
                                              ? run.campaign
                                              : *with_settings(campaign, point.settings),
                              .seeds = seeds,
                              .players = run.players,
                              .measures = run.measures,
                              .difficulty = run.difficulty};
    const std::string what = campaign.name + ' ' + describe_settings(point);
    point.tally = play_point(run, batch, static_cast<int>(options.jobs), [&](std::int64_t over) {
      watch.show(what, done + over, options.battles * std::ssize(run.points));
      return !watch.must_stop();
    });
    if (!point.tally.runs.runaway.empty())
      return failure("stopped, as the rules keep running away: " + point.tally.runs.runaway);
    done += point.tally.count();
  }
  if (done < options.battles * std::ssize(run.points)) run.partial = LongRun::why_stopped();
  std::erase_if(run.points, [](const SweepPoint& point) { return point.tally.count() == 0; });
  if (run.points.empty())
    return failure(fmt::format("partial ({}): no battle was finished", run.partial));
  return Done{};
}

bool sweep_the_same_names(const SweepPoint& a, const SweepPoint& b) {
  return std::ranges::equal(a.settings, b.settings, {}, &ai::RuleSetting::name,
                            &ai::RuleSetting::name);
}

Status merge(BalanceRun& all, const std::vector<std::string>& files) {
  const BalanceRun blank = all;
  for (const std::string& file : files) {
    const Result<BalanceRun> run = read_run(file, blank);
    if (!run) return run.diagnostics();
    const auto unlike = [&](std::string_view option) {
      return Diagnostic{file, 0, fmt::format("this run had other {} than those before it", option)};
    };
    if (!all.points.empty() && all.players != run->players) return unlike("--ai players");
    if (!all.points.empty() && all.measures != run->measures) return unlike("--measure options");
    if (!all.points.empty() && all.difficulty != run->difficulty)
      return unlike("--difficulty settings");
    all.players = run->players;
    all.difficulty = run->difficulty;
    all.measures = run->measures;
    for (const SweepPoint& point : run->points) {
      if (!all.points.empty() && !sweep_the_same_names(all.points.front(), point))
        return unlike("--set names");
      auto same = std::ranges::lower_bound(all.points, point.settings, {}, &SweepPoint::settings);
      if (same == all.points.end() || same->settings != point.settings)
        same = all.points.insert(same, {point.settings, {}});
      if (same->tally.runs.shares_a_seed(point.tally.runs))
        return Diagnostic{file, 0,
                          "this run shares seeds with one before it, so battles would count twice"};
      same->tally.add(point.tally);
    }
  }
  return Done{};
}

int publish(const BalanceRun& run, const SimOptions& options) {
  fmt::print("{}", options.json ? to_json(run) : to_text(run));
  std::fflush(stdout);
  ai::Tally all;
  for (const SweepPoint& point : run.points)
    for (const auto& entry : point.tally.stages) all.add({.faults = entry.second.battles.faults});
  for (const auto& entry : all.faults) fmt::print(stderr, "{}\n", entry.first);
  if (!options.page.empty())
    if (const Status status = write_file(options.page, to_html(run)); !status)
      return report(status.diagnostics());
  return all.faults.empty() ? succeeded : failed;
}

int sim(const SimOptions& options) {
  if (const Status status = check_options(options); !status) return misuse(status.diagnostics());
  std::error_code absent;
  if (std::filesystem::equivalent(options.file, options.page, absent))
    return misuse({failure("--report would write over the scenario")});
  Result<BalanceRun> run = open_run(options.file);
  if (!run) return report(run.diagnostics());
  if (!options.page.empty()) {
    std::vector<std::filesystem::path> inputs = files_of(*run->campaign);
    inputs.insert(inputs.end(), options.runs.begin(), options.runs.end());
    if (const Status status = claim_output(options.page, balance_report, inputs); !status)
      return report(status.diagnostics());
  }
  if (!options.merge)
    for (const Status& status :
         {read_players(options.players, *run), read_measures(options.measures, *run),
          read_sweep(options.settings, *run)})
      if (!status) return misuse(status.diagnostics());
  const Status status = options.merge ? merge(*run, options.runs) : play(*run, options);
  return status ? publish(*run, options) : report(status.diagnostics());
}

}  // namespace

Subcommand sim_command() {
  const auto options = std::make_shared<SimOptions>();
  return {
      "sim",
      "Have the computer play many battles, and report on their balance",
      {{"FILE", &options->file, "A scenario or a campaign", true},
       {"RUNS", &options->runs, "For --merge: files that --json wrote"},
       {"--battles", Option::Count{&options->battles, 1, 1'000'000'000'000},
        "How many to play; of a campaign, how many runs"},
       {"--seed", &options->seed, "Of the first battle; the scenario's by default"},
       {"--jobs", Option::Count{&options->jobs, 1, 1024}, "Threads; one for each core by default"},
       {"--ai", &options->players, "TEAM=KIND: one kind of player for all of a team's units"},
       {"--difficulty", &options->difficulty,
        "easy, normal or hard, for the sides that have no human team"},
       {"--measure", &options->measures, "NAME=EXPR: report an expression as each battle ends"},
       {"--set", &options->settings,
        "NAME=V1,V2,…: play with each value of a var, or of a stat as TYPE.STAT"},
       time_limit_option(&options->time_limit),
       {"--json", &options->json, "Print JSON"},
       {"--report", &options->page, "Write an HTML page with charts and heat maps"},
       {"--merge", &options->merge, "Add up earlier runs, in place of playing"}},
      [options] { return sim(*options); }};
}

}  // namespace gridstep::cli

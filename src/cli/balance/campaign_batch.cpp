#include "cli/balance/campaign_batch.hpp"

#include <algorithm>
#include <optional>

#include "ai/balance/battle_counter.hpp"
#include "gridstep/io/campaign.hpp"
#include "play/trial/hashing.hpp"

namespace gridstep::cli {
namespace {

/// Branches can run in a circle, so a run ends where it is after so many battles.
constexpr int most_battles = 200;

void count_carried(const Progress& progress, std::map<std::string, ai::Spread>& carried) {
  for (const auto& [name, value] : progress.vars) carried[name].add(value);
  for (const auto& [stat, value] : progress.team_stats) carried["team." + stat].add(value);
  if (progress.store)
    carried["items in store"].add(static_cast<std::int32_t>(progress.store->size()));
  for (const auto& [unit, veteran] : progress.units) {
    carried[unit + " fallen"].add(veteran.fallen ? 1 : 0);
    if (veteran.fallen) continue;
    if (veteran.items)
      carried[unit + " items"].add(static_cast<std::int32_t>(veteran.items->size()));
    for (const auto& [stat, value] : veteran.stats) carried[(unit + '.').append(stat)].add(value);
  }
}

/// If it is stopped, it holds no stages.
CampaignTally play_run(const CampaignBatch& batch, std::uint64_t seed, std::atomic<bool>& stop) {
  CampaignTally run{.runs = {.without_chance = 1}};
  Journey journey = begin_journey(batch.campaign);
  for (int fought = 0;; ++fought) {
    const Campaign::Stage& stage = journey.stage();
    StageTally& here = run.stages[&stage - batch.campaign->stages.data()];
    ++here.reached;
    count_carried(journey.progress, here.carried);
    std::optional<Journey> next;
    const std::uint64_t stage_seed = fought == 0 ? seed : mixed(seed, fought);
    if (stage.is_choice() && fought < most_battles) {
      const int option = Dice{stage_seed}.below(static_cast<int>(stage.options.size()));
      next = journey_after(journey, stage.options[option]);
      if (stage.options.size() > 1) run.runs.without_chance = 0;
    } else if (stage.rules && fought < most_battles) {
      Result<Battle> opened = open_battle(journey, stage_seed);
      if (!opened) {
        stop = true;
        return {.runs = {.runaway = to_string(opened.diagnostics())}};
      }
      Battle& battle = *opened;
      ai::Tally tally = ai::BattleCounter(batch.for_battle(stage.rules)).play(battle, stop);
      if (tally.battles() == 0) return {.runs = tally};
      // Earlier luck is carried into a battle, even one that has no dice.
      run.runs.without_chance = tally.without_chance =
          std::min(run.runs.without_chance, tally.without_chance);
      here.battles.add(tally);
      Result<std::optional<Journey>> after = journey_after(journey, battle);
      if (after) next = std::move(*after);
      if (!after) ++here.battles.faults[to_string(after.diagnostics())];
    }
    if (!next) {
      ++here.ended;
      return run;
    }
    journey = std::move(*next);
  }
}

}  // namespace

ai::Batch CampaignBatch::for_battle(const std::shared_ptr<const Rules>& rules) const {
  ai::Batch one{.rules = rules, .seeds = seeds, .measures = measures, .difficulty = difficulty};
  one.players.resize(rules->teams.size());
  for (const auto& [team, kind] : players)
    if (const auto id = rules->find<TeamId>(team)) one.players[id] = rules->find<PlayerId>(kind);
  return one;
}

void StageTally::add(const StageTally& other) {
  battles.add(other.battles);
  reached += other.reached;
  ended += other.ended;
  for (const auto& [name, spread] : other.carried) carried[name].add(spread);
}

std::int64_t CampaignTally::count() const {
  std::int64_t all = 0;
  for (const ai::SeedRange range : runs.seeds) all += range.count;
  return all;
}

void CampaignTally::add(const CampaignTally& other) {
  runs.add(other.runs);
  for (const auto& [place, stage] : other.stages) stages[place].add(stage);
}

CampaignTally play_campaigns(const CampaignBatch& batch, int jobs,
                             const std::function<bool(std::int64_t)>& progress) {
  jobs = static_cast<int>(std::clamp<std::int64_t>(batch.seeds.count, 1, std::max(jobs, 1)));
  std::vector<CampaignTally> sums(jobs);
  CampaignTally all;
  all.runs.seeds = ai::for_each_seed(batch.seeds, jobs, progress,
                                     [&](int worker, std::uint64_t seed, std::atomic<bool>& stop) {
                                       const CampaignTally run = play_run(batch, seed, stop);
                                       sums[worker].add(run);
                                       return !run.stages.empty();
                                     });
  for (const CampaignTally& sum : sums) all.add(sum);
  return all;
}

}  // namespace gridstep::cli

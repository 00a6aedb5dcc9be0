#include "ai/candidates/blocks.hpp"

#include <algorithm>

namespace gridstep::ai {
namespace {

constexpr std::size_t most_runners = 8, most_cells = 3;
/// It must outweigh any blow that does not kill the runner.
constexpr Value block_worth = 2 * life;

}  // namespace

Sliced<Blocks> find_blocks(Appraiser& appraiser, const Battle& battle) {
  const Query query = battle.query();
  const Utility& utility = appraiser.utility();
  Blocks blocks;
  if (battle.over() || query.question()) co_return blocks;
  std::vector<UnitId> runners = battle.state().on_board;
  std::erase_if(runners, [&](UnitId id) {
    return utility.weight_of(query, id) >= 0 || !utility.goals().place_decides_for(id);
  });
  runners.resize(std::min(runners.size(), most_runners));
  Trial trial(battle, appraiser.meter());
  std::vector<Destination> reach;
  for (const UnitId runner : runners) {
    // The team's own units are yet to move, and may be on such a cell already.
    trial.load(battle);
    for (const UnitId id : battle.state().on_board)
      if (query.unit(id).team == appraiser.team() && query.base_stat(id, stats::move) > 0)
        trial.edit().kill(id);
    trial.query().destinations(runner, query.stat(runner, stats::move), reach);
    std::vector<Cell> cells;
    for (const Destination& each : reach) {
      trial.edit().place(runner, each.cell);
      if (utility.goals().meets_hostile_part(trial.query())) cells.push_back(each.cell);
      appraiser.meter().spend_ticks(2);
      co_yield appraiser.meter().lap();
    }
    if (cells.size() > most_cells) continue;
    for (const Cell cell : cells) blocks.emplace_back(cell, block_worth / std::ssize(cells));
  }
  co_return blocks;
}

}  // namespace gridstep::ai

#include "ai/search/guess.hpp"

#include <algorithm>

#include "ai/evaluation/places.hpp"
#include "play/trial/hashing.hpp"
#include "sim/battle_editor.hpp"

namespace gridstep::ai {
namespace {

/// After so many rounds a unit could be anywhere.
constexpr int rounds_remembered = 2;
constexpr int most_guessed = 8, widest_guess = 6, lots_per_step = 4;

/// The lots go by the position and not by any dice, so that a battle repeats.
Cell hiding_place(const Query& battle, const Sighting& seen, const std::vector<bool>& watched) {
  const Grid& grid = battle.rules().grid;
  const Extent size = battle.rules().unit_types[seen.type].size;
  const std::uint64_t seed = mixed(mixed(0, seen.round), Entity(seen.cell).code);
  Cell best = nowhere;
  std::uint64_t best_rank = 0;
  grid.for_each_near(seen.cell, widest_guess, [&](Cell anchor) {
    const Footprint stand(anchor, size);
    const auto could_hide = [&](Cell cell) {
      return !watched[grid.index(cell)] && !battle.unit_at(cell) &&
             !battle.blocks(cell, Terrain::walk | Terrain::move);
    };
    if (!grid.contains_all(stand)) return;
    for (const Cell cell : stand)
      if (!could_hide(cell)) return;
    const std::uint64_t rank = grid.distance(seen.cell, anchor) * lots_per_step +
                               mixed(seed, grid.index(anchor)) % (2 * lots_per_step);
    if (best == nowhere || rank < best_rank) best = anchor, best_rank = rank;
  });
  return best;
}

}  // namespace

std::optional<Battle> guess_hidden(const Battle& known) {
  const Query query = known.query();
  const State& state = known.state();
  std::optional<Battle> guess;
  if (!is_in_fog(query) || state.question || state.deploying) return guess;
  std::vector<bool> watched;
  int count = 0;
  for (std::size_t at = 0; at < state.sightings.size() && count < most_guessed; ++at) {
    const Sighting& seen = state.sightings[at];
    if (seen.gone || !seen.type || state.round - seen.round > rounds_remembered ||
        query.unit(seen.unit).away != Away::unseen || !known.rules().teams[seen.team].side ||
        (at + 1) * known.rules().stats.size() > state.sighted_stats.size())
      continue;
    if (!guess) guess = known, watched = query.watched_cells(query.deciding_team());
    const Cell cell = hiding_place(guess->query(), seen, watched);
    if (cell == nowhere) continue;
    BattleEditor(*guess).recall(at, cell);
    ++count;
  }
  return guess;
}

}  // namespace gridstep::ai

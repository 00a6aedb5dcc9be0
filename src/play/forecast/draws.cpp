// The cards that may be drawn from face-down piles.
#include <algorithm>
#include <limits>
#include <map>
#include <utility>
#include <vector>

#include "play/forecast/fates.hpp"

namespace gridstep {
namespace {

/// What is drawn to one place, edge by edge.
struct DrawTally {
  std::vector<int> counts;
  std::map<ItemTypeId, std::vector<bool>> types;
};

/// The least and the most that the counts along a way add up to.
std::pair<int, int> range_of_sums(const OutcomeGraph& outcomes, const std::vector<int>& counts) {
  using Sums = std::pair<int, int>;
  constexpr Sums unreached{std::numeric_limits<int>::max(), 0};
  const auto widen = [](Sums& sums, Sums by, int more) {
    sums = {std::min(sums.first, by.first + more), std::max(sums.second, by.second + more)};
  };
  std::vector<Sums> at(outcomes.nodes, unreached);
  at[0] = {0, 0};
  for (std::size_t edge = 0; edge < outcomes.edges.size(); ++edge)
    widen(at[outcomes.edges[edge].to], at[outcomes.edges[edge].from], counts[edge]);
  Sums all = unreached;
  for (const CommandOutcome& outcome : outcomes.all)
    if (outcome.verdict) widen(all, at[outcome.node], 0);
  return all;
}

}  // namespace

const events::ItemMoved* as_draw(const Rules& rules, const Event& event) {
  const auto* moved = event.as<events::ItemMoved>();
  const bool is_drawn =
      moved != nullptr && moved->from_pile && rules.piles[moved->from_pile].face_down;
  return is_drawn ? moved : nullptr;
}

std::vector<CardDraw> draws_of(const Rules& rules, const OutcomeGraph& outcomes) {
  const std::size_t edges = outcomes.edges.size();
  std::map<std::pair<Entity, PileId>, DrawTally> tallies;
  for (std::size_t edge = 0; edge < edges; ++edge)
    for (const Event& event : outcomes.edges[edge].events) {
      const events::ItemMoved* const drawn = as_draw(rules, event);
      if (drawn == nullptr) continue;
      DrawTally& tally = tallies[{drawn->to, drawn->to_pile}];
      tally.counts.resize(edges);
      ++tally.counts[edge];
      if (drawn->type != rules.unknown_item)
        tally.types.try_emplace(drawn->type, edges).first->second[edge] = true;
    }

  std::vector<CardDraw> draws;
  for (const auto& [place, tally] : tallies) {
    const auto [least, most] = range_of_sums(outcomes, tally.counts);
    if (most == 0) continue;
    CardDraw draw{.holder = place.first, .pile = place.second, .least = least, .most = most};
    for (const auto& [type, marked] : tally.types)
      if (const double odds = outcomes.odds_of_passing(marked); odds > 0)
        draw.cards.push_back({type, odds});
    draws.push_back(std::move(draw));
  }
  return draws;
}

}  // namespace gridstep

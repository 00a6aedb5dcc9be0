#include "ai/candidates/danger.hpp"

#include <algorithm>

#include "gridstep/model/registry.hpp"

namespace gridstep::ai {
namespace {

constexpr std::size_t most_enemies = 8;
/// They may have better things to strike.
constexpr int percent_that_comes = 60;

}  // namespace

Danger::Danger(Appraiser& appraiser, const Battle& battle, UnitId unit, int moves)
    : appraiser_(appraiser), battle_(battle), unit_(unit), placed_(battle, appraiser.meter()) {
  const Query query = battle.query();
  std::vector<UnitId> enemies;
  for (const UnitId other : battle.state().on_board) {
    if (!query.enemies(unit, other) ||
        battle.rules().registry->players()[query.unit(other).ai].never_acts)
      continue;
    const std::int64_t gap = query.distance(unit, other) - moves;
    if (gap - query.stat(other, stats::move) <= appraiser.blows().longest_range(query, other))
      enemies.push_back(other);
  }
  std::ranges::stable_sort(enemies, {}, [&](UnitId other) { return query.distance(unit, other); });
  enemies.resize(std::min(enemies.size(), most_enemies));
  for (const UnitId enemy : enemies) {
    std::vector<ThreatEstimate::Attack> attacks;
    // One that only pushes or curses is a threat too, which a play-out will put a figure on.
    for (const Blow& blow : appraiser.blows().between(battle, enemy, unit))
      attacks.push_back(
          {blow.use.ability, blow.use.item, blow.range, std::max(blow.harm, Blow::parts_of_hp)});
    if (!attacks.empty())
      threats_.emplace_back(query, enemy, unit, query.stat(enemy, stats::move), std::move(attacks));
  }
  appraiser.meter().spend_ticks(ticks_per_effort * std::ssize(threats_));
}

/// The blow that an enemy would choose, were the unit on such ground.
const Blow* Danger::blow_on(Cell cell, UnitId enemy) {
  const Query query = placed_.query();
  const auto [known, is_new] = blows_.try_emplace({battle_.query().tile(cell).terrain, enemy});
  if (!is_new) return known->second;
  placed_.edit().place(unit_, cell);
  Value best = 0;
  for (const Blow& blow : appraiser_.blows().between(placed_.battle(), enemy, unit_))
    if (const Value worth = appraiser_.strike_of(query, enemy, unit_, blow).worth; worth > best)
      best = worth, known->second = &blow;
  placed_.edit().place(unit_, battle_.query().unit(unit_).cell);
  return known->second;
}

Value Danger::at(Cell cell) {
  const Query query = battle_.query();
  std::int64_t harm = 0;
  bool is_threatened = false;
  for (const ThreatEstimate& estimate : threats_) {
    const std::optional<Threat> threat = estimate.at(query, cell);
    if (!threat) continue;
    is_threatened = true;
    const Blow* const blow = blow_on(cell, estimate.enemy());
    if (blow == nullptr) continue;
    harm += blow->use.ability == threat->ability || blow->harm < threat->harm ? blow->harm
                                                                              : threat->harm;
  }
  appraiser_.meter().spend_ticks(std::ssize(threats_));
  if (!is_threatened) return 0;
  const Value loss = appraiser_.utility().of_wound(query, unit_, harm / Blow::parts_of_hp);
  return -std::max<Value>(percent_of(loss, percent_that_comes), 1);
}

}  // namespace gridstep::ai

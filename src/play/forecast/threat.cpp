#include "play/forecast/threat.hpp"

#include <algorithm>

#include "play/forecast/held_rolls.hpp"
#include "play/forecast/rehearsal.hpp"
#include "play/forecast/stand_in_dice.hpp"
#include "sim/battle_editor.hpp"
#include "sim/board/walk_search.hpp"

namespace gridstep {
namespace {

/// Notes a number of moves, and says whether it is the most so far.
bool is_most(auto& most, const auto& key, int moves) {
  const auto [entry, is_new] = most.try_emplace(key, moves);
  return is_new || std::exchange(entry->second, std::max(entry->second, moves)) < moves;
}

std::uint64_t attack_key(const Query& battle, UnitId unit, AbilityId ability) {
  std::uint64_t key = hash_with(0, ability.index);
  for (const Range range : ranges_of(battle, unit, ability))
    key = hash_with(hash_with(key, range.low), range.high);
  return key;
}

bool moves_caster(const Rules& rules, const Ability& ability) {
  return ability.effects && rules.nodes[ability.effects].tree_may.has(May::move_self);
}

/// The free cells that a unit could end on, had it started on whichever of those suits it.
std::vector<Destination> destinations_from(const Query& battle, UnitId unit,
                                           const std::set<Cell>& starts, int moves) {
  const Movement movement(battle, unit);
  const BorrowedSearch search;
  search->start(battle.rules().grid, moves);
  std::set<Cell> rests = starts;
  for (const Cell cell : starts) search->add_source(cell);
  std::vector<Destination> found;
  search->run(
      [&](Spot from, Spot to) -> std::int64_t {
        const Passage passage = movement.step(from, to);
        if (passage && passage.rests) rests.insert(to.cell);
        if (!passage || !passage.stops) return passage.price;
        return std::max<std::int64_t>(passage.price, moves - search->total(from.cell));
      },
      [&](Spot spot, std::int64_t total) {
        if (rests.contains(spot.cell) && battle.is_free(spot.cell))
          found.push_back({spot.cell, static_cast<std::int32_t>(total)});
        return WalkSearch::Onward::spread;
      });
  return found;
}

}  // namespace

Threat::Threat(const Battle& turn, const StrikeOrder& order)
    : unit_(order.unit),
      budget_(order.budget),
      strikes_(order),
      moved_(order.scratch.walked),
      trial_(order.scratch.prepared),
      actions_(turn.query().actions_left(order.unit)) {
  std::vector<int> costs;
  for (const AbilityId id : kit_of(turn).attacks)
    costs.push_back(turn.rules().abilities[id].actions);
  std::ranges::sort(costs);
  if (costs.empty()) return;
  const bool has_second = actions_ >= 2 * costs[0];
  if (has_second) spare_actions_ = actions_ - costs[0];
}

Threat::Kit Threat::kit_of(const Battle& battle) const {
  Kit kit;
  const Query query = battle.query();
  const Rules& rules = battle.rules();
  if (!query.may_act(unit_)) return kit;
  for (const AbilityId id : query.abilities_of(unit_)) {
    if (!query.check_ability(unit_, id)) continue;
    const Ability& ability = rules.abilities[id];
    const bool attacks = is_attack(rules, id);
    if (attacks) {
      kit.attacks.push_back(id);
      kit.key = hash_with(kit.key, attack_key(query, unit_, id));
    }
    if (moves_caster(rules, ability)) {
      kit.movers.push_back(id);
      kit.key = hash_with(kit.key, id.index);
    } else if (ability.aim == Aim::self || ability.aim == Aim::ally) {
      kit.preparations.push_back(id);
    }
  }
  return kit;
}

bool Threat::leaves_an_attack(const Battle& battle) const {
  const Query query = battle.query();
  return std::ranges::any_of(query.abilities_of(unit_), [&](AbilityId id) {
    return is_attack(battle.rules(), id) &&
           battle.rules().abilities[id].actions <= query.actions_left(unit_);
  });
}

void Threat::search(const Battle& turn, const std::set<Cell>& earlier) {
  started_.clear();
  moved_by_.clear();
  if (sweeps_) {
    stood_.clear();
    attacked_.clear();
  }
  go_on_from(turn);
  if (!earlier.empty()) go_on_from_any(turn, earlier);
  for (; !starts_.empty() && !budget_.spent(); starts_.pop_front()) go_on_from(starts_.front());
  starts_.clear();
}

void Threat::forget_tries() {
  stood_.clear();
  attacked_.clear();
  strikes_.forget_aims();
}

std::set<Cell> Threat::stands() const {
  std::set<Cell> cells;
  for (const auto& [place, moves] : stood_) cells.insert(place.first);
  return cells;
}

void Threat::go_on_from(const Battle& start) {
  const Query battle = start.query();
  const Kit kit = kit_of(start);
  const Cell here = battle.unit(unit_).cell;
  const int moves = battle.check_walker(unit_) ? battle.moves_left(unit_) : 0;
  is_most(started_, std::pair(here, kit.key), moves);
  std::vector<Destination> stands;
  if (moves > 0) battle.destinations(unit_, moves, stands);
  budget_.spend(std::ssize(stands));
  // Nearest first, so that a mover's aim is first tried with the most moves left.
  std::ranges::stable_sort(stands, {}, &Destination::cost);

  if (is_most(stood_, std::pair(here, kit.key), moves)) stand(start, kit);
  for (const AbilityId id : kit.preparations)
    try_first(start, start.rules().abilities[id].aim == Aim::self ? Command::use(unit_, id)
                                                                  : Command::use(unit_, id, unit_));
  // With no work left for walking there, its range from each cell still gives the zone's edge.
  constexpr std::int64_t work_of_ranges = 20'000;
  const std::int64_t least_left = std::min<std::int64_t>(budget_.left(), 0) - work_of_ranges;
  for (const auto& [cell, cost] : stands) {
    // More moves on a cell are of use only with a mover.
    const int left = kit.movers.empty() ? 0 : moves - cost;
    if (!is_most(stood_, std::pair(cell, kit.key), left)) continue;
    if (!budget_.spent()) {
      MiddlingDice dice;
      moved_ = start;
      budget_.spend_on_copy(start.state());
      if (rehearse(moved_, Command::move(unit_, cell), dice, nullptr, budget_) &&
          come_to_rest(moved_, nullptr, budget_))
        stand(moved_, kit_of(moved_));
    }
    if (budget_.spent() && budget_.left() > least_left)
      for (const AbilityId id : kit.attacks) strikes_.add_range(battle, id, cell);
  }
}

/// One search serves all those cells. The unit is put where it leads, unheard by any trigger.
void Threat::go_on_from_any(const Battle& turn, const std::set<Cell>& earlier) {
  const Query battle = turn.query();
  const int moves = battle.check_walker(unit_) ? battle.moves_left(unit_) : 0;
  const Kit kit = kit_of(turn);
  for (const auto& [cell, cost] : destinations_from(battle, unit_, earlier, moves)) {
    if (budget_.spent()) return;
    if (!is_most(stood_, std::pair(cell, kit.key), kit.movers.empty() ? 0 : moves - cost)) continue;
    if (cost == 0) is_most(started_, std::pair(cell, kit.key), moves);
    moved_ = turn;
    budget_.spend_on_copy(turn.state());
    BattleEditor editor(moved_);
    editor.place(unit_, cell);
    editor.state().units[unit_].moves_spent += cost;
    stand(moved_, kit_of(moved_));
  }
}

void Threat::stand(const Battle& there, const Kit& kit) {
  const Query battle = there.query();
  const Cell here = battle.unit(unit_).cell;
  sweeps_ |= !kit.movers.empty();
  for (const AbilityId id : kit.attacks) {
    sweeps_ |= there.rules().abilities[id].aim == Aim::direction;
    if (attacked_.emplace(here, attack_key(battle, unit_, id)).second)
      strikes_.try_attack(there, id);
  }
  std::vector<Command> uses;
  for (const AbilityId id : kit.movers)
    if (!ends_turn_.contains(id) && !budget_.spent()) battle.list_uses(unit_, id, uses);
  budget_.spend(std::ssize(uses) / 2);
  for (const Command& use : uses) {
    // An aim that has taken it just there need not be tried from elsewhere with no more moves.
    const std::uint64_t aim = hash_with(aim_key(use), kit.key);
    const int moves = battle.moves_left(unit_);
    if (const auto tried = moved_by_.find(aim); tried != moved_by_.end() && tried->second >= moves)
      continue;
    const Cell aimed = use.target ? battle.unit(use.target).cell : use.cell;
    const bool by_direction = there.rules().abilities[use.ability].aim == Aim::direction;
    if (try_first(there, use) == aimed && !by_direction) moved_by_[aim] = moves;
  }
}

Cell Threat::try_first(const Battle& there, const Command& use) {
  if (budget_.spent() || ends_turn_.contains(use.ability)) return nowhere;
  MiddlingDice dice;
  Cell landed = nowhere;
  for_each_answer(there, use, dice, nullptr, budget_, trial_, [&](const Battle& after) {
    const Query battle = after.query();
    if (!battle.may_act(unit_) || is_asking(after)) return;
    if (battle.actions_left(unit_) < there.query().actions_left(unit_) &&
        battle.actions_left(unit_) == 0 && !leaves_an_attack(after)) {
      if (there.query().actions_left(unit_) == actions_) ends_turn_.insert(use.ability);
      return;
    }
    landed = battle.unit(unit_).cell;
    const std::pair place(landed, kit_of(after).key);
    if (!is_most(started_, place, battle.check_walker(unit_) ? battle.moves_left(unit_) : 0))
      return;
    budget_.spend_on_copy(after.state());
    starts_.push_back(after);
  });
  return landed;
}

bool Threat::is_hindered_at(Cell cell) const {
  const Grid& grid = moved_.rules().grid;
  return sweeps_ || std::ranges::any_of(started_, [&](const auto& start) {
           const auto& [place, moves] = start;
           return grid.distance(place.first, cell) <= moves;
         });
}

}  // namespace gridstep

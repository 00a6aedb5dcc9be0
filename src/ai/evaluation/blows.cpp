#include "ai/evaluation/blows.hpp"

#include <algorithm>

#include "ai/evaluation/places.hpp"
#include "ai/evaluation/utility.hpp"
#include "play/trial/hashing.hpp"
#include "play/trial/threats/kit.hpp"
#include "play/trial/threats/threat.hpp"

namespace gridstep::ai {
namespace {

/// An ability with no range of its own is tried from these distances, the furthest first.
constexpr int far_in_line[] = {7, 4, 2, 1}, far_around[] = {2, 1};
constexpr std::size_t most_stands = 3, most_recipes = 16;
constexpr int rounds_awaited = 2, ways_measured = 6;

std::span<const int> distances_for(const Ability& ability) {
  if (ability.aim == Aim::direction) return far_in_line;
  return far_around;
}

/// Each way to use it: with each kind of item, and each single link of a spell.
std::vector<Command> ways_to_use(const Query& battle, UnitId unit, AbilityId ability) {
  std::vector<Command> uses = unaimed_uses(battle, unit, ability);
  if (!battle.rules().abilities[ability].composer) return uses;
  std::vector<Command> spells;
  for (Recipe& recipe : battle.recipes(ability, 1))
    if (spells.size() < most_recipes) spells.emplace_back(uses.front()).recipe = std::move(recipe);
  return spells;
}

bool hears_time(const Traits& traits) {
  return std::ranges::any_of(traits.triggers, comes_with_time, &Trigger::event);
}

}  // namespace

bool has_left_pending(const Query& before, const Query& after) {
  const auto has_news = [&](const Holdings& then, const Holdings& now) {
    return std::ranges::any_of(now, [&](const Holding& held) {
      if (!hears_time(after.rules().states[held.state].traits)) return false;
      const Holding* const old = then.find(held.holder, held.state);
      return old == nullptr || old->stacks != held.stacks;
    });
  };
  return count_pending_casts(after.state()) > count_pending_casts(before.state()) ||
         has_news(before.state().states, after.state().states) ||
         has_news(before.state().marks, after.state().marks);
}

Command Blow::between(const Query& battle, UnitId attacker, UnitId defender) const {
  Command aimed = use;
  aimed.unit = attacker;
  const Aim aim = battle.rules().abilities[use.ability].aim;
  if (aim == Aim::cell || aim == Aim::direction)
    aimed.cell =
        battle.rules().grid.nearest(battle.footprint(attacker), battle.footprint(defender)).second;
  else if (aim != Aim::self)
    aimed.target = defender;
  return aimed;
}

std::uint64_t Blows::gear_of(const Query& battle, UnitId unit) const {
  std::uint64_t key = battle.unit(unit).type.index;
  const auto add_stats = [&](const StatRows& rows, std::size_t row) {
    for (const StatId stat : analysis_.fighting_stats()) {
      const std::int32_t value = rows.get(row * battle.rules().stats.size() + stat.index);
      key = mixed(key, analysis_.is_resource(stat) ? std::min(value, analysis_.dearest_price(stat))
                                                   : value);
    }
  };
  add_stats(battle.state().stats, unit.index);
  for (const Holding& held : battle.state().states.of(unit.index))
    if (!battle.rules().states[held.state].traits.abilities.empty())
      key = mixed(key, held.state.index);
  if (!battle.rules().uses.items) return key;
  const std::span<const ItemId> held = battle.items_of(unit);
  for (const ItemId item : held.first(std::min(held.size(), most_items_weighed))) {
    key = mixed(key, battle.item(item).type.index);
    add_stats(battle.state().item_stats, item.index);
  }
  return key;
}

std::uint64_t Blows::kind_of(const Query& battle, UnitId unit) const {
  std::uint64_t key = mixed(gear_of(battle, unit), battle.unit(unit).casts);
  for (const Holding& held : battle.state().states.of(unit.index)) {
    const Traits& traits = battle.rules().states[held.state].traits;
    if (!traits.bans.empty() || !traits.tags.empty()) key = mixed(key, held.state.index);
  }
  return key;
}

int Blows::longest_range(const Query& battle, UnitId unit) {
  const auto [known, is_new] = ranges_.try_emplace(kind_of(battle, unit), -1);
  if (!is_new) return known->second;
  for (const AbilityId id : battle.abilities_of(unit)) {
    const Ability& ability = battle.rules().abilities[id];
    if (!is_attack(battle.rules(), id)) continue;
    for (const Command& use : unaimed_uses(battle, unit, id))
      known->second = std::max(
          known->second, has_range(ability) ? battle.range(use).high : distances_for(ability)[0]);
  }
  return known->second;
}

std::span<const Blow> Blows::between(const Battle& battle, UnitId attacker, UnitId defender) {
  const Query query = battle.query();
  const std::uint64_t kind = kind_of(query, attacker);
  std::uint64_t key = mixed(kind, static_cast<std::int64_t>(kind_of(query, defender)));
  key = mixed(key, query.tile(query.unit(defender).cell).terrain.index);
  // A taunt, say, tells one defender from all that are like it.
  for (const Holding& held : battle.state().states.of(attacker.index))
    if (held.source == defender) key = mixed(key, held.state.index);
  meter_.spend_ticks(1);
  const auto look_up = [&](std::uint64_t pair, bool heals) -> std::span<const Blow> {
    if (const auto known = by_pair_.find(pair); known != by_pair_.end()) return known->second;
    if (const auto last = latest_.find(kind); last != latest_.end() && meter_.effort > limit_)
      return last->second;
    if (battle.over() || query.question()) return {};
    return latest_[kind] = by_pair_[pair] = measure(battle, attacker, defender, heals);
  };
  const std::span<const Blow> blows = look_up(key, true);
  // Some attacks are only for the wounded.
  const std::int32_t hp = query.base_stat(defender, stats::hp);
  const bool is_wounded = hp < query.base_stat(defender, stats::max_hp);
  return blows.empty() && is_wounded ? look_up(mixed(key, hp), false) : blows;
}

std::vector<Blow> Blows::measure(const Battle& battle, UnitId attacker, UnitId defender,
                                 bool heals) {
  stage_.load(battle);
  stage_.edit().let_whole_team_act();
  stage_.refresh(attacker);
  const Query staged = stage_.query();
  for (const UnitId unit : {attacker, heals ? defender : attacker})
    stage_.edit().set_stat(
        unit, stats::hp, std::max(staged.stat(unit, stats::max_hp), staged.stat(unit, stats::hp)));
  std::vector<Blow> found;
  for (const AbilityId id : staged.abilities_of(attacker)) {
    const Ability& ability = battle.rules().abilities[id];
    if (!is_attack(battle.rules(), id)) continue;
    for (const Command& use : ways_to_use(staged, attacker, id)) {
      Blow blow{use};
      const auto lands_from = [&](int distance) {
        blow.range = {0, distance};
        return try_from({distance, distance}, attacker, defender, blow);
      };
      if (has_range(ability)) blow.range = staged.range(blow.between(staged, attacker, defender));
      if (has_range(ability) ? try_from(blow.range, attacker, defender, blow)
                             : std::ranges::any_of(distances_for(ability), lands_from))
        found.push_back(std::move(blow));
    }
  }
  std::ranges::stable_sort(found, std::greater<>(), &Blow::harm);
  return found;
}

bool Blows::try_from(Range distances, UnitId attacker, UnitId defender, Blow& blow) {
  const Query staged = stage_.query();
  const Footprint aim = staged.footprint(defender);
  // Further off, a shot is likelier to be clear of a blast, and likelier to be blocked.
  const int radius = std::min(distances.high, std::max(distances.low, 2));
  std::vector<Cell> stands;
  for_each_stand(staged, attacker, aim, radius, [&](Footprint stand) {
    if (!stand.overlaps(aim) && staged.has_room(stand, attacker, staged.unit_at(stand.anchor)) &&
        can_place(staged, attacker, stand.anchor) &&
        reaches(staged, blow.use.ability, distances, stand, aim))
      stands.push_back(stand.anchor);
  });
  const Cell home = staged.unit(attacker).cell;
  std::ranges::stable_sort(stands, {}, [&](Cell cell) {
    return std::pair(static_cast<bool>(staged.unit_in_way(attacker, cell)),
                     staged.distance(home, cell));
  });
  stands.resize(std::min(stands.size(),
                         has_range(staged.rules().abilities[blow.use.ability]) ? most_stands : 1));
  for (const Cell stand : stands) {
    std::int64_t harm = 0, backlash = 0;
    bool lands = false;
    const auto run = [&](const TrialDice& dice) -> const TrialDice& {
      lands |= sample(dice, stand, attacker, defender, blow);
      return trial_.dice();
    };
    for_each_way(ways_measured, run, [&](std::int64_t share) {
      harm += share_of(blow.harm * Blow::parts_of_hp, share);
      backlash += share_of(blow.backlash * Blow::parts_of_hp, share);
    });
    blow.harm = harm, blow.backlash = backlash;
    if (lands && harm >= 0) return true;
  }
  return false;
}

bool Blows::sample(const TrialDice& dice, Cell stand, UnitId attacker, UnitId defender,
                   Blow& blow) {
  trial_.load(stage_.battle(), dice);
  blow.harm = blow.backlash = 0;
  trial_.edit().place(attacker, stand);
  const Query before = stage_.query(), after = trial_.query();
  if (!trial_.give(blow.between(after, attacker, defender))) return false;
  blow.rolls |= trial_.rolled();
  const auto hp_lost = [&](UnitId unit) -> std::int64_t {
    const bool lives = after.unit(unit).is_living();
    return before.base_stat(unit, stats::hp) - (lives ? after.base_stat(unit, stats::hp) : 0);
  };
  blow.backlash = std::max<std::int64_t>(hp_lost(attacker), 0);
  const bool is_moved = after.unit(defender).cell != before.unit(defender).cell;
  const auto is_worn = [&](StatId stat) {
    return after.base_stat(defender, stat) < before.base_stat(defender, stat);
  };
  const bool is_changed = after.unit(defender).team != before.unit(defender).team ||
                          std::ranges::any_of(analysis_.fighting_stats(), is_worn) ||
                          after.state().states.of(defender.index).size() >
                              before.state().states.of(defender.index).size();
  if (has_left_pending(before, after))
    for (int round = 0; round < rounds_awaited && hp_lost(defender) == 0; ++round)
      trial_.pass_rounds(1);
  blow.harm = hp_lost(defender);
  blow.displaces |= is_moved && after.alive(defender);
  return hp_lost(defender) > 0 || is_moved || is_changed;
}

}  // namespace gridstep::ai

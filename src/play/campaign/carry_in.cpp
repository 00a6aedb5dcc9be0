// Putting what is carried into a battle. Whatever its rules have no name for is left out.
#include <algorithm>
#include <vector>

#include "play/campaign/campaign.hpp"
#include "sim/battle_editor.hpp"

namespace gridstep {
namespace {

/// The nearest anchor to its own at which a `<unit>` has room for another type, without taking that
/// of one that has yet to join; or `nowhere`.
Cell nearest_room(const Query& battle, UnitId unit, UnitTypeId type) {
  const Rules& rules = battle.rules();
  const auto is_spoken_for = [&](Footprint cells) {
    for (const UnitId other : rules.placements.ids())
      if (const Cell at = rules.placements[other].at; battle.unit(other).away == Away::absent &&
                                                      at != nowhere &&
                                                      battle.footprint(other, at).overlaps(cells))
        return true;
    return false;
  };
  const Cell own = battle.unit(unit).cell;
  Cell best = nowhere;
  for (int index = 0; index < rules.grid.area(); ++index) {
    const Cell anchor = rules.grid.cell(index);
    const Footprint cells = rules.unit_types[type].footprint(anchor);
    const bool is_nearer =
        best == nowhere || rules.grid.distance(own, anchor) < rules.grid.distance(own, best);
    if (is_nearer && battle.has_room(cells, unit) && !is_spoken_for(cells)) best = anchor;
  }
  return best;
}

/// The battle as it would open if each `<unit>` had the type that it has in the roster.
Battle with_present_types(std::shared_ptr<const Rules> rules, const Progress& progress,
                          std::optional<std::uint64_t> seed) {
  Battle declared(rules, seed);
  std::shared_ptr<Rules> retyped;
  for (const auto& [id, veteran] : progress.units) {
    const UnitId unit = find_unit(declared.query(), id);
    const auto type = rules->find<UnitTypeId>(veteran.type);
    if (!type || !on_players_side(declared.query(), unit) || type == rules->placements[unit].type)
      continue;
    if (!retyped) retyped = std::make_shared<Rules>(*rules);
    Placement& placement = retyped->placements[unit];
    if (declared.query().alive(unit) &&
        rules->unit_types[type].size != declared.query().type_of(unit).size)
      placement.at = nearest_room(Battle(retyped, seed).query(), unit, type);
    placement.type = type;
  }
  if (!retyped) return declared;
  return {std::move(rules), Battle(retyped, seed).state()};
}

class Carrier {
 public:
  explicit Carrier(Battle& battle)
      : rules_(battle.rules()), battle_(battle.query()), editor_(battle) {}

  void bring(const Progress& progress) {
    for (const auto& [name, value] : progress.vars)
      if (const auto var = rules_.find<VarId>(name)) editor_.set_var(var, value);
    const TeamId team = rules_.first_team;
    if (rules_.uses.team_stats) bring_team_stats(team, progress.team_stats);

    const std::vector<Arrival> arrivals = arrivals_of(progress);
    // The store comes first, since it takes what a unit has no room for.
    if (progress.store) bring_store(*progress.store, arrivals);
    replace_piles(team, progress.team_piles);
    for (const Arrival& each : arrivals) bring_unit(each.unit, *each.veteran);
    for (const Arrival& each : arrivals)
      if (each.veteran->fallen) editor_.kill(each.unit);
    // Caps come last, since one unit's aura may move another's.
    for (const Arrival& each : arrivals) fit_to_caps(each);
  }

 private:
  struct Arrival {
    UnitId unit;
    const Progress::Veteran* veteran;
    bool heals;
  };

  std::vector<Arrival> arrivals_of(const Progress& progress) const {
    std::vector<Arrival> arrivals;
    for (const auto& [id, veteran] : progress.units)
      if (const UnitId unit = find_unit(battle_, id); on_players_side(battle_, unit))
        arrivals.push_back({unit, &veteran, !veteran.stats.contains("hp") && is_unhurt(unit)});
    return arrivals;
  }

  /// Whether the scenario gives it all its hp, with or without what modifies `max_hp`.
  bool is_unhurt(UnitId unit) const {
    return battle_.base_stat(unit, stats::hp) >=
           std::min(battle_.base_stat(unit, stats::max_hp), battle_.stat(unit, stats::max_hp));
  }

  /// It takes the place of the scenario's, but for what newcomers had no room for.
  void bring_store(const Progress::Items& store, const std::vector<Arrival>& arrivals) {
    const TeamId team = rules_.first_team;
    replace_items(team, store);
    for (const UnitId unit : rules_.placements.ids()) {
      const auto arrival = std::ranges::find(arrivals, unit, &Arrival::unit);
      if (battle_.unit(unit).team != team || (arrival != arrivals.end() && arrival->veteran->items))
        continue;
      // A unit has room for the first of its items, so the rest are the last.
      const std::vector<ItemTypeId> listed = starting_items(battle_, unit);
      for (std::size_t place = battle_.items_of(unit).size(); place < listed.size(); ++place)
        editor_.give(listed[place], team);
    }
  }

  void bring_team_stats(TeamId team, const Progress::Values& values) {
    set_stats(team, values);
    for (const StatId stat : rules_.stats.ids()) {
      const StatId cap = rules_.stats[stat].cap;
      if (!cap || !battle_.owns_stat(team, cap) || !battle_.owns_stat(team, stat)) continue;
      editor_.set_stat(team, stat,
                       std::min(battle_.stat_of(team, stat), battle_.stat_of(team, cap)));
    }
  }

  void bring_unit(UnitId unit, const Progress::Veteran& veteran) {
    set_stats(unit, veteran.stats);
    for (const auto& [name, stacks] : veteran.states)
      if (const auto state = rules_.find<StateId>(name)) editor_.set_stacks(unit, state, stacks);
    if (veteran.items) replace_items(unit, *veteran.items);
    replace_piles(unit, veteran.piles);
  }

  void fit_to_caps(const Arrival& arrival) {
    const UnitId unit = arrival.unit;
    const auto base = [&](StatId stat) { return battle_.base_stat(unit, stat); };
    if (arrival.heals) editor_.set_stat(unit, stats::hp, battle_.stat(unit, stats::max_hp));
    for (const StatId stat : rules_.stats.ids())
      if (battle_.has_stat(unit, stat))
        editor_.set_stat(unit, stat, battle_.capped(unit, stat, base(stat)));
    editor_.set_stat(unit, stats::hp, arrival.veteran->fallen ? 0 : std::max(base(stats::hp), 1));
  }

  void set_stats(Entity owner, const Progress::Values& values) {
    for (const auto& [name, value] : values)
      if (const auto stat = rules_.find<StatId>(name)) editor_.set_stat(owner, stat, value);
  }

  void replace_piles(Entity holder, const Progress::Piles& piles) {
    for (const auto& [name, cards] : piles)
      if (const auto pile = rules_.find<PileId>(name)) replace_items(holder, cards, pile);
  }

  void replace_items(Entity holder, const Progress::Items& items, PileId pile = {}) {
    while (!battle_.items_of(holder, pile).empty())
      editor_.move_item(battle_.items_of(holder, pile).back(), {});
    for (const Progress::CarriedItem& carried : items) {
      const auto type = rules_.find<ItemTypeId>(carried.type);
      if (!type || type == rules_.unknown_item) continue;
      const ItemId item = editor_.give(type, holder, pile);
      set_stats(item, carried.stats);
      if (pile) continue;
      if (carried.equipped) editor_.equip(item);
      // An ally's store is not carried.
      if (battle_.item(item).holder.team()) editor_.move_item(item, rules_.first_team);
    }
  }

  const Rules& rules_;
  Query battle_;
  BattleEditor editor_;
};

}  // namespace

bool on_players_side(const Query& battle, UnitId unit) {
  return unit && battle.rules().teams[battle.unit(unit).team].side == battle.rules().judged_side;
}

bool began_on_players_side(const Query& battle, UnitId unit) {
  const Rules& rules = battle.rules();
  return unit && rules.placements.has(unit) &&
         rules.teams[rules.placements[unit].team].side == rules.judged_side;
}

std::vector<ItemTypeId> starting_items(const Query& battle, UnitId unit) {
  std::vector<ItemTypeId> items = battle.type_of(unit).items;
  if (const auto& placements = battle.rules().placements; placements.has(unit))
    items.insert(items.end(), placements[unit].items.begin(), placements[unit].items.end());
  return items;
}

bool uses_id(const Rules& rules, std::string_view id) {
  constexpr IdKind clashing[] = {IdKind::unit_name, IdKind::var, IdKind::team, IdKind::formula};
  return std::ranges::any_of(clashing,
                             [&](IdKind kind) { return rules.names(kind).find(id) >= 0; });
}

UnitId find_unit(const Query& battle, std::string_view id) {
  const auto name = battle.rules().find<UnitNameId>(id);
  return name ? battle.enlisted(name) : UnitId();
}

Battle opening_with(std::shared_ptr<const Rules> rules, const Progress& progress,
                    std::optional<std::uint64_t> seed) {
  Battle battle = with_present_types(std::move(rules), progress, seed);
  Carrier(battle).bring(progress);
  return battle;
}

}  // namespace gridstep

// Putting what is carried into a battle. Whatever its rules have no name for is left out.
#include <algorithm>

#include "play/campaign/campaign.hpp"
#include "sim/battle_editor.hpp"
#include "sim/items.hpp"

namespace gridstep {
namespace {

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
    retyped->placements[unit].type = type;
  }
  if (!retyped) return declared;
  return {std::move(rules), Battle(retyped, seed).state()};
}

class Carrier {
 public:
  explicit Carrier(Battle& battle)
      : rules_(battle.rules()), battle_(battle.query()), editor_(battle), state_(editor_.state()) {}

  void bring(const Progress& progress) {
    for (const auto& [name, value] : progress.vars)
      if (const auto var = rules_.find<VarId>(name)) state_.vars[var] = value;
    const TeamId team = rules_.first_team;
    if (rules_.uses.team_stats) bring_team_stats(team, progress.team_stats);
    // The store comes first, since it takes what a unit has no room for.
    if (progress.store) replace_items(team, *progress.store);
    for (const auto& [id, veteran] : progress.units)
      if (const UnitId unit = find_unit(battle_, id); on_players_side(battle_, unit))
        bring_unit(unit, veteran);
  }

 private:
  void bring_team_stats(TeamId team, const Progress::Values& values) {
    set_row(state_.team_stats, team.index, values);
    for (const StatId stat : rules_.stats.ids()) {
      const StatId cap = rules_.stats[stat].cap;
      if (!cap || !battle_.owns_stat(team, cap) || !battle_.owns_stat(team, stat)) continue;
      state_.team_stats.set(team.index * rules_.stats.size() + stat.index,
                            std::min(battle_.stat_of(team, stat), battle_.stat_of(team, cap)));
    }
  }

  void bring_unit(UnitId unit, const Progress::Veteran& veteran) {
    const auto base = [&](StatId stat) { return battle_.base_stat(unit, stat); };
    const bool heals = base(stats::hp) == base(stats::max_hp) && !veteran.stats.contains("hp");
    set_row(state_.stats, unit.index, veteran.stats);
    for (const auto& [name, stacks] : veteran.states)
      if (const auto state = rules_.find<StateId>(name)) set_stacks(unit, state, stacks);
    if (veteran.items) replace_items(unit, *veteran.items);

    if (heals) editor_.set_stat(unit, stats::hp, base(stats::max_hp));
    for (const StatId stat : rules_.stats.ids())
      if (battle_.has_stat(unit, stat))
        editor_.set_stat(unit, stat, battle_.capped(unit, stat, base(stat)));
    editor_.set_stat(unit, stats::hp, std::max(base(stats::hp), 1));
    if (veteran.fallen) editor_.kill(unit);
  }

  void set_row(StatRows& rows, int row, const Progress::Values& values) const {
    for (const auto& [name, value] : values)
      if (const auto stat = rules_.find<StatId>(name))
        rows.set(row * rules_.stats.size() + stat.index, value);
  }

  void set_stacks(UnitId unit, StateId state, int stacks) {
    const StateKind& kind = rules_.states[state];
    std::erase_if(state_.states, [&](const Holding& held) {
      const bool is_rival =
          stacks > 0 && kind.group && rules_.states[held.state].group == kind.group;
      return held.holder == unit.index && (held.state == state || is_rival);
    });
    for (int stack = 0; stack < std::min(stacks, kind.max_stacks); ++stack)
      state_.states.add(unit.index, state, unit, kind.max_stacks);
  }

  void replace_items(Entity holder, const Progress::Items& items) {
    while (!battle_.items_of(holder).empty())
      hand_item(rules_, state_, battle_.items_of(holder).back(), {});
    for (const Progress::CarriedItem& carried : items) {
      const auto type = rules_.find<ItemTypeId>(carried.type);
      if (!type) continue;
      const ItemId item(std::ssize(state_.items));
      add_item(rules_, state_, type, holder);
      set_row(state_.item_stats, item.index, carried.stats);
      if (carried.equipped) equip(item);
    }
  }

  void equip(ItemId item) {
    const UnitId unit = battle_.item(item).holder.unit();
    const SlotId slot = battle_.item_type(item).slot;
    if (!unit || !slot || !battle_.suits(item, unit)) return;
    state_.items[battle_.equipped(unit, slot)].equipped = false;
    state_.items[item].equipped = true;
  }

  const Rules& rules_;
  Query battle_;
  BattleEditor editor_;
  State& state_;
};

}  // namespace

bool on_players_side(const Query& battle, UnitId unit) {
  return unit && battle.rules().teams[battle.unit(unit).team].side == battle.rules().judged_side;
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

#include "ai/balance/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "model/vocabulary.hpp"

namespace gridstep::ai {
namespace {

void set_in(StatValues& values, StatId stat, std::int32_t value) {
  std::erase_if(values, [&](const auto& entry) { return entry.first == stat; });
  values.emplace_back(stat, value);
  std::ranges::sort(values);
}

std::optional<std::int32_t> value_in(const StatValues& values, StatId stat) {
  const auto found = std::ranges::find(values, stat, &StatValues::value_type::first);
  return found == values.end() ? std::nullopt : std::optional(found->second);
}

template <class Key, class Type>
void set_with_heirs(Table<Key, Type>& types, Key changed, StatId stat, std::int32_t value) {
  set_in(types[changed].stats, stat, value);
  for (const Key id : types.ids())
    if (types[id].extends == changed && std::ranges::count(types[id].own_stats, stat) == 0)
      set_with_heirs(types, id, stat, value);
}

/// As if it were written in the type, so that the order of settings cannot matter.
template <class Key, class Type>
void give_own(Table<Key, Type>& types, Key changed, StatId stat, std::int32_t value) {
  types[changed].own_stats.push_back(stat);
  set_with_heirs(types, changed, stat, value);
}

/// An item that is `like` a type follows it, unless the two differed already.
void give_own_with_likes(Rules& rules, UnitTypeId changed, StatId stat, std::int32_t value) {
  std::vector<ItemTypeId> alike;
  for (const ItemTypeId id : rules.item_types.ids())
    if (const ItemType& item = rules.item_types[id];
        item.like &&
        value_in(item.stats, stat) == value_in(rules.unit_types[item.like].stats, stat))
      alike.push_back(id);
  give_own(rules.unit_types, changed, stat, value);
  for (const ItemTypeId id : alike)
    if (const auto now = value_in(rules.unit_types[rules.item_types[id].like].stats, stat))
      set_with_heirs(rules.item_types, id, stat, *now);
}

}  // namespace

Status apply_setting(Rules& rules, const RuleSetting& setting) {
  const std::size_t dot = setting.name.rfind('.');
  if (dot == std::string::npos) {
    const auto var = rules.find<VarId>(setting.name);
    if (!var || var == amount_var) return failure(unknown_name(rules, IdKind::var, setting.name));
    rules.vars[var].value = setting.value;
    return Done{};
  }
  const std::string owner = setting.name.substr(0, dot), stat_name = setting.name.substr(dot + 1);
  const auto stat = rules.find<StatId>(stat_name);
  if (!stat) return failure(unknown_name(rules, IdKind::stat, stat_name));
  if (rules.stats[stat].is_modifier_only)
    return failure(fmt::format("only a modifier can change '{}'", stat_name));
  if ((stat == stats::hp || stat == stats::max_hp) && setting.value < 1)
    return failure(fmt::format("'{}' must be at least 1", stat_name));

  const auto type = rules.find<UnitTypeId>(owner);
  const auto item = rules.find<ItemTypeId>(owner);
  const bool item_has_it = item && value_in(rules.item_types[item].stats, stat);
  if (type && (!item_has_it || value_in(rules.unit_types[type].stats, stat)))
    give_own_with_likes(rules, type, stat, setting.value);
  else if (item)
    give_own(rules.item_types, item, stat, setting.value);
  else if (const auto team = rules.find<TeamId>(owner); team && rules.uses.team_stats)
    set_in(rules.teams[team].stats, stat, setting.value);
  else if (const UnitId unit(rules.find<UnitNameId>(owner).index); rules.placements.has(unit))
    set_in(rules.placements[unit].stats, stat, setting.value);
  else
    return failure(unknown_name(rules, IdKind::unit_type, owner));
  return Done{};
}

}  // namespace gridstep::ai

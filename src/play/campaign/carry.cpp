// What passes out of one battle and into the next.
#include <algorithm>

#include "core/text.hpp"
#include "play/campaign/campaign.hpp"
#include "sim/battle_editor.hpp"

namespace gridstep {
namespace {

void bring_in(Battle& battle, UnitId unit, const Progress::Veteran& veteran) {
  const Rules& rules = battle.rules();
  const Query query = battle.query();
  BattleEditor editor(battle);
  const auto base = [&](StatId stat) { return query.base_stat(unit, stat); };
  const bool unhurt = base(stats::hp) == base(stats::max_hp);
  for (const auto& [name, value] : veteran.stats)
    if (const auto stat = rules.find<StatId>(name)) editor.set_stat(unit, stat, value);
  if (unhurt && !veteran.stats.contains("hp"))
    editor.set_stat(unit, stats::hp, base(stats::max_hp));
  for (const StatId stat : rules.stats.ids())
    if (query.has_stat(unit, stat))
      editor.set_stat(unit, stat, query.capped(unit, stat, base(stat)));
  editor.set_stat(unit, stats::hp, std::max(base(stats::hp), 1));
  if (veteran.fallen) editor.kill(unit);
}

}  // namespace

bool on_players_side(const Query& battle, UnitId unit) {
  return unit && battle.rules().teams[battle.unit(unit).team].side == battle.rules().judged_side;
}

Battle opening_with(std::shared_ptr<const Rules> rules, const Progress& progress,
                    std::optional<std::uint64_t> seed) {
  Battle battle(std::move(rules), seed);
  for (const auto& [name, value] : progress.vars)
    if (const auto var = battle.rules().find<VarId>(name))
      BattleEditor(battle).state().vars[var] = value;
  for (const auto& [id, veteran] : progress.units)
    if (const UnitId unit = battle.query().named(id); on_players_side(battle.query(), unit))
      bring_in(battle, unit, veteran);
  return battle;
}

void carry_out(const Campaign::Carry& carry, const Query& battle, Progress& progress) {
  const Rules& rules = battle.rules();
  for (const std::string_view id : rules.names(IdKind::unit_name).all()) {
    const UnitId unit = battle.named(id);
    if (!on_players_side(battle, unit)) continue;
    Progress::Veteran& veteran = progress.units[fold(id)];
    veteran.fallen = !battle.alive(unit) && !carry.fallen_return;
    if (!battle.alive(unit)) continue;
    for (const std::string& name : carry.stats)
      if (const auto stat = rules.find<StatId>(name); stat && battle.has_stat(unit, stat))
        veteran.stats[name] = battle.base_stat(unit, stat);
  }
  for (const std::string& name : carry.vars)
    if (const auto var = rules.find<VarId>(name)) progress.vars[name] = battle.state().vars[var];
}

}  // namespace gridstep

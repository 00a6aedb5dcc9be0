#include "play/campaign/campaign.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "model/compiler.hpp"

namespace gridstep {
namespace {

void bring_in(const Rules& rules, State& state, UnitId unit, const Progress::Veteran& veteran) {
  const Query battle(rules, state);
  const auto base = [&](StatId stat) -> std::int32_t& {
    return state.stats[unit.index * rules.stats.size() + stat.index];
  };
  const bool unhurt = base(stats::hp) == base(stats::max_hp);
  for (const auto& [name, value] : veteran.stats)
    if (const auto stat = rules.find<StatId>(name)) base(stat) = value;
  if (unhurt && !veteran.stats.contains("hp")) base(stats::hp) = base(stats::max_hp);
  for (const StatId stat : rules.stats.ids())
    if (battle.has_stat(unit, stat)) base(stat) = battle.capped(unit, stat, base(stat));
  base(stats::hp) = veteran.fallen ? 0 : std::max(base(stats::hp), 1);
  if (!veteran.fallen) return;

  state.units[unit].alive = false;
  state.tiles[rules.grid.index(state.units[unit].cell)].unit = {};
  std::erase_if(state.states, [&](const Holding& held) { return held.holder == unit.index; });
}

void take_out(const Campaign& campaign, const Query& battle, Progress& progress) {
  const Rules& rules = battle.rules();
  for (const std::string_view id : rules.names(IdKind::unit_name).all()) {
    const UnitId unit = battle.named(id);
    if (!on_players_side(battle, unit)) continue;
    Progress::Veteran& veteran = progress.units[fold(id)];
    veteran.fallen = !battle.alive(unit) && !campaign.fallen_return;
    if (!battle.alive(unit)) continue;
    for (const std::string& name : campaign.carried_stats)
      if (const auto stat = rules.find<StatId>(name); stat && battle.has_stat(unit, stat))
        veteran.stats[name] = battle.base_stat(unit, stat);
  }
  for (const std::string& name : campaign.carried_vars)
    if (const auto var = rules.find<VarId>(name)) progress.vars[name] = battle.state().vars[var];
}

}  // namespace

bool on_players_side(const Query& battle, UnitId unit) {
  return unit && battle.rules().teams[battle.unit(unit).team].side == battle.rules().judged_side;
}

const Campaign::Stage& Journey::stage() const { return *find_stage(*campaign, progress.stage); }

Progress begin_campaign(const Campaign& campaign) { return {campaign.stages[campaign.first].id}; }

const Campaign::Stage* find_stage(const Campaign& campaign, std::string_view id) {
  const auto found = std::ranges::find(campaign.stages, fold(id), &Campaign::Stage::id);
  return found == campaign.stages.end() ? nullptr : &*found;
}

Battle opening_with(std::shared_ptr<const Rules> rules, const Progress& progress,
                    std::optional<std::uint64_t> seed) {
  State state = Battle(rules, seed).state();
  const Query battle(*rules, state);
  for (const auto& [name, value] : progress.vars)
    if (const auto var = rules->find<VarId>(name)) state.vars[var] = value;
  for (const auto& [id, veteran] : progress.units)
    if (const UnitId unit = battle.named(id); on_players_side(battle, unit))
      bring_in(*rules, state, unit, veteran);
  return {std::move(rules), std::move(state)};
}

Result<Expression> compile_branch(const Campaign& campaign, const Campaign::Branch& branch,
                                  const Rules& rules) {
  auto compiled = compile(rules, branch.condition, {CompileOptions::Wanted::condition});
  Diagnostics placed = compiled.diagnostics();
  for (Diagnostic& fault : placed) fault.file = campaign.file.string(), fault.line = branch.line;
  if (!compiled) return placed;
  return {std::move(*compiled), std::move(placed)};
}

Result<std::optional<Progress>> progress_after(const Campaign& campaign, const Progress& progress,
                                               const Battle& finished) {
  const Query battle(finished.rules(), finished.state(), true);
  for (const Campaign::Branch& branch : find_stage(campaign, progress.stage)->branches) {
    const auto condition = compile_branch(campaign, branch, finished.rules());
    if (!condition) return condition.diagnostics();
    try {
      if (battle.evaluate(*condition) == 0) continue;
    } catch (const Fault& fault) {
      return Diagnostic{campaign.file.string(), branch.line, fault.message};
    }
    Progress next = progress;
    next.stage = campaign.stages[branch.to].id;
    ++next.battles_fought;
    take_out(campaign, finished.query(), next);
    return std::optional(std::move(next));
  }
  return std::optional<Progress>();
}

}  // namespace gridstep

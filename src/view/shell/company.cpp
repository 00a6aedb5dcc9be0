#include "view/shell/company.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "gridstep/io/campaign.hpp"
#include "io/campaign/roster.hpp"
#include "play/campaign/campaign.hpp"
#include "sim/items.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/relevance.hpp"

namespace gridstep::view {
namespace {

/// Once its opening triggers have run, since they may change stats.
std::shared_ptr<const Battle> opened(const Campaign::Stage& stage, const Journey& journey) {
  const LoadedRules rules = with_roster(stage.rules, journey);
  if (!rules) return nullptr;
  const auto battle = std::make_shared<Battle>(opening_with(*rules, journey.progress));
  battle->settle();
  if (battle->state().deploying) battle->apply(Command::end());
  return battle;
}

void add_vars(Company& company, const Journey& journey) {
  for (const auto& entry : journey.progress.vars) {
    for (const Campaign::Stage* stage : battles_to_look_in(journey)) {
      const auto declared = stage->rules->find<VarId>(entry.first);
      if (!declared || !stage->rules->vars[declared].shown) continue;
      const auto battle = std::make_shared<Battle>(opening_with(stage->rules, journey.progress));
      if (is_shown(battle->query(), declared)) company.vars.push_back({battle, declared});
      break;
    }
  }
}

void add_growth(Company& company, const Journey& journey) {
  std::size_t last = journey.earlier.size();
  while (last > 0 && journey.back_to(last - 1).stage().is_choice()) --last;
  if (last == 0) return;
  const Result<Battle> opening = open_battle(journey.back_to(last - 1));
  if (!opening) return;
  const Query before = opening->query();
  for (Member& member : company.members) {
    const auto veteran = journey.progress.units.find(member.id);
    const UnitId unit = find_unit(before, member.id);
    if (veteran == journey.progress.units.end() || !unit || member.fallen) continue;
    for (const auto& [name, value] : veteran->second.stats)
      if (const auto stat = before.rules().find<StatId>(name))
        member.growth[name] =
            static_cast<std::int32_t>(std::int64_t{value} - before.base_stat(unit, stat));
  }
}

}  // namespace

Company company_of(const Journey& journey) {
  Journey whole = journey;
  Progress& progress = whole.progress;
  std::vector<std::string> sought;
  for (auto& [id, veteran] : progress.units) {
    veteran.fallen = false;
    if (!has_deserted(journey.campaign->carry, veteran)) sought.push_back(id);
  }

  Company company;
  for (const Campaign::Stage* stage : battles_to_look_in(journey)) {
    if (company.battle && sought.empty()) break;
    const std::shared_ptr<const Battle> battle = opened(*stage, whole);
    if (!battle) continue;
    if (!company.battle) company.battle = battle;
    const Query query = battle->query();
    const bool is_next = stage == &journey.stage();
    for (const std::string_view name : query.rules().names(IdKind::unit_name).all()) {
      const std::string id = fold(name);
      const UnitId unit = find_unit(query, id);
      if (!on_players_side(query, unit) || query.unit(unit).away == Away::absent) continue;
      const bool is_veteran = std::erase(sought, id) > 0;
      if (!(is_veteran || is_next) || !is_fighter(query, unit)) continue;
      company.members.push_back({.id = id,
                                 .battle = battle,
                                 .unit = unit,
                                 .fallen = is_veteran && journey.progress.units.at(id).fallen,
                                 .in_next_battle = is_next});
    }
  }
  std::ranges::stable_sort(company.members, {}, &Member::fallen);
  add_growth(company, journey);
  add_vars(company, journey);
  return company;
}

bool can_fight(const Query& battle, UnitId unit) {
  if (!battle.abilities_of(unit).empty()) return true;
  // One whose last weapon is gone must still be there to be given another.
  const auto would_arm_it = [&](const ItemType& item) {
    return !item.traits.abilities.empty() && suits(item, battle.type_of(unit));
  };
  return battle.base_stat(unit, stats::move) > 0 &&
         std::ranges::any_of(battle.rules().item_types, would_arm_it);
}

bool is_fighter(const Query& battle, UnitId unit) {
  return on_players_side(battle, unit) && can_fight(battle, unit) &&
         terms_of(battle.rules()).players[battle.unit(unit).team].is_person;
}

bool shows_stat(const Query& battle, Entity owner, StatId stat) {
  const bool is_lent = owner.unit() && !battle.rules().stats[stat].is_built_in &&
                       battle.stat(owner.unit(), stat) != 0;
  return (is_lent || battle.owns_stat(owner, stat)) &&
         battle.holds(battle.rules().stats[stat].shown, scope_of(battle, owner.unit()));
}

void draw_portrait(Ui& ui, Rect frame, const Query& battle, UnitId unit, bool fallen) {
  SpriteStyle style = in_colours(ui, battle, unit);
  style.tint = Color{}.faded(fallen ? 0.3F : 1);
  ui.well(frame);
  ui.sprites().draw(portrait_of(ui, battle, unit), frame.inset(2), style);
  if (fallen) ui.icon("skull", frame.centred(frame.w / 2, frame.w / 2));
}

std::string say_change(const Ui& ui, long long change) {
  return ui.say(change < 0 ? "change.down" : "change.up", {{"count", std::abs(change)}});
}

}  // namespace gridstep::view

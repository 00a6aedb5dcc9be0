// Parts of turns, fog, deployment and items that can do nothing as the scenario stands.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"
#include "tools/lint/bounds.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

bool asks_what_is_seen(const Rules& rules, const Expression& expression) {
  return std::ranges::any_of(expression.code, [&](const Expression::Instruction& next) {
    return next.op == Expression::Op::call &&
           rules.registry->functions()[next.a].asks == Function::Asks::sighting;
  });
}

/// A rule book may be meant for battles with fog and without, so only the scenario's own count.
void advise_on_fogless(const Rules& rules, Advices& advice) {
  const auto warn = [&](Location where, std::string_view what) {
    if (where.source == 0)
      advice.push_back({where, fmt::format("{} unless the scenario has <fog>", what)});
  };
  const auto check_bans = [&](const auto& holders) {
    for (const auto& holder : holders)
      for (const Ban& ban : holder.traits.bans)
        if (ban.action == Action::seen) warn(ban.where, "nothing is hidden");
  };
  check_bans(rules.unit_types);
  check_bans(rules.states);
  check_bans(rules.item_types);
  check_bans(rules.terrains);
  for (const Node& node : rules.nodes)
    if (node.event == Happening::spotted) warn(node.where, "nobody is ever 'spotted'");
  for (const Expression& expression : rules.expressions)
    if (asks_what_is_seen(rules, expression)) warn(expression.where, "everything is 'seen'");
}

void advise_on_fog(const Rules& rules, const Fog& fog, Advices& advice) {
  for (const Expr expr : {fog.range, Expr(fog.watches)})
    if (expr && asks_what_is_seen(rules, rules.expressions[expr.index]))
      advice.push_back(
          {fog.where, "<fog> decides what is seen, so asking 'seen' in it is a fault"});
}

void advise_on_deployment(const Query& opening, const Deployment& deployment,
                          const Potential& in_play, Advices& advice) {
  const Rules& rules = opening.rules();
  for (const Placement& unit : rules.placements) {
    const auto has_room = [&](Cell cell) { return opening.fits(unit.type, cell); };
    if (unit.at == nowhere && rules.unit_types[unit.type].size != Extent() &&
        std::ranges::none_of(deployment.cells, has_room))
      advice.push_back({unit.where, fmt::format("'{}' fits on no cell of the <deploy>, so it never "
                                                "leaves the reserve",
                                                unit.id)});
  }
  for (const UnitNameId name : deployment.required)
    if (rules.placements[UnitId(name.index)].at != nowhere)
      advice.push_back({deployment.where,
                        fmt::format("'{}' has 'at' and so stays put: requiring it does nothing",
                                    rules.name(name))});
  if (std::ranges::count(rules.placements, nowhere, &Placement::at) == 0 &&
      !in_play.takes_a_roster())
    advice.push_back(
        {deployment.where,
         "there is nobody to deploy: leave out the 'at' of some of the first team's units"});
}

void advise_on_items(const Rules& rules, Advices& advice) {
  std::set<TagId> borne;
  for (const UnitType& type : rules.unit_types)
    borne.insert(type.traits.tags.begin(), type.traits.tags.end());
  for (const ItemType& item : rules.item_types) {
    const bool suits_somebody =
        item.suits.empty() ||
        std::ranges::any_of(item.suits, [&](TagId tag) { return borne.contains(tag); });
    if (!suits_somebody && item.where.source == 0)
      advice.push_back(
          {item.where, fmt::format("the item '{}' suits nobody: no unit type has the tag '{}'",
                                   item.id, rules.name(item.suits.front()))});
  }
}

void advise_on_rate(const Query& opening, const Potential& in_play, Advices& advice) {
  const Rules& rules = opening.rules();
  if (!rules.turns || !rules.turns->rate || in_play.may({May::change_units})) return;
  const Expression& rate = rules.expressions[rules.turns->rate.index];
  for (const UnitId unit : rules.placements.ids()) {
    if (!opening.side_of(unit)) continue;
    const Premises premises{
        .opening = opening, .potential = in_play, .heeds_settings = true, .self = unit};
    if (estimate(rate, premises).value.high > 0 ||
        opening.base_stat(unit, rules.readiness_stat) > 0)
      return;
  }
  advice.push_back(
      {rules.turns->where,
       fmt::format("the rate \"{}\" is never above 0 for anybody, so nobody earns a turn",
                   shorten(rate.text, 60))});
}

}  // namespace

void advise_on_modes(const Query& opening, const Potential& in_play, Advices& advice) {
  const Rules& rules = opening.rules();
  if (rules.fog)
    advise_on_fog(rules, *rules.fog, advice);
  else
    advise_on_fogless(rules, advice);
  if (rules.deployment) advise_on_deployment(opening, *rules.deployment, in_play, advice);
  advise_on_items(rules, advice);
  advise_on_rate(opening, in_play, advice);
}

}  // namespace gridstep

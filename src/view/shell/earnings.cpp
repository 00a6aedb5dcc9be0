#include "view/shell/earnings.hpp"

#include <algorithm>
#include <cstdlib>

#include "play/campaign/campaign.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/shell/company.hpp"

namespace gridstep::view {
namespace {

std::string_view color_of_gain(long long gain) { return gain > 0 ? "good" : "warning"; }

}  // namespace

Changes Earnings::of_unit(UnitId unit) const {
  if (!on_players_side(after, unit)) return {{ui.say("results.left"), "bad"}};
  if (!after.unit(unit).is_living())
    return {{ui.say(carry.fallen_return ? "results.returns" : "story.fallen"), "bad"}};
  Changes changes;
  if (carry.roster && !began_on_players_side(after, unit))
    changes.push_back({ui.say("results.joined"), "good"});
  if (before.state().units.has(unit)) {
    if (carry.roster && before.unit(unit).type != after.unit(unit).type)
      changes.push_back({ui.say("results.type", {{"type", name_of(after.type_of(unit))}}), "text"});
    add_stats(changes, unit, carry.stats);
    add_states(changes, unit);
    add_items(changes, unit);
  }
  if (changes.empty()) changes.push_back({ui.say("results.unchanged"), "dim"});
  return changes;
}

Changes Earnings::of_company() const {
  const Rules& rules = after.rules();
  Changes changes;
  add_stats(changes, rules.first_team, carry.team_stats);
  for (const std::string& name : carry.vars)
    if (const auto var = rules.find<VarId>(name); var && is_shown(after, var))
      add_growth(changes, name_of(rules.vars[var]), before.state().vars[var],
                 after.state().vars[var]);
  add_items(changes, rules.first_team);
  return changes;
}

void Earnings::add_stats(Changes& changes, Entity owner,
                         const std::vector<std::string>& names) const {
  for (const std::string& name : names) {
    const auto stat = after.rules().find<StatId>(name);
    if (!stat || !shows_stat(after, owner, stat)) continue;
    const auto base = [&](const Query& battle) {
      return owner.unit() ? battle.base_stat(owner.unit(), stat) : battle.stat_of(owner, stat);
    };
    add_growth(changes, name_of(ui.skin(), after.rules(), stat), base(before), base(after));
  }
}

void Earnings::add_states(Changes& changes, UnitId unit) const {
  const Rules& rules = after.rules();
  for (const StateId state : rules.states.ids()) {
    const auto is_its_family = [&](const std::string& name) {
      const auto family = rules.find<StateId>(name);
      return family && rules.is_within(state, family);
    };
    const auto stacks = [&](const Query& battle) {
      const Holding* const held = battle.state().states.find(unit.index, state);
      return held == nullptr ? 0 : held->stacks;
    };
    const int gain = stacks(after) - stacks(before);
    // Nothing tells a blessing from a curse, so neither is coloured.
    if (gain != 0 && std::ranges::any_of(carry.states, is_its_family) &&
        is_shown(after, rules.states[state], unit))
      changes.push_back({say_count(rules.states[state], gain), "text"});
  }
}

void Earnings::add_items(Changes& changes, Entity holder) const {
  const Rules& rules = after.rules();
  for (const ItemTypeId type : rules.item_types.ids()) {
    const auto count = [&](const Query& battle) {
      return std::ranges::count(shown_items(battle, holder), type,
                                [&](ItemId item) { return battle.item(item).type; });
    };
    if (const auto gain = count(after) - count(before); carry.items && gain != 0)
      changes.push_back({say_count(rules.item_types[type], gain), color_of_gain(gain)});
  }
}

void Earnings::add_growth(Changes& changes, const std::string& name, long long from,
                          long long to) const {
  if (from == to) return;
  changes.push_back({ui.say("results.stat", {{"stat", name}, {"from", from}, {"to", to}}),
                     color_of_gain(to - from)});
}

std::string Earnings::say_count(const Definition& thing, long long change) const {
  const std::string name = say_several(ui.skin(), name_of(thing), std::abs(change));
  return ui.say(change > 0 ? "results.gained" : "results.lost", {{"thing", name}});
}

}  // namespace gridstep::view

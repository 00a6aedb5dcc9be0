#include "view/shell/earnings.hpp"

#include <algorithm>
#include <cstdlib>

#include "play/campaign/campaign.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/shell/company.hpp"

namespace gridstep::view {
namespace {

constexpr std::string_view between = " · ";

std::string say_growth(const Ui& ui, const std::string& name, long long from, long long to) {
  if (from == to) return {};
  return ui.say("results.stat", {{"stat", name}, {"from", from}, {"to", to}});
}

}  // namespace

std::string Earnings::of_unit(UnitId unit) const {
  if (!after.unit(unit).is_living())
    return ui.say(carry.fallen_return ? "results.returns" : "story.fallen");
  if (!before.state().units.has(unit)) return carry.roster ? ui.say("results.joined") : "";
  std::string text;
  if (carry.roster && !on_players_side(before, unit)) text = ui.say("results.joined");
  if (carry.roster && before.unit(unit).type != after.unit(unit).type)
    append(text, ui.say("results.type", {{"type", name_of(after.type_of(unit))}}), between);
  add_stats(text, unit, carry.stats);
  add_states(text, unit);
  add_items(text, unit);
  return text;
}

std::string Earnings::of_company() const {
  const Rules& rules = after.rules();
  std::string text;
  add_stats(text, rules.first_team, carry.team_stats);
  for (const std::string& name : carry.vars)
    if (const auto var = rules.find<VarId>(name); var && is_shown(after, var))
      append(text,
             say_growth(ui, name_of(rules.vars[var]), before.state().vars[var],
                        after.state().vars[var]),
             between);
  add_items(text, rules.first_team);
  return text;
}

void Earnings::add_stats(std::string& text, Entity owner,
                         const std::vector<std::string>& names) const {
  for (const std::string& name : names) {
    const auto stat = after.rules().find<StatId>(name);
    if (!stat || !shows_stat(after, owner, stat)) continue;
    const auto base = [&](const Query& battle) {
      return owner.unit() ? battle.base_stat(owner.unit(), stat) : battle.stat_of(owner, stat);
    };
    append(text, say_growth(ui, name_of(ui.skin(), after.rules(), stat), base(before), base(after)),
           between);
  }
}

void Earnings::add_states(std::string& text, UnitId unit) const {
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
    if (std::ranges::any_of(carry.states, is_its_family) &&
        is_shown(after, rules.states[state], unit))
      add_count(text, rules.states[state], stacks(after) - stacks(before));
  }
}

void Earnings::add_items(std::string& text, Entity holder) const {
  const Rules& rules = after.rules();
  for (const ItemTypeId type : rules.item_types.ids()) {
    const auto count = [&](const Query& battle) {
      return std::ranges::count(shown_items(battle, holder), type,
                                [&](ItemId item) { return battle.item(item).type; });
    };
    if (carry.items) add_count(text, rules.item_types[type], count(after) - count(before));
  }
}

void Earnings::add_count(std::string& text, const Definition& thing, long long change) const {
  if (change == 0) return;
  std::string name = name_of(thing);
  if (std::abs(change) > 1) append(name, ui.say("stacks", {{"count", std::abs(change)}}), " ");
  append(text, ui.say(change > 0 ? "results.gained" : "results.lost", {{"thing", name}}), between);
}

}  // namespace gridstep::view

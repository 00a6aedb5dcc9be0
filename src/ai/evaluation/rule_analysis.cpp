#include "ai/evaluation/rule_analysis.hpp"

#include <algorithm>

#include "sim/traits.hpp"

namespace gridstep::ai {
namespace {

/// Where prices are worked out, a team is taken to begin with the means for so many purchases.
constexpr std::int32_t purchases_at_first = 4;

/// Whether some trigger hears an event for which that holds.
bool hears_any(const Rules& rules, const auto& is_wanted) {
  for (int at = 0; at <= static_cast<int>(Happening::signal); ++at) {
    const auto event = static_cast<Happening>(at);
    if ((rules.uses.events & bit(event)) != 0 && is_wanted(event)) return true;
  }
  return false;
}

bool is_about_walks(Happening event) { return noticed_by(event).has(Notices::route); }

}  // namespace

bool has_pending_casts(const State& state) {
  return std::ranges::count(state.calendar, Timer::Kind::wake, &Timer::kind) > 0;
}

std::shared_ptr<const RuleAnalysis> RuleAnalysis::of(const Battle& battle) {
  thread_local std::weak_ptr<const Rules> analysed;
  thread_local std::shared_ptr<const RuleAnalysis> analysis;
  if (analysed.lock() != battle.shared_rules()) {
    analysed = battle.shared_rules();
    analysis = std::make_shared<RuleAnalysis>(battle.rules());
  }
  return analysis;
}

RuleAnalysis::RuleAnalysis(const Rules& rules)
    : rules_(rules), hold_lengths_(find_hold_lengths(rules)), ending_parts_(split_endings(rules)) {
  read_expressions();
  only_effects_read_place_ = !rules.uses.auras && !rules_read_place_;
  hears_time_ = hears_any(rules, comes_with_time);
  hears_walks_ = hears_any(rules, is_about_walks);
  for (const Node& node : rules.nodes)
    if (node.event && node.tree_may.has(May::read_place)) only_effects_read_place_ = false;
  for (const Terrain& terrain : rules.terrains)
    only_effects_read_place_ &= terrain.traits.modifiers.empty() && terrain.traits.bans.empty() &&
                                terrain.traits.triggers.empty();

  read_costs();
  for (const StatId stat : rules.stats.ids()) {
    const Flags<Entity::Kind> holders = rules.stats[stat].holders;
    const bool is_of_others = !holders.has(Entity::Kind::unit) && !holders.is_within({});
    if (stat != stats::hp && stat != rules.readiness_stat && !is_resource(stat) && !is_of_others &&
        !rules.stats[stat].is_modifier_only)
      lasting_stats_.push_back(stat);
  }
  for (const Ability& ability : rules.abilities)
    longest_range_ = std::max(longest_range_, ability.range.high);
}

void RuleAnalysis::read_costs() {
  resources_.resize(rules_.stats.size());
  prices_.resize(rules_.stats.size(), 1);
  const auto add_costs = [&](const auto& definitions) {
    for (const auto& definition : definitions)
      for (const Cost& cost : definition.costs) {
        resources_[cost.stat] = cost.stat != stats::hp;
        if (!cost.amount) continue;
        for (const std::int32_t constant : rules_.expressions[cost.amount.index].constants)
          prices_[cost.stat] = std::max(prices_[cost.stat], constant);
      }
  };
  add_costs(rules_.abilities);
  add_costs(rules_.forms);
  add_costs(rules_.elements);
  add_costs(rules_.nodes);
  if (rules_.uses_stat) resources_[rules_.uses_stat] = 1;
  for (const Team& team : rules_.teams)
    for (const auto& [stat, value] : team.stats)
      prices_[stat] = std::max(prices_[stat], value / purchases_at_first);
}

/// Endings, objectives, wishes and rules for walking change nothing that an ability does.
void RuleAnalysis::read_expressions() {
  std::vector<char> is_goal(rules_.expressions.size());
  const auto note = [&](Expr expr) {
    if (expr) is_goal[expr.index] = 1;
  };
  const auto note_wishes = [&](const auto& definitions) {
    for (const auto& definition : definitions)
      std::ranges::for_each(definition.steering.wishes, note);
  };
  for (const Ending& ending : rules_.wins) note(ending.condition);
  for (const Ending& ending : rules_.losses) note(ending.condition);
  for (const Objective& objective : rules_.objectives) {
    note(objective.shown);
    note(objective.done);
  }
  note_wishes(rules_.unit_types);
  note_wishes(rules_.placements);
  note_wishes(rules_.teams);
  for (const StepRule& rule : rules_.step_rules) {
    if (rule.binds != StepRule::Binds::walk) continue;
    note(rule.condition);
    note(rule.cost);
  }
  for (std::size_t at = 0; at < is_goal.size(); ++at) {
    const bool is_rule = is_goal[at] == 0 && !rules_.expressions[at].is_look;
    rules_read_place_ |= is_rule && rules_.expressions[at].reads.has(Reads::place);
  }
}

bool RuleAnalysis::is_placed(const Trigger& trigger) const {
  if (!comes_with_time(trigger.event)) return false;
  const Flags<May> may = rules_.nodes[trigger.effects].tree_may;
  // A modifier may turn on the place, and so change what the trigger's harm comes to.
  return rules_.uses.auras || may.has(May::read_place) ||
         (rules_read_place_ && may.has(May::harm)) ||
         (trigger.condition && rules_.expressions[trigger.condition.index].reads.has(Reads::place));
}

/// It hears of walks, and what it does may turn on the cell.
bool RuleAnalysis::hears_steps(const Trigger& trigger) const {
  if (trigger.event != Happening::stopped) return is_about_walks(trigger.event);
  return rules_.nodes[trigger.effects].tree_may.has(May::read_place) ||
         (trigger.condition && rules_.expressions[trigger.condition.index].reads.has(Reads::place));
}

bool RuleAnalysis::any_unit_has(const Query& battle, const auto& wanted) const {
  bool found = false;
  for (const UnitId id : battle.state().units.ids()) {
    if (found || !battle.alive(id)) continue;
    for_own_traits(battle, id, [&](const HeldTraits& held) {
      for (const Trigger& trigger : held.traits.triggers) found |= wanted(id, trigger);
    });
  }
  return found;
}

bool RuleAnalysis::may_bring_about(const Query& battle, UnitId unit, AnyId wanted) const {
  const auto is_lent = [](const auto& lenders, AbilityId ability) {
    return std::ranges::any_of(lenders, [&](const auto& lender) {
      return std::ranges::count(lender.traits.abilities, ability) > 0;
    });
  };
  const auto is_used_by_a_rule = [&](AbilityId ability) {
    return std::ranges::any_of(rules_.nodes, [&](const Node& node) {
      return std::ranges::count(node.brings_about, AnyId{IdKind::ability, ability.index}) > 0;
    });
  };
  for (const NodeId id : rules_.nodes.ids()) {
    const Node& node = rules_.nodes[id];
    const auto may_be_it = [&](AnyId each) {
      return each.kind == wanted.kind && (each.index < 0 || each.index == wanted.index);
    };
    if (!node.may.has(May::bring_any_about) && std::ranges::none_of(node.brings_about, may_be_it))
      continue;
    const AbilityId ability = rules_.nodes[rules_.root_of(id)].ability;
    if (!ability || std::ranges::count(battle.type_of(unit).traits.abilities, ability) > 0 ||
        is_lent(rules_.states, ability) || is_lent(rules_.item_types, ability) ||
        is_used_by_a_rule(ability))
      return true;
  }
  return false;
}

bool RuleAnalysis::changes_with_time(const State& state) const {
  return hears_time_ || has_pending_casts(state);
}

bool RuleAnalysis::waiting_is_placed(const Query& battle) const {
  if (has_pending_casts(battle.state())) return true;
  if (!hears_time_) return false;
  const auto placed = [&](const Trigger& trigger) { return is_placed(trigger); };
  const auto spreads = [&](const Holding& mark) {
    return std::ranges::any_of(rules_.states[mark.state].traits.triggers, placed);
  };
  return rules_.uses.auras || std::ranges::any_of(rules_.triggers, placed) ||
         any_unit_has(battle, [&](UnitId, const Trigger& trigger) { return is_placed(trigger); }) ||
         std::ranges::any_of(battle.state().marks, spreads);
}

bool RuleAnalysis::stepping_is_scripted(const Query& battle, UnitId unit) const {
  if (!walks_are_heard()) return false;
  bool scripted = std::ranges::any_of(rules_.triggers,
                                      [&](const Trigger& trigger) { return hears_steps(trigger); });
  for_own_traits(battle, unit, [&](const HeldTraits& held) {
    for (const Trigger& trigger : held.traits.triggers)
      scripted |=
          hears_steps(trigger) && (trigger.of == Audience::self || trigger.of == Audience::any);
  });
  return scripted;
}

bool RuleAnalysis::stepping_is_placed(const Query& battle, UnitId unit) const {
  const auto watches_it = [&](UnitId other, const Trigger& trigger) {
    if (trigger.of == Audience::self || !hears_steps(trigger)) return false;
    return trigger.of == Audience::any ||
           battle.enemies(other, unit) == (trigger.of == Audience::enemy);
  };
  return walks_are_heard() && (rules_.uses.auras || stepping_is_scripted(battle, unit) ||
                               any_unit_has(battle, watches_it));
}

bool RuleAnalysis::stopping_is_heard() const {
  return (rules_.uses.events & bit(Happening::stopped)) != 0;
}

}  // namespace gridstep::ai

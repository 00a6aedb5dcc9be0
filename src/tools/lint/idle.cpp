// What is written but can never do anything.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"
#include "tools/lint/bounds.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

const Expression* expression_of(const Rules& rules, Expr expr) {
  return expr ? &rules.expressions[expr.index] : nullptr;
}

void advise_on_selfless(const Rules& rules, const Node& node, Advices& advice) {
  constexpr std::string_view why =
      "in a trigger of a terrain or the scenario 'self' is nobody; the unit that the event is "
      "about is 'target'";
  if (node.needs_self)
    advice.push_back(
        {node.where, fmt::format("<{}> does nothing here, since {}, and <as who=\"target\"> makes "
                                 "it 'self'",
                                 node.element, why)});
  std::vector<Expr> expressions = node.expressions;
  expressions.push_back(node.condition);
  expressions.insert(expressions.end(), node.arguments.begin(), node.arguments.end());
  for (const Expr expr : expressions) {
    const Expression* read = expression_of(rules, expr);
    if (read == nullptr) continue;
    const std::string text = shorten(read->text, 60);
    if (reads_itself(*read, Expression::Op::self))
      advice.push_back({read->where, fmt::format("in \"{}\": {}", text, why)});
    if (reads_itself(*read, Expression::Op::us))
      advice.push_back(
          {read->where, fmt::format("in \"{}\": in a trigger of a terrain or the scenario 'us' is "
                                    "nobody; write 'target.team' or 'team(phase)'",
                                    text)});
  }
}

/// A rule book may offer more than a battle takes, so only the scenario's own are told of.
template <class Key, class Kind>
void advise_on_unused(const Table<Key, Kind>& definitions, const auto& is_used,
                      std::string_view complaint, Advices& advice) {
  for (const Key id : definitions.ids())
    if (const Definition& definition = definitions[id];
        definition.where.source == 0 && !is_used(id))
      advice.push_back({definition.where, fmt::format(fmt::runtime(complaint), definition.id)});
}

/// A description or a test may call it too, and those have no compiled expression.
bool is_looked_up(const Rules& rules, TableId table) {
  const auto mentions_it = [&](const Expression& expression) {
    return std::ranges::count(expression.mentions, AnyId{IdKind::table, table.index}) > 0;
  };
  const std::string call = fold(rules.tables[table].id) + '(';
  return std::ranges::any_of(rules.expressions, mentions_it) ||
         fold(rules.sources.front().text).find(call) != std::string::npos;
}

bool may_be_cast_by_a_team(const Rules& rules, AbilityId ability) {
  const auto has_it = [&](const Team& team) {
    return std::ranges::count(team.abilities, ability) > 0;
  };
  const auto lends_it = [&](const ItemType& item) {
    return std::ranges::count(item.traits.abilities, ability) > 0;
  };
  return std::ranges::any_of(rules.teams, has_it) ||
         (std::ranges::any_of(rules.piles, &Pile::lends) &&
          std::ranges::any_of(rules.item_types, lends_it));
}

/// The most of a stat that any unit, or any unit or team, starts with.
std::int32_t most_at_start(const Rules& rules, StatId stat, bool with_teams) {
  std::int32_t most = 0;
  const auto note = [&](const auto& holders) {
    for (const auto& holder : holders)
      for (const auto& [held, value] : holder.stats)
        if (held == stat) most = std::max(most, value);
  };
  note(rules.unit_types);
  note(rules.placements);
  if (with_teams) note(rules.teams);
  return most;
}

}  // namespace

void advise_on_effects(const Rules& rules, Advices& advice) {
  std::map<const StepKind*, const EffectKind*> kinds;
  for (const EffectKind& kind : rules.registry->effects()) kinds[kind.step] = &kind;
  for (const NodeId id : rules.nodes.ids()) {
    const Node& node = rules.nodes[id];
    if (!node.has_self) advise_on_selfless(rules, node, advice);
    const auto kind = kinds.find(node.step);
    if (kind == kinds.end() || kind->second->advise == nullptr) continue;
    if (std::string said = kind->second->advise(node.attributes.get(), rules, id); !said.empty())
      advice.push_back({node.where, std::move(said)});
  }
}

void advise_on_definitions(const Rules& rules, const Potential& defined, Advices& advice) {
  advise_on_unused(
      rules.abilities, [&](AbilityId id) { return defined.has(id); },
      "nobody has the ability '{}': name it in the 'abilities' of a unit type, a team, a state or "
      "an item",
      advice);
  advise_on_unused(
      rules.states, [&](StateId id) { return defined.has_within(id); },
      "nothing ever gives the state '{}' to a unit or a cell", advice);
  advise_on_unused(
      rules.forms, [&](FormId id) { return defined.has(id); }, "no <spell> uses the form '{}'",
      advice);
  advise_on_unused(
      rules.elements, [&](ElementId id) { return defined.has(id); },
      "no <spell> uses the element '{}'", advice);
  advise_on_unused(
      rules.events, [&](EventId id) { return defined.has(id); }, "nothing signals the event '{}'",
      advice);
  advise_on_unused(
      rules.piles, [&](PileId id) { return defined.has(id); },
      "nothing ever fills the pile '{}': give it <cards>, or <draw>, <give> or <pass> into it",
      advice);
  advise_on_unused(
      rules.tables, [&](TableId id) { return is_looked_up(rules, id); },
      "nothing calls the table '{}'", advice);

  std::set<ItemTypeId> extended;
  for (const ItemType& item : rules.item_types) extended.insert(item.extends);
  advise_on_unused(
      rules.item_types,
      [&](ItemTypeId id) {
        return defined.has(id) || defined.deals(id) || extended.contains(id) ||
               id == rules.unknown_item;
      },
      "nobody can ever get the item '{}'", advice);

  // A call holds a copy of its procedure's effects, which stands where the procedure does.
  std::set<std::pair<int, int>> called;
  for (const Node& node : rules.nodes)
    if (node.body)
      called.emplace(rules.nodes[node.body].where.source, rules.nodes[node.body].where.line);
  const auto is_called = [&](ProcedureId id) {
    return called.contains({rules.procedures[id].where.source, rules.procedures[id].where.line});
  };
  advise_on_unused(rules.procedures, is_called, "nothing calls the procedure '{}'", advice);
}

void advise_on_costs(const Rules& rules, const Potential& in_play, Advices& advice) {
  std::map<std::pair<StatId, bool>, std::int32_t> most;
  for (const AbilityId id : rules.abilities.ids())
    for (const Cost& cost : rules.abilities[id].costs) {
      const std::optional<std::int32_t> amount = parse_int(expression_of(rules, cost.amount)->text);
      if (!amount || cost.of || !in_play.has(id) || in_play.can_raise(cost.stat)) continue;
      const bool by_team = may_be_cast_by_a_team(rules, id);
      const auto [richest, is_new] = most.try_emplace({cost.stat, by_team});
      if (is_new) richest->second = most_at_start(rules, cost.stat, by_team);
      if (*amount > richest->second)
        advice.push_back({expression_of(rules, cost.amount)->where,
                          fmt::format("nobody can pay {0} {1} for '{2}': no {4} has more than {3}, "
                                      "and nothing raises it",
                                      *amount, rules.name(cost.stat), rules.name(id),
                                      richest->second, by_team ? "unit or team" : "unit")});
    }
}

void advise_on_tests(const Rules& rules, Advices& advice) {
  std::map<std::string, int> lines;
  for (const ScriptTest& test : rules.tests) {
    const auto is_blank = [](std::string_view line) {
      return trim(line.substr(0, line.find('#'))).empty();
    };
    if (std::ranges::all_of(split_lines(test.script), is_blank))
      advice.push_back({test.where, fmt::format("the test '{}' is empty, so it cannot fail",
                                                shorten(test.name, 60))});
    const auto [first, is_new] = lines.try_emplace(std::string(trim(test.name)), test.where.line);
    if (!is_new && !test.name.empty())
      advice.push_back({test.where, fmt::format("the test on line {} is also called '{}'",
                                                first->second, shorten(test.name, 60))});
  }
}

}  // namespace gridstep

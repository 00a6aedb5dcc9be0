// Tables of what step rules give, so that a search need not run them.
//
// This is partial evaluation. Each rule's code is first run abstractly, to see what it asks about
// the walker and the next cell. A rule that asks only about the walker's type and the cell's
// terrain is then run once for each such pair, unless it must wait for an earlier rule that was
// not.

#include <algorithm>
#include <span>
#include <vector>

#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/board/step_rules.hpp"

namespace gridstep {
namespace {

using Varies = StepRule::Varies;

/// Follows `self` and `to` through a step rule's code, to see what is asked of them.
class StepReading {
 public:
  explicit StepReading(const Rules& rules)
      : rules_(rules), lent_tags_(rules.names(IdKind::tag).size()) {
    for (const StateKind& state : rules.states)
      for (const TagId tag : state.traits.tags) lent_tags_[tag.index] = true;
    for (const ItemType& item : rules.item_types)
      for (const TagId tag : item.traits.tags) lent_tags_[tag.index] = true;
  }

  Varies of(Expr expr) {
    if (!expr) return Varies::by_type;
    const Expression& expression = rules_.expressions[expr.index];
    // Each formula is followed at each call, which is not worth it for a huge one.
    constexpr int most_followed = 2000;
    budget_ = most_followed;
    varies_ = Varies::by_type;
    use(run(expression, {}));
    // A program's function, called from here or from a modifier, may look at all of its scope.
    const bool may_read_last_cell =
        rules_.uses.last_cell || rules_.uses.aimed_modifiers || expression.reads.has(Reads::aim);
    return varies_ == Varies::by_step && !may_read_last_cell ? Varies::by_cell : varies_;
  }

 private:
  using Op = Expression::Op;
  struct Traced {
    enum class Is : std::uint8_t { plain, self, last_cell, next_cell } is{};
    std::int32_t constant = 0;
  };
  using Is = Traced::Is;

  void at_least(Varies varies) { varies_ = std::max(varies_, varies); }
  /// It is used in a way that may tell anything about it.
  void use(Traced value) {
    if (value.is != Is::plain) at_least(value.is == Is::self ? Varies::by_ground : Varies::by_step);
  }

  void call(const Function& function, std::span<const Traced> arguments) {
    if (function.asks == Function::Asks::has_tag &&
        (arguments[0].is == Is::self || arguments[0].is == Is::next_cell)) {
      const bool is_fixed = arguments[1].constant < 0 &&
                            (arguments[2].constant < 0 || !lent_tags_[arguments[2].constant]);
      return at_least(is_fixed ? Varies::by_type : Varies::by_ground);
    }
    for (const Traced argument : arguments) use(argument);
    if (function.reads.has(Reads::battle)) at_least(Varies::by_ground);
    if (function.reads.has(Reads::aim)) at_least(Varies::by_step);
  }

  Traced run(const Expression& expression, std::vector<Traced> stack) {
    const auto pop = [&] {
      const Traced top = stack.back();
      stack.pop_back();
      return top;
    };
    for (const auto& [op, a, b] : expression.code) {
      if (--budget_ < 0 || op == Op::next_unit || op == Op::next_member || op == Op::focus_x ||
          op == Op::focus_y) {
        at_least(Varies::by_step);
        return {};
      }
      Traced result;
      if (op == Op::constant) {
        result.constant = a;
      } else if (op == Op::self || op == Op::focus || op == Op::to) {
        result.is = op == Op::self ? Is::self : Is::next_cell;
      } else if (op == Op::from) {
        result.is = Is::last_cell;
      } else if (op == Op::slot) {
        result = stack[a];
      } else if (op <= Op::roll) {
        if (op != Op::amount) at_least(Varies::by_ground);
      } else if (op <= Op::team_entity) {
        const Traced owner = pop();
        const bool is_fixed =
            owner.is == Is::self
                ? op == Op::type
                : owner.is == Is::next_cell &&
                      (op == Op::terrain || (op == Op::entity_stat && !rules_.uses.cell_stats));
        if (op == Op::height && owner.is != Is::self) {
          at_least(Varies::by_ground);
        } else if (!is_fixed) {
          use(owner);
          // A modifier on the stat may look at the step.
          const bool is_modified =
              (op == Op::stat || op == Op::entity_stat) && rules_.stats[StatId(a)].modified;
          at_least(is_modified ? Varies::by_step : Varies::by_ground);
        }
      } else if (op <= Op::at_least || op == Op::table) {
        use(pop());
        if (op > Op::truth) use(pop());
      } else if (op == Op::call || op == Op::formula) {
        const std::size_t count =
            op == Op::call ? b : expression.callees[a].body->parameters.size();
        const std::vector<Traced> arguments(stack.end() - count, stack.end());
        stack.resize(stack.size() - count);
        if (op == Op::call)
          call(rules_.registry->functions()[a], arguments);
        else
          use(run(*expression.callees[a].body, arguments));
      } else {
        // Each jump leaves one value behind, on the way that does not take it.
        use(pop());
        continue;
      }
      stack.push_back(result);
    }
    return stack.back();
  }

  const Rules& rules_;
  std::vector<bool> lent_tags_;
  Varies varies_{};
  int budget_ = 0;
};

bool reads_price(const Rules& rules, const StepRule& rule) {
  const auto reads = [&](Expr expr) {
    return expr && rules.expressions[expr.index].reads.has(Reads::step_price);
  };
  return reads(rule.condition) || reads(rule.cost);
}

/// Whether two rules give the same in either order.
bool commute(const Rules& rules, const StepRule& a, const StepRule& b) {
  return !(a.pass && b.pass) && !(a.stop && b.stop) && !(a.rest && b.rest) &&
         !(a.through && b.through) && !(a.cost && (b.cost || reads_price(rules, b))) &&
         !(b.cost && reads_price(rules, a));
}

/// `order` is the scenario's rules and then the type's.
StepTable table_for(const Rules& rules, UnitTypeId type, bool flies,
                    const std::vector<std::int32_t>& order) {
  StepTable table;
  std::vector<const StepRule*> tabled;
  for (const std::int32_t index : order) {
    const StepRule& rule = rules.step_rules[index];
    const auto may_pass = [&](std::int32_t earlier) {
      return commute(rules, rules.step_rules[earlier], rule);
    };
    if (rule.varies == Varies::by_type && std::ranges::all_of(table.other_rules, may_pass))
      tabled.push_back(&rule);
    else
      table.other_rules.push_back(index);
  }
  // These rules ask about nothing but the walker's type and the next cell's terrain.
  State bare;
  bare.units.push_back({.type = type, .team = TeamId(0)});
  bare.tiles.resize(1);
  set_presence(rules, bare, UnitId(0), Presence::dead);
  const Query battle(rules, bare, true);
  for (const TerrainId terrain : rules.terrains.ids()) {
    bare.tiles[0].terrain = terrain;
    const Crossing way =
        crossing_onto(rules.terrains[terrain], flies ? Travel::flight : Travel::walk);
    StepTerms terms = plain_terms(way);
    Scope scope{.self = UnitId(0), .focus = {0, 0}};
    for (const StepRule* rule : tabled) apply_step_rule(battle, *rule, scope, terms);
    table.terms.push_back(terms);
    table.prices.push_back(terms.open && !way.solid ? terms.price : 0);
    table.prices_say_all &= !terms.stops && terms.rests && !terms.through;
  }
  return table;
}

}  // namespace

void tabulate_steps(Rules& rules) {
  if (rules.step_rules.empty()) return;
  StepReading reading(rules);
  for (StepRule& rule : rules.step_rules)
    rule.varies = std::max(reading.of(rule.condition), reading.of(rule.cost));
  constexpr std::size_t most_answers = 2'000'000;
  const std::size_t answers = rules.unit_types.size() * rules.step_rules.size() *
                              (rules.terrains.size() + rules.step_rules.size());
  for (const UnitTypeId type : rules.unit_types.ids()) {
    std::vector<std::int32_t> order = rules.steps_for_all;
    const std::vector<std::int32_t>& own = rules.unit_types[type].traits.steps;
    order.insert(order.end(), own.begin(), own.end());
    std::erase_if(order, [&](std::int32_t index) {
      return rules.step_rules[index].binds != StepRule::Binds::walk;
    });
    auto& tables = rules.step_tables.emplace_back();
    for (const bool flies : {false, true}) {
      StepTable& table = tables[flies ? 1 : 0];
      table.other_rules = order;
      try {
        if (answers <= most_answers && !rules.map.empty())
          table = table_for(rules, type, flies, order);
      } catch (const Fault&) {
        // It is met again, and reported, if a unit ever comes to that step.
      }
    }
  }
}

}  // namespace gridstep

#include "tools/lint/regions.hpp"

#include <algorithm>
#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"
#include "sim/board/walk_search.hpp"

namespace gridstep {
namespace {

using Op = Expression::Op;

bool can_open_ways(const Rules& rules, const Potential& potential) {
  if (potential.may({May::change_ground})) return true;
  // A unit that changes its type may shrink.
  if (rules.uses.large_units && potential.may({May::change_units})) return true;
  for (const NodeId id : rules.nodes.ids()) {
    const Node& node = rules.nodes[id];
    // What runs children on its way, as a dash does, goes over ground that could be walked.
    if (potential.has(id) && node.may.has(May::move_self) && !node.first_child) return true;
  }
  return rules.uses.lent_flight && potential.can_bear(tags::flying);
}

/// Whether it gives the same for one unit and one step all battle long.
bool is_steady(const Rules& rules, const Expression& expression, const Potential& potential) {
  const auto is_steady_id = [&](AnyId id) {
    if (id.kind == IdKind::stat) return !potential.can_alter(StatId(id.index));
    if (id.kind == IdKind::var) return !potential.has(VarId(id.index));
    if (id.kind == IdKind::tag) return !potential.can_lend(TagId(id.index));
    return id.kind == IdKind::terrain || id.kind == IdKind::unit_type;
  };
  const auto is_steady_instruction = [&](const Expression::Instruction& next) {
    if (next.op == Op::call) {
      const Function& called = rules.registry->functions()[next.a];
      return called.reads == Flags<Reads>() || called.asks == Function::Asks::has_tag;
    }
    constexpr Op steady[] = {Op::constant, Op::var,     Op::self,        Op::focus,   Op::from,
                             Op::stat,     Op::type,    Op::entity_stat, Op::terrain, Op::height,
                             Op::focus_x,  Op::focus_y, Op::only,        Op::to};
    const bool only_computes =
        (next.op >= Op::negate && next.op <= Op::at_least) || next.op >= Op::jump;
    return only_computes || std::ranges::count(steady, next.op) > 0;
  };
  return std::ranges::all_of(expression.mentions, is_steady_id) &&
         std::ranges::all_of(expression.code, is_steady_instruction);
}

bool can_heed_rules(const Rules& rules, const Potential& potential) {
  // Under step rules a way may run one way only, so each unit takes a search of its own.
  constexpr std::int64_t most_cells_searched = 1'000'000;
  if (rules.step_rules.empty() ||
      std::ssize(rules.placements) * rules.grid.area() > most_cells_searched ||
      potential.may({May::move_others, May::move_self, May::change_units}))
    return false;
  const auto says_where = [](const StepRule& rule) { return rule.pass.has_value(); };
  const auto lends_such = [&](const auto& lender) {
    return std::ranges::any_of(lender.traits.steps,
                               [&](int index) { return says_where(rules.step_rules[index]); });
  };
  return std::ranges::none_of(rules.states, lends_such) &&
         std::ranges::none_of(rules.item_types, lends_such) &&
         std::ranges::all_of(rules.step_rules, [&](const StepRule& rule) {
           return !says_where(rule) || !rule.condition ||
                  is_steady(rules, rules.expressions[rule.condition.index], potential);
         });
}

}  // namespace

Regions::Regions(const Query& battle, const Potential& potential)
    : battle_(battle),
      heeds_rules_(can_heed_rules(battle.rules(), potential)),
      fixed_(!can_open_ways(battle.rules(), potential) && (heeds_rules_ || !has_rules_that_open())),
      may_gain_moves_(potential.can_raise(stats::move) ||
                      potential.has(battle.rules().moves_left_stat) ||
                      potential.may({May::move_self, May::move_others})) {}

bool Regions::has_rules_that_open() const {
  return std::ranges::any_of(battle_.rules().step_rules,
                             [](const StepRule& rule) { return rule.pass.value_or(false); });
}

int Regions::of(UnitId unit) {
  const Rules& rules = battle_.rules();
  const Cell start = rules.placements[unit].at;
  const bool is_deployed = start == nowhere && rules.deployment;
  const std::vector<Cell> starts = is_deployed ? rules.deployment->cells : std::vector{start};
  const int region = static_cast<int>(cells_.size());
  if (battle_.stat(unit, stats::move) <= 0 && !may_gain_moves_) {
    cells_.push_back(starts);
    return region;
  }
  const Movement ruled(battle_, unit, Movement::Units::ignored);
  const Movement movement = heeds_rules_ ? ruled : ruled.without_rules();
  // From a cell that it cannot walk on, it may step off to either side of a barrier.
  const bool shared = !heeds_rules_ && !is_deployed && movement.can_tread(start) &&
                      !battle_.footprint(unit).is_large();
  std::vector<int>& labels = labels_[battle_.flies(unit) ? 1 : 0];
  labels.resize(rules.grid.area(), -1);
  if (shared && labels[rules.grid.index(start)] >= 0) return labels[rules.grid.index(start)];

  std::vector<Cell>& cells = cells_.emplace_back();
  const Borrowed<WalkSearch> search;
  search->start(rules.grid);
  for (const Cell cell : starts) search->add_source(cell);
  search->run([&](Spot from, Spot to) { return movement.step(from, to) ? 1 : 0; },
              [&](Spot spot, std::int64_t /*steps*/) {
                cells.push_back(spot.cell);
                if (shared) labels[spot.index] = region;
                return WalkSearch::Onward::spread;
              });
  return region;
}

}  // namespace gridstep

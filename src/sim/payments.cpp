#include "sim/payments.hpp"

#include "sim/board/cells.hpp"

#include <algorithm>

namespace gridstep {
namespace {

/// Where a team's or an item's stats are.
auto* rows_of(auto& state, Entity owner) {
  return owner.team() ? &state.team_stats : &state.item_stats;
}

std::size_t row_of(const Rules& rules, Entity owner) {
  return rules.stats.size() * (owner.team() ? owner.team().index : owner.item().index);
}

std::int32_t under_cap(const Rules& rules, const StatRows& rows, std::size_t row, StatId stat,
                       std::int32_t value) {
  const StatId cap = rules.stats[stat].cap;
  return cap && rows.has(row + cap.index)
             ? std::clamp(value, 0, std::max(rows.get(row + cap.index), 0))
             : value;
}

std::int32_t under_cap(const Query& battle, Entity owner, StatId stat, std::int32_t value) {
  const StatId cap = battle.rules().stats[stat].cap;
  return cap && battle.owns_stat(owner, cap)
             ? std::clamp(value, 0, std::max(battle.stat_of(owner, cap), 0))
             : value;
}

/// Sets a team's, an item's or a cell's stat, and lowers any that it caps.
void store(Context& battle, Entity owner, StatId stat, std::int32_t value) {
  const Rules& rules = battle.rules();
  const std::int32_t before = battle.stat_of(owner, stat),
                     after = under_cap(battle, owner, stat, value);
  if (owner.cell() != nowhere)
    set_cell_stat(rules, battle.edit(), owner.cell(), stat, after);
  else
    rows_of(battle.edit(), owner)->set(row_of(rules, owner) + stat.index, after);
  if (after != before) battle.emit(events::OwnedStatChanged{owner, stat, before, after});
  for (const StatId other : rules.stats.ids())
    if (rules.stats[other].cap == stat && battle.owns_stat(owner, other))
      store(battle, owner, other, battle.stat_of(owner, other));
}

bool is_worn_out(const Query& battle, Entity owner) {
  const StatId uses = battle.rules().uses_stat;
  return owner.item() && uses && battle.owns_stat(owner, uses) && battle.stat_of(owner, uses) <= 0;
}

bool can_pay_at_all(const Query& battle, Entity payer) {
  if (payer.unit()) return battle.alive(payer.unit());
  return static_cast<bool>(payer.item() ? battle.item(payer.item()).holder : payer);
}

}  // namespace

bool Query::owns_stat(Entity owner, StatId stat) const {
  if (owner.unit()) return has_stat(owner.unit(), stat);
  if (owner.cell() != nowhere) return cell_stat(*this, owner.cell(), stat).has_value();
  const StatRows& rows = *rows_of(state_, owner);
  return owner && !rows.empty() && rows.has(row_of(rules_, owner) + stat.index);
}

std::int32_t Query::stat_of(Entity owner, StatId stat, const Scope& scope) const {
  if (owner.unit()) return this->stat(owner.unit(), stat, scope);
  if (owner.cell() != nowhere) return cell_stat(*this, owner.cell(), stat).value_or(0);
  return owns_stat(owner, stat) ? rows_of(state_, owner)->get(row_of(rules_, owner) + stat.index)
                                : 0;
}

void Context::set_stat_of(Entity owner, StatId stat, std::int32_t value) {
  if (owner.unit()) return set_stat(owner.unit(), stat, value);
  if (!can_pay_at_all(*this, owner) || (owner.team() && edited_.team_stats.empty())) return;
  const bool was_worn = is_worn_out(*this, owner);
  store(*this, owner, stat, value);
  if (is_worn_out(*this, owner) && (stat == rules().uses_stat || !was_worn))
    move_item(owner.item(), {});
}

void fill_cell(const Rules& rules, State& state, Cell cell, const StatValues& values) {
  for (const auto& [stat, value] : values) set_cell_stat(rules, state, cell, stat, value);
  const Query battle(rules, state);
  for (const StatId stat : rules.stats.ids())
    if (!values.empty() && battle.owns_stat(cell, stat))
      set_cell_stat(rules, state, cell, stat,
                    under_cap(battle, cell, stat, battle.stat_of(cell, stat)));
}

void fill_row(const Rules& rules, StatRows& rows, std::size_t row, const StatValues& values) {
  const std::size_t start = row * rules.stats.size();
  for (const auto& [stat, value] : values) rows.set(start + stat.index, value);
  for (const auto& [stat, value] : values)
    rows.set(start + stat.index, under_cap(rules, rows, start, stat, value));
}

std::vector<Payment> sum_costs(const Query& battle, std::span<const Cost> costs,
                               const Scope& scope) {
  std::vector<Payment> sums;
  for (const Cost& cost : costs) {
    const Entity payer = cost.of ? Entity::coded(battle.evaluate(cost.of, scope)) : scope.party();
    auto sum = std::ranges::find_if(
        sums, [&](const Payment& each) { return each.payer == payer && each.stat == cost.stat; });
    if (sum == sums.end()) sum = sums.insert(sum, {payer, cost.stat});
    if (__builtin_add_overflow(sum->amount, battle.evaluate(cost.amount, scope), &sum->amount))
      sum->amount = battle.fault(battle.rules().expressions[cost.amount.index].where,
                                 "a cost is outside 32 bits");
  }
  return sums;
}

const Payment* find_shortfall(const Query& battle, std::span<const Payment> payments) {
  for (const Payment& payment : payments) {
    const auto& [payer, stat, amount] = payment;
    const std::int64_t least_left = stat == stats::hp && payer.unit() ? 1 : 0;
    if (!can_pay_at_all(battle, payer) ||
        (amount > 0 && std::int64_t{battle.stat_of(payer, stat)} - amount < least_left))
      return &payment;
  }
  return nullptr;
}

bool pay(Context& battle, std::span<const Payment> payments, ItemId lender, Location where) {
  bool wore_lender = false;
  for (const auto& [payer, stat, amount] : payments) {
    const UnitId unit = payer.unit();
    if (!unit && amount == 0) continue;
    const std::int64_t left =
        std::int64_t{unit ? battle.base_stat(unit, stat) : battle.stat_of(payer, stat)} - amount;
    if (left != static_cast<std::int32_t>(left))
      battle.fault(where, "a cost leaves a stat outside 32 bits");
    const auto value = static_cast<std::int32_t>(
        unit && stat == stats::hp ? std::max<std::int64_t>(left, 1) : left);
    if (lender && payer == lender) {
      store(battle, payer, stat, value);
      wore_lender |= stat == battle.rules().uses_stat && is_worn_out(battle, payer);
    } else {
      battle.set_stat_of(payer, stat, value);
    }
  }
  return wore_lender;
}

void discard_if_worn(Context& battle, Cast& ended) {
  if (std::exchange(ended.wore_item, false) && is_worn_out(battle, ended.item))
    battle.move_item(ended.item, {});
}

}  // namespace gridstep

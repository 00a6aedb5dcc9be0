#include "sim/board/movement.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "model/operations.hpp"
#include "sim/board/step_rules.hpp"
#include "sim/fog/sight.hpp"

namespace gridstep {

namespace {

constexpr unsigned answer_bits = 6;

/// Runs every rule, with no table.
[[gnu::noinline]] StepTerms run_step_rules(const Query& battle, UnitId unit, StepRule::Binds binds,
                                           Cell from, Cell to, Crossing way) {
  StepTerms terms = plain_terms(way);
  for_each_step_rule(battle, unit, binds, [&](const StepRule& rule, UnitId source, ItemId item) {
    Scope scope{.self = unit, .source = source, .focus = to, .item = item, .from = from};
    apply_step_rule(battle, rule, scope, terms);
  });
  return terms;
}

}  // namespace

[[gnu::noinline]] void apply_step_rule(const Query& battle, const StepRule& rule, Scope& scope,
                                       StepTerms& terms) {
  scope.amount = terms.price;
  if (!battle.holds(rule.condition, scope)) return;
  if (rule.cost) terms.price = std::max(battle.evaluate(rule.cost, scope), 1);
  terms.open = rule.pass.value_or(terms.open);
  terms.stops = rule.stop.value_or(terms.stops);
  terms.rests = rule.rest.value_or(terms.rests);
  terms.through = rule.through.value_or(terms.through);
}

const Movement::Box Movement::everywhere{{INT16_MIN, INT16_MIN}, {INT16_MAX, INT16_MAX}};

void Movement::Box::take_in(Cell centre, int radius) {
  radius = std::min(radius, limits::map_side);
  first = {std::min<int>(first.x, centre.x - radius), std::min<int>(first.y, centre.y - radius)};
  last = {std::max<int>(last.x, centre.x + radius), std::max<int>(last.y, centre.y + radius)};
}

bool Movement::sees(UnitId other) const {
  const Sighting* const sighting = find_sighting(battle_.state(), other, side_);
  return sighting != nullptr && sighting->in_view;
}

// Kept out of line, so that a `Movement` with no rules is quick to make.
[[gnu::noinline]] void Movement::gather_rules(std::int32_t within) {
  const Rules& rules = battle_.rules();
  table_ = &rules.step_tables[battle_.unit(unit_).type][flies_ ? 1 : 0];
  if (!table_->prices.empty()) prices_ = table_->prices.data();
  for (const std::int32_t index : table_->other_rules)
    add_pending(rules.step_rules[index], {}, {}, within);
  if (rules.uses.lent_steps)
    for_own_traits(battle_, unit_, [&](const HeldTraits& held) {
      if (!held.holding.state && !held.item) return;
      for (const std::int32_t index : held.traits.steps)
        add_pending(rules.step_rules[index], held.holding.source, held.item, within);
    });
  if (!table_->prices_say_all) ruled_ = everywhere;
  if (!pending_.empty() && varies_ != StepRule::Varies::by_step && within > 1)
    answers_.resize(std::size_t{1} << answer_bits);
}

void Movement::add_pending(const StepRule& rule, UnitId source, ItemId item, std::int32_t within) {
  if (rule.binds != StepRule::Binds::walk) return;
  const Rules& rules = battle_.rules();
  Pending pending{.rule = &rule, .source = source, .item = item};
  const auto* const needs =
      rule.condition ? &rules.expressions[rule.condition.index].needs : nullptr;
  if (within != anywhere && needs != nullptr && *needs &&
      ((*needs)->anchor.op == Expression::Op::to || (*needs)->anchor.op == Expression::Op::focus)) {
    pending.radius = std::max((*needs)->radius, 0);
    const std::int64_t reach = std::int64_t{within} + pending.radius;
    const bool enemies_only = (*needs)->enemies_only;
    const Footprint own = battle_.footprint(unit_);
    for (const UnitId other : battle_.state().on_board) {
      if (enemies_only && !battle_.enemies(unit_, other)) continue;
      const Footprint cells = battle_.footprint(other);
      if (battle_.distance(own, cells) > reach) continue;
      for (const Cell cell : cells) {
        if (pending.near_count == Pending::most_near)
          pending.radius = -1;
        else
          pending.near[pending.near_count++] = cell;
      }
      if (pending.radius < 0) break;
    }
    if (pending.near_count == 0) return;
  }
  if (pending.radius < 0) ruled_ = everywhere;
  for (const Cell cell : std::span(pending.near).first(pending.near_count))
    ruled_.take_in(cell, std::max(pending.radius, 0));
  varies_ = std::max(varies_, rule.varies);
  if (pending_.empty()) pending_.reserve(table_->other_rules.size());
  pending_.push_back(pending);
}

bool Movement::Pending::may_hold_at(const Grid& grid, Cell cell) const {
  if (radius < 0) return true;
  for (const Cell other : std::span(near).first(near_count))
    if (std::abs(other.x - cell.x) <= radius && std::abs(other.y - cell.y) <= radius &&
        grid.distance(other, cell) <= radius)
      return true;
  return false;
}

std::int32_t Movement::key_of(Cell from, Cell to, TerrainId terrain) const {
  if (varies_ == StepRule::Varies::by_cell) return battle_.rules().grid.index(to);
  if (!marks_on(battle_, to).empty()) return -1;
  constexpr int heights = limits::height + 1;
  return (terrain.index * heights + battle_.height(from)) * heights + battle_.height(to);
}

inline StepTerms Movement::terms_of(Cell from, Cell to, TerrainId terrain, Crossing way) const {
  if (table_ == nullptr) return plain_terms(way);
  // The tables know only the terrain, and so do not serve where an edge has had a say.
  if (!battle_.state().edges.empty()) {
    const Crossing onto = crossing_onto(battle_.rules().terrains[terrain], travel());
    if (onto.price != way.price || onto.open != way.open)
      return run_step_rules(battle_, unit_, StepRule::Binds::walk, from, to, way);
  }
  const std::int32_t key = answers_.empty() ? -1 : key_of(from, to, terrain);
  constexpr std::uint32_t golden_ratio = 0x9E3779B1;
  const std::size_t place = static_cast<std::uint32_t>(key) * golden_ratio >> (32 - answer_bits);
  if (key >= 0 && answers_[place].key == key) return answers_[place].terms;
  const Rules& rules = battle_.rules();
  StepTerms terms = table_->terms.empty() ? plain_terms(way) : table_->terms[terrain];
  for (const Pending& each : pending_) {
    if (!each.may_hold_at(rules.grid, to)) continue;
    Scope scope{.self = unit_, .source = each.source, .focus = to, .item = each.item, .from = from};
    apply_step_rule(battle_, *each.rule, scope, terms);
  }
  if (key >= 0) answers_[place] = {key, terms};
  return terms;
}

Passage Movement::large_step(Spot from, Spot to) const {
  const Grid& grid = battle_.rules().grid;
  const Footprint before(from.cell, size_), after(to.cell, size_);
  if (!grid.contains_all(before) || !grid.contains_all(after) || battle_.is_divided(after))
    return {};
  Passage whole;
  for (const Cell cell : after) {
    const Passage part = cell_step(cell - to.cell + from.cell, cell, battle_.tile(cell));
    if (!part) return {};
    whole = {std::max(whole.price, part.price), whole.stops || part.stops,
             whole.rests && part.rests};
  }
  return whole;
}

Passage Movement::cell_step(Cell from, Cell to, Tile tile) const {
  const Crossing way = crossing(battle_, from, to, tile.terrain, travel());
  if (way.solid) return {};
  const StepTerms terms = terms_of(from, to, tile.terrain, way);
  if (!terms.open || (tile.unit && !terms.through && is_in_the_way(tile.unit))) return {};
  return {.price = terms.price, .stops = terms.stops, .rests = terms.rests};
}

bool Movement::can_dash(Cell from, Cell to) const {
  const Footprint after(to, size_);
  for (const Cell cell : after) {
    const Cell before = cell - to + from;
    const Crossing way =
        crossing(battle_, before, cell, flies_ ? Travel::flying_dash : Travel::dash);
    if (way.solid) return false;
    if (is_ruled() ? !terms_of(before, cell, battle_.tile(cell).terrain, way).open
                   : !can_tread(cell))
      return false;
  }
  return !battle_.is_divided(after);
}

Movement Movement::without_rules() const {
  Movement plain = *this;
  plain.ruled_ = is_irregular() ? everywhere : Box();
  plain.table_ = nullptr;
  plain.prices_ = battle_.rules().step_costs[flies_ ? 1 : 0].data();
  return plain;
}

const StepRule* Movement::rule_against(Cell from, Cell to, bool ends_there) const {
  for (const Cell cell : Footprint(to, size_))
    if (const StepRule* rule = rule_against_cell(cell - to + from, cell, ends_there)) return rule;
  return nullptr;
}

const StepRule* Movement::rule_against_cell(Cell from, Cell to, bool ends_there) const {
  const StepTerms plain = plain_terms(crossing(battle_, from, to, travel()));
  StepTerms terms = plain;
  const StepRule *barring = nullptr, *stopping = nullptr, *restless = nullptr, *pricing = nullptr;
  for_each_step_rule(
      battle_, unit_, StepRule::Binds::walk, [&](const StepRule& rule, UnitId source, ItemId item) {
        const StepTerms before = terms;
        Scope scope{.self = unit_, .source = source, .focus = to, .item = item, .from = from};
        apply_step_rule(battle_, rule, scope, terms);
        if (terms.open != before.open) barring = &rule;
        if (terms.stops != before.stops) stopping = &rule;
        if (terms.rests != before.rests) restless = &rule;
        if (terms.price > before.price) pricing = &rule;
      });
  if (!terms.open) return barring;
  if (ends_there ? !terms.rests : terms.stops) return ends_there ? restless : stopping;
  return terms.price > plain.price ? pricing : nullptr;
}

bool can_be_pushed(const Query& battle, UnitId unit, Cell from, Cell to) {
  const Crossing way = crossing(battle, from, to, Travel::push);
  if (way.solid || !battle.rules().uses.push_steps) return way.open;
  return run_step_rules(battle, unit, StepRule::Binds::push, from, to, way).open;
}

}  // namespace gridstep

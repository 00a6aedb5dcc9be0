#include "play/trial/harm.hpp"

#include <algorithm>
#include <span>

namespace gridstep {
namespace {

/// It acts on a unit that it names, wherever the focus is.
bool names_a_unit(const Rules& rules, const Node& node) {
  return std::ranges::any_of(node.expressions, [&](Expr expr) {
    return expr && rules.expressions[expr.index].type == ValueType::unit;
  });
}

void add_caught_cells(const Query& battle, const Event& event, std::vector<Cell>& cells) {
  if (const auto* struck = event.as<events::Struck>()) cells.push_back(struck->cell);
  if (const auto* touched = event.as<events::Touched>()) cells.push_back(touched->cell);
  if (const auto* marked = event.as<events::Marked>()) cells.push_back(marked->cell);
  if (const auto* changed = event.as<events::TerrainChanged>()) cells.push_back(changed->cell);
  if (const auto* swept = event.as<events::Swept>())
    cells.insert(cells.end(), swept->cells.begin(), swept->cells.end());
  if (const auto* shot = event.as<events::ProjectileFlying>())
    if (shot->arc_length == 0 || shot->number == shot->arc_length) cells.push_back(shot->to);
  const auto* stride = event.as<events::Striding>();
  if (stride == nullptr || stride->how != Motion::dash) return;
  const bool is_known = battle.state().units.has(stride->unit);
  for (const Cell cell : is_known ? battle.footprint(stride->unit, stride->to) : stride->to)
    cells.push_back(cell);
}

}  // namespace

std::optional<HpLoss> hp_loss_in(const Event& event) {
  if (const auto* blow = event.as<events::Damaged>()) return HpLoss{blow->unit, blow->amount};
  const auto* set = event.as<events::StatChanged>();
  if (set == nullptr || set->stat != stats::hp || set->to >= set->from) return std::nullopt;
  return HpLoss{set->unit, set->from - std::max(set->to, 0)};
}

void TrialLog::clear() {
  events.clear();
  foci.clear();
  certain_events = 0;
}

void TrialLog::add(const TrialLog& other) {
  events.insert(events.end(), other.events.begin(), other.events.end());
  foci.insert(foci.end(), other.foci.begin(), other.foci.end());
}

void TrialLog::note_step(const Battle& battle, bool has_rolled) {
  if (!has_rolled) certain_events = events.size();
  const State& state = battle.state();
  // Lanes that are started together are few; a runaway's are not worth a look on every step.
  constexpr std::size_t most_lanes = 16, most_foci = 20'000;
  const std::span<const LaneId> ready(state.ready);
  for (const LaneId id : ready.last(std::min(ready.size(), most_lanes))) {
    const Lane& lane = state.lanes[id];
    if (lane.queue.empty() || !lane.cast || !lane.queue.front().node) continue;
    const Step& step = lane.queue.front();
    const Node& node = battle.rules().nodes[step.node];
    if (step.kind != node.step || !node.may.has(May::harm) || foci.size() >= most_foci) continue;
    const Cell focus = step.scope.focus;
    const UnitId self = step.scope.self;
    if (names_a_unit(battle.rules(), node) ||
        (self && battle.query().footprint(self).contains(focus)))
      continue;
    foci.push_back({state.casts[lane.cast].party(), state.casts[lane.cast].ability, focus});
  }
}

std::vector<Cell> TrialLog::caught_cells(
    const Query& battle, const std::function<bool(Entity, AbilityId)>& wanted) const {
  std::vector<Cell> cells;
  for (const Event& event : events)
    if (caster_of(event) && event.ability && wanted(caster_of(event), event.ability))
      add_caught_cells(battle, event, cells);
  for (const auto& [caster, ability, cell] : foci)
    if (caster && ability && wanted(caster, ability)) cells.push_back(cell);
  std::erase_if(cells, [&](Cell cell) { return !battle.rules().grid.contains(cell); });
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

}  // namespace gridstep

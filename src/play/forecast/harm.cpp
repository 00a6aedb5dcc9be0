#include "play/forecast/harm.hpp"

#include <algorithm>

namespace gridstep {

bool may_hurt(const Rules& rules, NodeId effects) {
  return effects && rules.nodes[effects].tree_may.has(May::harm);
}

void add_caught_cells(const Event& event, std::vector<Cell>& cells) {
  if (const auto* struck = event.as<events::Struck>()) cells.push_back(struck->cell);
  if (const auto* touched = event.as<events::Touched>()) cells.push_back(touched->cell);
  if (const auto* marked = event.as<events::Marked>()) cells.push_back(marked->cell);
  if (const auto* changed = event.as<events::TerrainChanged>()) cells.push_back(changed->cell);
  if (const auto* swept = event.as<events::Swept>())
    cells.insert(cells.end(), swept->cells.begin(), swept->cells.end());
  if (const auto* shot = event.as<events::ProjectileFlying>())
    if (shot->arc_length == 0 || shot->number == shot->arc_length) cells.push_back(shot->to);
  if (const auto* stride = event.as<events::Striding>())
    if (stride->how == Motion::dash) cells.push_back(stride->to);
}

std::optional<HpLoss> hp_loss_in(const Event& event) {
  if (const auto* blow = event.as<events::Damaged>()) return HpLoss{blow->unit, blow->amount};
  const auto* set = event.as<events::StatChanged>();
  if (set == nullptr || set->stat != stats::hp || set->to >= set->from) return std::nullopt;
  return HpLoss{set->unit, set->from - std::max(set->to, 0)};
}

void put_in_reading_order(const Grid& grid, std::vector<Cell>& cells) {
  std::erase_if(cells, [&](Cell cell) { return !grid.contains(cell); });
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

}  // namespace gridstep

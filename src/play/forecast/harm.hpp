#pragma once

#include <optional>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/model/rules.hpp"

// What counts as striking a cell or a unit, for announcements and the danger zone.
namespace gridstep {

bool may_hurt(const Rules& rules, NodeId effects);

/// Appends the cells on which a unit would be caught by what the event tells of.
void add_caught_cells(const Event& event, std::vector<Cell>& cells);

struct HpLoss {
  UnitId unit;
  int amount = 0;
};
/// The hp that the event takes from a unit, by damage or otherwise.
std::optional<HpLoss> hp_loss_in(const Event& event);

/// Leaves each cell of the map once, in reading order.
void put_in_reading_order(const Grid& grid, std::vector<Cell>& cells);

}  // namespace gridstep

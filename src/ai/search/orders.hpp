#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/tactician/tactician.hpp"

namespace gridstep::ai {

/// What one unit is to do in a phase, where that is not just what a tactician would.
struct UnitOrder {
  UnitId unit;
  std::vector<Command> commands;  ///< It gives these before the tactician's plan,
  bool fights = false;            ///< and then takes part in that plan.
  bool operator==(const UnitOrder&) const = default;
};
using TeamOrders = std::vector<UnitOrder>;

/// The orders that are worth looking into for a unit, likeliest first. The first keeps it back.
Sliced<std::vector<UnitOrder>> orders_for(PlanningTools& tools, UnitId unit);

/// Turns orders into commands.
class OrderRunner {
 public:
  OrderRunner(TeamOrders orders, std::shared_ptr<PhaseNotes> notes);
  Thought think(const Battle& battle, std::span<const UnitId> units);

 private:
  std::optional<Command> run_orders(const Battle& battle);

  TeamOrders orders_;
  std::shared_ptr<PhaseNotes> notes_;
  Tactician tactician_;
  std::vector<UnitId> fighters_;
  std::optional<Evaluator> evaluator_;
};

}  // namespace gridstep::ai

#pragma once

#include <vector>

#include "ai/tactician/tactician.hpp"

namespace gridstep::ai {

/// What one unit is to do in a phase, where that is not just what a tactician would.
struct UnitOrder {
  UnitId unit;
  bool fights = false;            ///< It takes part in the tactician's plan,
  std::vector<Command> commands;  ///< or else it gives these before that plan.
  bool withdraws = false;         ///< At the end it spends its last moves on getting clear.
};
using TeamOrders = std::vector<UnitOrder>;

/// The orders that are worth looking into for a unit, likeliest first.
std::vector<UnitOrder> orders_for(PlanningTools& tools, UnitId unit);

/// Turns orders into commands.
class OrderRunner {
 public:
  OrderRunner(TeamOrders team_orders, std::shared_ptr<PhaseNotes> notes);
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units);

 private:
  std::optional<Command> run_orders(const Battle& battle);

  TeamOrders orders_;
  std::shared_ptr<PhaseNotes> notes_;
  Tactician tactician_;
  std::vector<UnitId> fighters_;
  std::optional<Evaluator> evaluator_;
  Routes routes_;
  bool fought_ = false;
};

}  // namespace gridstep::ai

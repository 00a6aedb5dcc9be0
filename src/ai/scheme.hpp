#pragma once

#include <vector>

#include "ai/tactician.hpp"

namespace gridstep::ai {

/// What one unit is to do in a phase, where that is not just what a tactician would.
struct Errand {
  UnitId unit;
  bool fights = false;            ///< It takes part in the tactician's plan,
  std::vector<Command> commands;  ///< or else it gives these before that plan.
  bool withdraws = false;         ///< At the end it spends its last moves on getting clear.
};
using Scheme = std::vector<Errand>;

/// The errands that are worth looking into for a unit, likeliest first.
std::vector<Errand> errands_for(Staff& staff, UnitId unit);

/// Turns a scheme into commands.
class SchemeRunner {
 public:
  SchemeRunner(Scheme scheme, std::shared_ptr<Briefing> briefing);
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units);

 private:
  std::optional<Command> run_errands(const Battle& battle);

  Scheme scheme_;
  std::shared_ptr<Briefing> briefing_;
  Tactician tactician_;
  std::vector<UnitId> fighters_;
  std::optional<Judge> judge_;
  Reach reach_;
  bool fought_ = false;
};

}  // namespace gridstep::ai

#pragma once

#include <map>
#include <optional>
#include <vector>

#include "ai/evaluation/threat_map.hpp"
#include "ai/tactician/options.hpp"

namespace gridstep::ai {

/// Finds a unit's options, and looks one step past each: at what it lets the team do next, and at
/// what the enemy can do to the unit where it stops.
class OptionRater {
 public:
  OptionRater(Evaluator& evaluator, Routes& routes, ThreatMap& threats, const PhaseNotes& notes)
      : evaluator_(evaluator),
        routes_(routes),
        threats_(threats),
        finder_(evaluator, routes, notes),
        next_finder_(evaluator, next_routes_, notes) {}

  Sliced<> rate(OptionRequest request, UnitOptions& found);

 private:
  Sliced<> add_follow_ups(const OptionRequest& request, UnitOptions& found);
  Sliced<Value> follow_up_of(const Command& command, const UnitOption& option, Effort allowance);
  std::vector<UnitId> who_may_gain(const Command& command, const UnitOption& option) const;
  Sliced<Value> best_gain(UnitId unit, Effort allowance);
  void keep_to_goals(UnitId unit, UnitOptions& found);
  void add_replies(const OptionRequest& request, UnitOptions& found);

  Evaluator& evaluator_;
  Routes& routes_;
  ThreatMap& threats_;
  OptionFinder finder_;
  // For what comes next.
  Routes next_routes_;
  OptionFinder next_finder_;
  UnitOptions next_options_;
  std::optional<Trial> after_;
  std::map<UnitId, Value> gains_without_;
};

}  // namespace gridstep::ai

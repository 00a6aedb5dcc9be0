#pragma once

#include <string_view>
#include <vector>

#include "ai/tactician/options.hpp"
#include "play/computer/explanation.hpp"

namespace gridstep::ai {

/// Fills in an explanation, keeping the chosen option and the best few others.
class ReasonWriter {
 public:
  ReasonWriter(const Evaluator& evaluator, Explanation& explanation, std::string_view purpose);
  void add(std::vector<Command> commands, const UnitOption& option, bool chosen);

 private:
  double hp_worth_;
  Explanation& explanation_;
};

/// Says what a command is for, if anybody is asking.
void give_purpose(const PhaseNotes& notes, std::string_view purpose);
/// The same, with a unit's options: for each command, the best cell to give it from.
void explain_options(const Evaluator& evaluator, const PhaseNotes& notes, UnitId unit,
                     const UnitOptions& options, const UnitOption& chosen);

}  // namespace gridstep::ai

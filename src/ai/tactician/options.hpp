#pragma once

#include <vector>

#include "ai/tactician/approach.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

/// One thing that a unit could do: go to a cell, and perhaps give a command there.
struct UnitOption : TrialResult {
  Destination at;
  Value cell_value = 0;  ///< What comes of walking there and staying, less 1 for each step.
  int command = -1;      ///< In `UnitOptions::commands`.
};

struct UnitOptions {
  std::vector<UnitOption> all;  ///< The first is to stay put and do nothing.
  std::vector<Command> commands;
};

/// Whether the last command that the evaluator tried keeps within every `<slots>` cap.
bool keeps_caps(const Evaluator& evaluator, const PhaseNotes& notes, UnitId unit);
/// Counts that command against those caps.
void record_attack(const Evaluator& evaluator, PhaseNotes& notes, UnitId unit);

/// Finds a unit's options by trying its abilities from the cells that it can reach.
class OptionFinder {
 public:
  OptionFinder(Evaluator& evaluator, Routes& routes, Approach& approach, const PhaseNotes& notes)
      : evaluator_(evaluator), routes_(routes), approach_(approach), notes_(notes) {}

  /// It stops trying once it has spent `allowance`, and so tries the likeliest things first.
  /// Abilities that cost no action are left out unless `free_actions` is set.
  void find(UnitId unit, Effort allowance, bool free_actions, UnitOptions& found);

 private:
  /// A command, and the stops from which it might be given.
  struct CandidateCommand {
    Command command;
    std::vector<int> stops;
    int promise = 0;  ///< A guess at which are worth trying first; the lowest are.
    std::optional<TrialResult> first;
  };

  void gather_neighbours(int radius);
  void add_candidates(AbilityId ability);
  void add_aimed(Command command, Cell aim, int promise);
  void add_cell_aims(AbilityId ability);
  void add_unaimed(AbilityId ability);
  int gap_to_foe(Cell cell) const;

  std::optional<TrialResult> try_from(const Command& command, int stop);
  void improve(CandidateCommand& candidate, const Command& variant);
  void compose(CandidateCommand& candidate);
  void follow(const CandidateCommand& candidate);
  void add_option(int stop, const TrialResult& result, int command);
  void add_places_to_stand();
  void rule_out_deadly_cells();
  bool has_time() const { return evaluator_.effort() < deadline_; }

  Evaluator& evaluator_;
  Routes& routes_;
  Approach& approach_;
  const PhaseNotes& notes_;
  UnitId unit_;
  bool races_ = false;
  Effort deadline_ = 0;
  UnitOptions* found_ = nullptr;
  std::vector<UnitId> neighbours_;
  std::vector<CandidateCommand> candidates_;
  std::vector<std::optional<Value>> cell_values_;  ///< For each stop.
};

}  // namespace gridstep::ai

#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "ai/evaluation/evaluator.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

/// One thing that a unit could do: go to a cell, and perhaps give a command there.
struct UnitOption : TrialResult {
  Destination at;
  Value cell_value = 0;  ///< What comes of walking there and staying, less 1 for each step.
  int command = -1;      ///< In `UnitOptions::commands`.
  Value follow_up = 0;   ///< What it adds to the commands that can come next.
  Value reply = 0;       ///< What stopping there may cost, over the safest cell in reach.

  Value worth() const { return gain + cell_value + follow_up - reply; }
};

struct UnitOptions {
  std::vector<UnitOption> all;  ///< The first is to stay put and do nothing.
  std::vector<Command> commands;
  bool put_off = false;  ///< Something was left for after its walk.
};

/// Whose options are wanted, and which.
struct OptionRequest {
  UnitId unit;
  Effort allowance = 0;  ///< It stops trying once this is spent, and so tries the likeliest first.
  bool walks = true;
  bool free_actions = false;  ///< Abilities that cost no action.
  bool set_ups = false;       ///< Commands that gain nothing themselves, but may make way for one.
  bool dares_all = false;     ///< Even those that the reply would make too dear.
  bool is_glance = false;   ///< Only the best gain is wanted, so what comes of staying is left out.
  bool has_walked = false;  ///< So that it can now do what would have kept it from walking.
};

/// Whether the last command that the evaluator tried keeps within every `<slots>` cap.
bool keeps_caps(const Evaluator& evaluator, const PhaseNotes& notes, UnitId unit);
/// Counts that command against those caps.
void record_attack(const Evaluator& evaluator, PhaseNotes& notes, UnitId unit);

/// Finds a unit's options by trying its abilities from the cells that it can reach.
class OptionFinder {
 public:
  OptionFinder(Evaluator& evaluator, Routes& routes, const PhaseNotes& notes)
      : evaluator_(evaluator), routes_(routes), notes_(notes) {}

  /// It leaves the unit's ways in the `Routes`.
  Sliced<> find(OptionRequest request, UnitOptions& found);

 private:
  /// A command, and the stops from which it might be given.
  struct CandidateCommand {
    Command command;
    std::vector<int> stops;
    int promise = 0;  ///< A guess at which are worth trying first; the lowest are.
    std::optional<TrialResult> first;
    Evaluator::Odds odds{};  ///< For its other stops.
    Value bias = 0;          ///< What exact odds add to the gain that sample rolls showed.
  };

  std::vector<Command> usable_abilities() const;
  void list_candidates(int moves);
  void gather_neighbours(int radius);
  void add_candidates(const Command& use);
  void add_from(int stop, Command command, int promise);
  void add_aimed(Command command, Footprint aim, int promise);
  void add_cell_aims(Command use);
  void add_self_aimed(const Command& use);
  void add_directed(const Command& use);
  void add_directed_from(Command use, int stop, Cell outlet, Cell direction);
  int gap_to_foe(Footprint cells) const;

  Sliced<> try_candidates();
  void refine(CandidateCommand& candidate);
  Sliced<> correct_for_odds(CandidateCommand& candidate, bool is_among_the_best);
  std::optional<TrialResult> try_from(const Command& command, int stop);
  void improve(CandidateCommand& candidate, const Command& variant);
  void compose(CandidateCommand& candidate);
  Sliced<> add_options(const CandidateCommand& candidate);
  Sliced<std::optional<TrialResult>> try_elsewhere(const CandidateCommand& candidate, int stop);
  std::uint64_t exchange_key(const Command& command, int stop) const;
  void add_option(int stop, const TrialResult& result, int command);
  Sliced<> add_places_to_stand();
  void rule_out_deadly_cells();
  bool has_time() const { return evaluator_.effort() < deadline_; }

  Evaluator& evaluator_;
  Routes& routes_;
  const PhaseNotes& notes_;
  OptionRequest request_;
  UnitId unit_;
  Effort deadline_ = 0;
  UnitOptions* found_ = nullptr;
  std::vector<UnitId> neighbours_;
  std::vector<CandidateCommand> candidates_;
  std::unordered_map<std::uint64_t, Value> biases_;  ///< Of exchanges that have come before.
  std::vector<std::optional<Value>> cell_values_;    ///< For each stop.
};

}  // namespace gridstep::ai

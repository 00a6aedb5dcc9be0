#pragma once

#include <vector>

#include "ai/approach.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

/// One thing that a unit could do: go to a cell, and perhaps give a command there.
struct Option : Finding {
  Destination at;
  Value footing = 0;  ///< What comes of walking there and staying, less a trifle for each step.
  int command = -1;   ///< In `Options::commands`.
};

struct Options {
  std::vector<Option> all;  ///< The first is to stay put and do nothing.
  std::vector<Command> commands;
};

/// Whether the last command that the judge tried keeps within every `<slots>` cap.
bool keeps_caps(const Judge& judge, const Briefing& briefing, UnitId unit);
/// Counts that command against those caps.
void record_attack(const Judge& judge, Briefing& briefing, UnitId unit);

/// Finds a unit's options by trying its abilities from the cells that it can reach.
class Scout {
 public:
  Scout(Judge& judge, Reach& reach, Approach& approach, const Briefing& briefing)
      : judge_(judge), reach_(reach), approach_(approach), briefing_(briefing) {}

  /// It stops trying once it has spent `allowance`, and so tries the likeliest things first.
  /// Abilities that cost no action are left out unless `free_actions` is set.
  void find(UnitId unit, Effort allowance, bool free_actions, Options& found);

 private:
  /// A command, and the stops from which it might be given.
  struct Lead {
    Command command;
    std::vector<int> stops;
    int promise = 0;  ///< A guess at which are worth trying first; the lowest are.
    std::optional<Finding> first;
  };

  void gather_neighbours(int radius);
  void add_leads(AbilityId ability);
  void add_aimed_lead(Command command, Cell aim, int promise);
  void add_cell_leads(AbilityId ability);
  void add_unaimed_leads(AbilityId ability);
  int gap_to_foe(Cell cell) const;

  std::optional<Finding> try_from(const Command& command, int stop);
  void improve(Lead& lead, const Command& variant);
  void compose(Lead& lead);
  void follow(const Lead& lead);
  void add_option(int stop, const Finding& finding, int command);
  void add_places_to_stand();
  void rule_out_deadly_cells();
  bool has_time() const { return judge_.effort() < deadline_; }

  Judge& judge_;
  Reach& reach_;
  Approach& approach_;
  const Briefing& briefing_;
  UnitId unit_;
  bool races_ = false;
  Effort deadline_ = 0;
  Options* found_ = nullptr;
  std::vector<UnitId> neighbours_;
  std::vector<Lead> leads_;
  std::vector<std::optional<Value>> footings_;  ///< For each stop.
};

}  // namespace gridstep::ai

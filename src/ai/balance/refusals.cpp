#include "ai/balance/refusals.hpp"

#include <fmt/core.h>

#include <set>

#include "ai/evaluation/sandbox.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

Diagnostics find_refusing_faults(Battle battle) {
  Effort budget = 4000;
  std::set<std::string> faults;
  std::vector<Command> offered;
  Battle trial = battle;
  const auto try_casts = [&](const Command&) {
    if (budget <= 0 || battle.over()) return;
    battle.query().list_commands(offered, 1);
    for (const Command& command : offered) {
      if (!command.ability || (budget -= trial_effort(battle.state())) < 0) continue;
      trial = battle;
      if (Verdict verdict = trial.apply_or_spoil(command); verdict.refusal == Refusal::fault)
        faults.insert(std::move(verdict.detail));
    }
  };
  battle.settle();
  while (budget > 0 && !battle.over()) {
    try_casts({});
    ComputerPhase phase(battle.rules().find<PlayerId>("tactician"));
    phase.play(battle, {}, try_casts);
    budget -= 1 + phase.notes().effort / 10;
  }
  Diagnostics warnings;
  for (const std::string& fault : faults)
    warnings.push_back({{}, 0, fmt::format("a fault refuses a cast: {}", fault), true});
  return warnings;
}

}  // namespace gridstep::ai

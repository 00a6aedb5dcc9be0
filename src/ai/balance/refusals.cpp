#include "ai/balance/refusals.hpp"

#include <fmt/core.h>

#include <set>

#include "gridstep/model/registry.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {
namespace {

/// A few hundredths of a second in all, as every run pays for it. Most goes on playing the battle.
constexpr Effort trials_allowance = 4000, play_allowance = 40'000;

}  // namespace

Diagnostics find_refusing_faults(Battle battle) {
  Meter trials, play;
  std::set<std::string> faults;
  std::vector<Command> offered;
  Battle trial = battle;
  const auto has_time = [&] {
    return trials.effort < trials_allowance && play.effort < play_allowance && play.runaways == 0 &&
           !battle.over();
  };
  const auto try_casts = [&] {
    if (!has_time()) return false;
    battle.query().list_commands(offered, 1);
    for (const Command& command : offered) {
      if (!command.ability || !has_time()) continue;
      trial = battle;
      Verdict verdict = trial.apply_or_spoil(command, {.most_work = most_trial_work});
      trials.count(trial, verdict);
      if (verdict.refusal == Refusal::fault) faults.insert(std::move(verdict.detail));
    }
    return true;
  };
  battle.settle({.most_work = most_trial_work});
  while (!battle.ran_away() && try_casts()) {
    ComputerPhase phase(battle.rules().registry->player_that(&PlayerKind::stands_in));
    phase.play(battle, {.most_work = most_trial_work}, [&](const Command&) {
      play.add(phase.take_work());
      return try_casts();
    });
  }
  Diagnostics warnings;
  for (const std::string& fault : faults)
    warnings.push_back(
        {.message = fmt::format("a fault refuses a cast: {}", fault), .warning = true});
  return warnings;
}

}  // namespace gridstep::ai

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridstep/sim/battle.hpp"

// Searching a battle for a way to win it, as `gridstep solve` does.
namespace gridstep::ai {

struct Solution {
  enum class Answer : std::uint8_t {
    solved,
    impossible,  ///< Every way to play was tried.
    unknown,     ///< The budget was spent, or there were holds or recipes that it could not list.
  };

  Answer answer = Answer::unknown;
  std::vector<std::string> script;  ///< A command a line, for `run_script`.
  int round = 0;                    ///< In which the script wins.
  int ruled_out = 0;                ///< No script wins in this round or sooner.
  std::int64_t positions = 0;
};

constexpr std::int64_t default_solver_budget = 40'000'000;

/// Looks for the commands by which the first human team's side wins soonest, and by `last_round`,
/// against the battle's real computer players and dice. The battle must be settled, and must have a
/// human team. `budget` counts steps.
Solution solve(const Battle& battle, int last_round, std::int64_t budget = default_solver_budget);

}  // namespace gridstep::ai

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "gridstep/sim/battle.hpp"

// Searching a battle for a way to win it, as `gridstep solve` does.
namespace gridstep::ai {

struct Solution {
  enum class Answer : std::uint8_t {
    solved,      ///< The script has been run, and it wins.
    impossible,  ///< Every way to play was tried.
    unknown,     ///< The search was cut short, or there were commands that it could not list.
  };

  Answer answer = Answer::unknown;
  std::vector<std::string> script;  ///< A command a line, for `run_script`.
  int round = 0;                    ///< In which the script wins.
  int ruled_out = 0;                ///< No script wins in this round or sooner.
  std::int64_t positions = 0;
  /// Faults that would fail a script, and rules that ran away. No line was followed past one.
  Diagnostics faults;
};

/// How far a search has come.
struct SolverProgress {
  int round = 0;  ///< It is looking for a win by this round.
  std::int64_t spent = 0;
};

constexpr std::int64_t default_solver_budget = 40'000'000;

/// Looks for the commands by which the first human team's side wins soonest, and by `last_round`,
/// against the battle's real computer players and dice. The battle must be settled, and must have a
/// human team. `budget` is in units of effort. `go_on` is called often; once it returns false, the
/// search ends with what it has found.
Solution solve(const Battle& battle, int last_round, std::int64_t budget = default_solver_budget,
               const std::function<bool(const SolverProgress&)>& go_on = {});

}  // namespace gridstep::ai

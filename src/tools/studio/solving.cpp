#include "tools/studio/solving.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "ai/balance/refusals.hpp"
#include "ai/solver/stand_in.hpp"
#include "gridstep/model/registry.hpp"
#include "gridstep/play/game.hpp"

namespace gridstep {
namespace {

using Answer = ai::Solution::Answer;

struct Attempt {
  /// Picks the computer player that commands the player's side. With none, the solver searches.
  bool PlayerKind::*player = nullptr;
  std::int64_t budget = 0;
  bool is_thorough = false;
};

constexpr std::array attempts{
    Attempt{&PlayerKind::stands_in, 4'000'000}, Attempt{nullptr, 1'000'000},
    Attempt{&PlayerKind::gives_hints, 8'000'000, true}, Attempt{nullptr, 16'000'000, true}};

/// The solver spreads its effort over the rounds that it is given, and most battles are short.
constexpr int first_horizon = 20;

/// Keeps the sooner win, and all that either has proved.
void add_findings(ai::Solution& best, ai::Solution found) {
  const int ruled_out = std::max(best.ruled_out, found.ruled_out);
  Diagnostics faults = best.faults.empty() ? found.faults : best.faults;
  if (found.answer == Answer::solved ? best.round == 0 || found.round <= best.round
                                     : best.answer == Answer::unknown)
    best = std::move(found);
  best.ruled_out = ruled_out;
  best.faults = std::move(faults);
}

/// The round by which the next search is to look for a win.
int horizon_after(const ai::Solution& best, const Rules& rules) {
  if (best.answer == Answer::solved) return best.round - 1;
  return best.ruled_out < first_horizon ? std::min(first_horizon, rules.max_rounds)
                                        : rules.max_rounds;
}

}  // namespace

Result<ai::Solution> look_for_a_win(const std::shared_ptr<const Rules>& rules, bool thorough,
                                    const std::function<void(const ai::Solution&)>& report) {
  if (std::ranges::count(rules->teams, Control::human, &Team::control) == 0)
    return failure("no team is played by a person, so there is nobody to win it");
  Game game(rules);
  game.finish();
  ai::Solution best{.faults = game.take_faults()};
  if (!best.faults.empty()) return best;

  for (const Attempt& attempt : attempts) {
    const int horizon = horizon_after(best, *rules);
    if (best.ruled_out >= horizon || (attempt.is_thorough && !thorough)) break;
    add_findings(best, attempt.player == nullptr
                           ? ai::solve(game.battle(), horizon, attempt.budget)
                           : ai::solve_as(rules->registry->player_that(attempt.player),
                                          game.battle(), attempt.budget));
    if (attempt.is_thorough == thorough) report(best);
    // No search meets a fault that refuses a cast. Looking for one waits for the first answer.
    if (&attempt == attempts.data() && best.faults.empty())
      best.faults = ai::find_refusing_faults(game.battle());
  }
  return best;
}

}  // namespace gridstep

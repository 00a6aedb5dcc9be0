#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "gridstep/play/game.hpp"

namespace gridstep {

/// Picks among the legal commands so that casts and ends of turn come up as often as moves, of
/// which there are far more. It adds links to recipes and varies holds, so a few are refused.
Command random_command(const Query& battle, Dice& dice);

struct SoakReport {
  std::int64_t commands = 0;  ///< The computer's too.
  std::int64_t battles = 0;
  Diagnostics faults;               ///< Empty if all was well.
  std::vector<std::string> script;  ///< A short one that meets those faults in a fresh battle.
};

/// Plays random commands and undoes for the human teams, with an audit after each, in one battle
/// after another. `seed` chooses the commands; the dice are the scenario's, as in a `<test>`.
/// `keep_going` is shown the report so far before each command or trial, and may cut it short.
SoakReport soak(const std::shared_ptr<const Rules>& rules, std::int64_t commands,
                std::uint64_t seed, std::int64_t save_every = 1,
                const std::function<bool(const SoakReport&)>& keep_going = {});

}  // namespace gridstep

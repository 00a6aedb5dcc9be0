#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"
#include "gridstep/sim/battle.hpp"

// The rows of the computer players' table, and what they share.
namespace gridstep::ladder {

struct Request {
  std::filesystem::path release;   ///< The folder that build_release.sh filled.
  std::optional<int> seeds;        ///< In place of each row's own number.
  std::vector<std::string> games;  ///< Folders of `scenarios/games`.
};

void measure_against_release(const Request& request);
void measure_search_against_tactician(const Request& request);
void measure_generated(const Request& request);
void measure_unused(const Request& request);
void measure_thinking_time();

/// The text of one of the generated battles.
std::string generated_battle(std::uint64_t seed);

void row(std::string_view what, std::string_view target, std::string_view measured, bool met);

template <class T>
T need(Result<T> result) {
  if (!result) throw std::runtime_error(to_string(result.diagnostics()));
  return std::move(*result);
}

std::shared_ptr<const Rules> shipped_game(const std::string& name);
Battle opened(std::shared_ptr<const Rules> rules, std::optional<std::uint64_t> seed = {});

/// The commands with which that kind of player would play the phase. Guards and idle units keep
/// their own `ai`, since that is part of a battle's design.
std::vector<Command> plan_phase(const Battle& battle, std::string_view kind);
/// Plays to the end, with one kind of player for the side that is judged and another for the rest.
Battle play_out(Battle battle, std::string_view judged, std::string_view others);

/// How one player has fared against another.
struct Score {
  int won = 0;
  int lost = 0;
  int drawn = 0;

  /// `is_judged` says whether the player led the side whose outcome this is.
  void count(Outcome outcome, bool is_judged);
  void add(const Score& other);
  bool reaches(int percent) const { return won > 0 && won * 100 >= (won + lost) * percent; }
  std::string told() const;
};

}  // namespace gridstep::ladder

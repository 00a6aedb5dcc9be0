#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gridstep/sim/battle.hpp"

// Many battles between computer players, as `gridstep sim` plays them.
namespace gridstep::ai {

/// Sums over all battles, for one unit, ability or cell.
struct Figures {
  enum Kind : std::uint8_t {
    present,
    uses,
    damage_dealt,
    damage_taken,
    healing,
    kills,
    deaths,
    kinds
  };
  static constexpr std::string_view names[kinds] = {
      "present", "uses", "damage_dealt", "damage_taken", "healing", "kills", "deaths"};

  std::array<std::int64_t, kinds> sums{};

  std::int64_t& operator[](Kind kind) { return sums[kind]; }
  std::int64_t operator[](Kind kind) const { return sums[kind]; }
  bool operator==(const Figures&) const = default;
};

/// A placed unit, or all the units of one type that a team spawned.
struct UnitGroup {
  TeamId team;
  UnitId placement;
  UnitTypeId type;
  auto operator<=>(const UnitGroup&) const = default;
};

struct SeedRange {
  std::uint64_t first = 0;
  std::int64_t count = 0;
  auto operator<=>(const SeedRange&) const = default;
};

/// What came of some battles. It holds only integer sums, so the order of adding cannot matter.
struct Tally {
  std::vector<SeedRange> seeds;
  std::map<int, std::array<std::int64_t, 3>> rounds;  ///< Won, lost and drawn, by last round.
  std::map<UnitGroup, Figures> units;                 ///< `present` counts those that took part.
  std::map<AbilityId, Figures> abilities;             ///< With no id: triggers.
  std::map<Cell, Figures> cells;                      ///< `present` counts at each phase's start.
  std::map<std::string, std::int64_t> faults;         ///< How often each dropped a trigger or cast.

  std::int64_t battles() const;
  std::int64_t count(Outcome outcome) const;
  double mean_rounds() const;
  /// The round by which that share of the battles had ended.
  int rounds_quantile(double share) const;
  /// Wilson's 95% interval for the share that is won.
  std::pair<double, double> win_interval() const;
  bool shares_a_seed(const Tally& other) const;
  void add(const Tally& other);
  bool operator==(const Tally&) const = default;
};

/// Which battles to play: one for each seed.
struct Batch {
  std::shared_ptr<const Rules> rules;
  SeedRange seeds;
  Table<TeamId, PlayerId> players;  ///< Where one is given, it leads all of that team's units.
};

/// Has the computer play every team, on up to `jobs` threads, whose number never changes the
/// result. `progress` is called now and then, on the caller's thread, with the number of battles
/// that are over. Once it returns false the run stops, and the tally holds the battles that were
/// finished.
Tally play_batch(const Batch& batch, int jobs = 1,
                 const std::function<bool(std::int64_t)>& progress = {});

}  // namespace gridstep::ai

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridstep/play/difficulty.hpp"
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

/// Sums over all battles, for the `<option>`s that have one id.
struct OptionFigures {
  std::int64_t offered = 0;  ///< In a question where it could be paid for.
  std::int64_t chosen = 0;
  bool operator==(const OptionFigures&) const = default;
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

/// An expression to be reported as each battle ends, such as `ada.hp`.
struct Measure {
  std::string name;
  std::string expression;
  bool operator==(const Measure&) const = default;
};

/// The values that something took.
struct Spread {
  /// How often each came. So that there are never many, those past 9,999 keep only three digits.
  std::map<std::int32_t, std::int64_t> counts;
  std::int64_t sum = 0;  ///< Exact, as the next two are.
  std::int32_t least = 0;
  std::int32_t most = 0;

  void add(std::int32_t value);
  void add(const Spread& other);
  std::int64_t count() const;
  double mean() const;
  double deviation() const;
  /// The value that this share of them did not pass.
  std::int32_t quantile(double share) const;
  bool operator==(const Spread&) const = default;
};

/// Wilson's 95% interval for a share.
std::pair<double, double> share_interval(std::int64_t hits, std::int64_t tries);

/// What came of some battles. It holds only integer sums, so the order of adding cannot matter.
struct Tally {
  std::vector<SeedRange> seeds;
  std::map<int, std::array<std::int64_t, 3>> rounds;  ///< Won, lost and drawn, by last round.
  std::map<UnitGroup, Figures> units;                 ///< `present` counts those that took part.
  std::map<AbilityId, Figures> abilities;             ///< With no id: triggers.
  std::map<Cell, Figures> cells;                      ///< `present` counts at each phase's start.
  std::map<std::string, std::int64_t> faults;         ///< How often each dropped a trigger or cast.
  std::map<std::string, Spread> measures;
  /// Where every side is judged: the battles that each won, lost and drew, by its first team.
  std::map<TeamId, std::array<std::int64_t, 3>> sides;
  /// If the rules ran away so often that the run stopped: the fault, with its file and line.
  std::string runaway;
  /// How many of the battles owed nothing to their seeds: no die fell, and no player drew lots.
  std::int64_t without_chance = 0;
  std::map<OptionId, OptionFigures> options;  ///< Those that some question showed.
  /// How many of the battles were read from a run that did not count options.
  std::int64_t options_uncounted = 0;

  std::int64_t battles() const;
  std::int64_t count(Outcome outcome) const;
  double mean_rounds() const;
  /// The round by which that share of the battles had ended.
  int rounds_quantile(double share) const;
  /// Every seed gives this same battle, so the figures are exact and not a sample's.
  bool is_certain() const { return without_chance > 0 && without_chance == battles(); }
  /// Wilson's 95% interval for the share that is won; or that share twice, if it is certain.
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
  std::vector<Measure> measures;    ///< One that does not compile is left out.
  Difficulty difficulty = Difficulty::normal;  ///< Of the sides that have no human team.
};

/// Says what is wrong with a measure, if anything.
Result<Expression> compile_measure(const Rules& rules, const Measure& measure);

/// Has the computer play every team, on up to `jobs` threads, whose number never changes the
/// result. `progress` is called now and then, on the caller's thread, with the number of battles
/// that are over. Once it returns false the run stops, and the tally holds the battles that were
/// finished.
Tally play_batch(const Batch& batch, int jobs = 1,
                 const std::function<bool(std::int64_t)>& progress = {});

}  // namespace gridstep::ai

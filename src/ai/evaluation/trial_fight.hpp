#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "ai/evaluation/likeness.hpp"
#include "ai/evaluation/utility.hpp"
#include "play/trial/threats/kit.hpp"
#include "play/trial/threats/threat.hpp"

namespace gridstep::ai {

/// Its nearest enemy; or if it knows of none, as in fog, the nearest friend stands in for one.
UnitId sparring_partner(const Query& battle, UnitId unit);

/// What one ability does to an enemy in a turn, on average.
struct TrialBlow {
  static constexpr Value parts_of_hp = 16;  ///< So that a small chance of a small blow still shows.

  AbilityId ability;
  ItemChoice item;
  Range range;           ///< From which it was seen to work.
  Value dealt = 0;       ///< In parts of an hp.
  Value taken = 0;       ///< The same, by the striker.
  bool affects = false;  ///< It does, or may do, something to that enemy.
};

/// Finds out what one unit can do to another by having it walk up and strike, on a copy. That says
/// whom it can hurt, what it has to fear, and what a buff, a curse or a weapon is worth.
class TrialFight {
 public:
  TrialFight(const RuleAnalysis& analysis, const Utility& utility, Meter& meter)
      : analysis_(analysis), utility_(utility), meter_(meter) {}

  /// Those of its abilities that affect the other. Units that are alike share an answer.
  const std::vector<TrialBlow>& blows(const Battle& battle, UnitId from, UnitId to);
  /// What a threat deals to its victim on that cell, once cover, height and the like have had their
  /// say. Places with like surroundings share an answer.
  Value dealt_at(const Battle& battle, const Threat& threat, Cell cell);
  /// What the change in a unit's condition is worth to that unit, or all of it if the unit is new.
  /// With `in_passing`, the change came of an exchange of blows. Stats that were once seen to
  /// change so to no effect, as experience does, are then not looked into again.
  Value improvement(const Battle& before, const Battle& after, UnitId unit,
                    bool in_passing = false);

 private:
  /// Where the striker stands: on that cell, or so far off, or else within the ability's own range.
  struct StrikerPlace {
    Cell stand = nowhere;
    int gap = 0;
  };

  std::uint64_t cache_key(const Query& battle, UnitId unit,
                          std::span<const StatId> left_out = {}) const {
    return fighting_condition_of(battle, analysis_, unit, left_out);
  }
  Value strength(const Battle& before, const Battle& battle, UnitId unit, UnitId foe,
                 std::span<const StatId> left_out = {});
  void note_idle_stats(const Query& before, const Query& after, UnitId unit);
  std::vector<TrialBlow> try_blows(const Battle& before, const Battle& battle, UnitId from,
                                   UnitId to);
  TrialBlow try_blow(const Battle& before, const Battle& battle, const Command& use,
                     StrikerPlace place);
  void set_up(const Battle& before, UnitId from, UnitId to);
  bool strike(Command use, Range range, Cell stand);

  const RuleAnalysis& analysis_;
  const Utility& utility_;
  Meter& meter_;
  std::optional<Trial> trial_;
  std::vector<StatId> idle_stats_;
  std::unordered_map<std::uint64_t, Value> strengths_;
  std::unordered_map<std::uint64_t, Value> placed_blows_;
  std::unordered_map<std::uint64_t, std::vector<TrialBlow>> blows_;
};

}  // namespace gridstep::ai

#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "ai/evaluation/rule_analysis.hpp"
#include "play/trial/trial.hpp"

namespace gridstep::ai {

/// What one attack did to one kind of defender, when it was tried.
struct Blow {
  static constexpr std::int64_t parts_of_hp = 16;

  Command use;  ///< With no caster and no aim.
  Range range;
  std::int64_t harm = 0;      ///< On average, in parts of an hp.
  std::int64_t backlash = 0;  ///< The same, to the attacker.
  bool rolls = false;
  bool displaces = false;

  /// The command that gives it, from where the attacker stands.
  Command between(const Query& battle, UnitId attacker, UnitId defender) const;
};

/// A table of what each kind of unit can do to each other, which is filled in by trial as it is
/// asked. It only guides choices: what a choice comes to is always found by running the rules.
class Blows {
 public:
  /// Once the meter has passed `limit`, a unit is taken to treat a new kind as it did the last.
  Blows(const Battle& battle, const RuleAnalysis& analysis, Meter& meter, Effort limit)
      : analysis_(analysis),
        meter_(meter),
        limit_(limit),
        stage_(battle, meter),
        trial_(battle, meter) {}

  /// The attacks that do anything to the defender. No question may be open.
  std::span<const Blow> between(const Battle& battle, UnitId attacker, UnitId defender);
  /// No attack of the unit is taken to reach further. It is below 0 if there is none.
  int longest_range(const Query& battle, UnitId unit);

  /// The same for units whose type, stats, items and lent abilities make them fight alike.
  std::uint64_t gear_of(const Query& battle, UnitId unit) const;
  /// That, with the states that change what they may do.
  std::uint64_t kind_of(const Query& battle, UnitId unit) const;

 private:
  std::vector<Blow> measure(const Battle& battle, UnitId attacker, UnitId defender, bool heals);
  /// Tries it from a cell at one of those distances, and says whether it did anything.
  bool try_from(Range distances, UnitId attacker, UnitId defender, Blow& blow);
  /// The same for one way that the dice fall, which leaves its own harm in the blow.
  bool sample(const TrialDice& dice, Cell stand, UnitId attacker, UnitId defender, Blow& blow);

  const RuleAnalysis& analysis_;
  Meter& meter_;
  Effort limit_;
  Trial stage_;  ///< Where both are rested and unhurt.
  Trial trial_;
  std::unordered_map<std::uint64_t, std::vector<Blow>> by_pair_;
  std::unordered_map<std::uint64_t, std::span<const Blow>> latest_;
  std::unordered_map<std::uint64_t, int> ranges_;
};

/// Whether a command has left something that will play out as time passes: a slow cast, or a state
/// or a mark that hears the turns go by.
bool has_left_pending(const Query& before, const Query& after);

}  // namespace gridstep::ai

#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "ai/evaluation/trial_fight.hpp"

namespace gridstep::ai {

/// What came of trying a command.
struct TrialResult {
  Value gain = 0;
  UnitId defender;          ///< The enemy that came off worst, or that it was aimed at.
  std::int32_t damage = 0;  ///< To the defender.
  Cell landing;             ///< Where the actor ends up.
  bool kills = false;
  bool displaces = false;  ///< The defender lives, and stands somewhere else.
};

/// A loss so great that a friend must have died of it.
constexpr bool is_deadly(Value gain) { return gain <= -life; }

/// Says what things are worth to a team, by running the real rules on a copy.
class Evaluator {
 public:
  Evaluator(const Battle& battle, TeamId team);
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;

  /// Answers are about this battle from now on. It must outlive the questions.
  void look_at(const Battle& battle);
  const Battle& battle() const { return *battle_; }
  Query query() const { return battle_->query(); }
  const RuleAnalysis& analysis() const { return analysis_; }
  const Utility& utility() const { return utility_; }

  /// A `use` or a `cancel`, given after a walk of some cost to a cell; nothing if it is refused.
  std::optional<TrialResult> use(const Command& command, Destination from);
  /// The units with `<slots>` that the last `use` attacked.
  const std::vector<UnitId>& capped_victims() const { return capped_victims_; }
  /// Whether the walker lives through a `move`.
  bool survives(const Command& move);

  /// What comes of one step onto a cell. With `exact` the cell itself is tried; otherwise any
  /// cell with the same terrain and marks will do.
  Value stepping(UnitId unit, Cell cell, bool exact);
  /// What comes of waiting there for a round, as against where the unit is now.
  Value waiting(UnitId unit, Cell cell);
  /// The same, as far as terrain and marks go.
  Value waiting_on_ground(UnitId unit, Cell cell);
  /// It would be dead in a round, if nobody did anything.
  bool is_doomed(UnitId unit);
  /// The cell's terrain or marks may do something to whoever is there.
  bool has_triggers(Cell cell) const;

  Effort effort() const { return sandbox_.effort() + trial_fight_.effort(); }
  /// The phase has had its share of thought, so only what is cheap is still tried.
  bool over_budget() const;

 private:
  /// How the sandbox differs from the battle.
  struct Consequences : TrialResult {
    Value worst_loss = 0;  ///< The defender's.
    bool hurts_friend = false;
    bool kills_actor = false;
  };

  /// One sample is enough where no dice are rolled.
  Value mean(const auto& sample) {
    Value sum = 0;
    int count = 0;
    do {
      rolled_ = false;
      sum += sample(count);
    } while (++count < SampleDice::samples && (count > 1 || rolled_));
    return sum / count;
  }

  /// With `direct`, the command is known to do nothing but to units' stats and states.
  Consequences weigh(UnitId actor, Cell cell, int sample, bool direct);
  void find_changes();
  void tally(UnitId actor, Consequences& found);
  Value changes_of_condition(Consequences& found);
  int rounds_to_foresee(bool direct) const;
  Value undisturbed(UnitId unit, Cell cell, int rounds, int sample);
  Value try_step(UnitId unit, Cell cell);
  Value try_waiting(UnitId unit, Cell cell);
  std::uint64_t ground_key(UnitId unit, Cell cell) const;

  const Battle* battle_;
  RuleAnalysis analysis_;
  Sandbox sandbox_;
  Utility utility_;
  TrialFight trial_fight_;
  std::vector<UnitId> changed_;  ///< Those whose stats or states differ in the sandbox.
  std::optional<std::vector<UnitId>> doomed_;
  std::optional<bool> waiting_is_placed_;
  std::vector<UnitId> capped_victims_;

  struct Future {
    Value value;
    bool rolled;
  };
  bool rolled_ = false;
  std::unordered_map<std::uint64_t, Future> futures_;
  std::unordered_map<std::uint64_t, Value> steps_;
  std::unordered_map<std::uint64_t, Value> waits_;
};

}  // namespace gridstep::ai

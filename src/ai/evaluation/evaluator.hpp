#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "ai/evaluation/places.hpp"
#include "ai/evaluation/trial_fight.hpp"
#include "play/trial/sliced.hpp"
#include "sim/board/routes.hpp"

namespace gridstep::ai {

/// What came of trying a command.
struct TrialResult {
  Value gain = 0;
  UnitId defender;          ///< The enemy that came off worst, or that it was aimed at.
  UnitId helped;            ///< A friend that it made stronger, or gave more to spend.
  std::int32_t damage = 0;  ///< To the defender.
  Cell landing;             ///< Where the actor ends up.
  bool kills = false;
  bool displaces = false;  ///< The defender lives, and stands somewhere else.
  bool prepares = false;   ///< It changes more than hp, and so may make way for another command.
  bool rolled = false;
  bool ends_walk = false;  ///< The actor could walk before, and cannot after.
  bool ends_turn = false;
  bool may_pass = false;  ///< It changes the actor's own states, as a stance does.
};

/// Says what things are worth to a team, by running the real rules on a copy.
class Evaluator {
 public:
  /// A command with dice is tried with a few sample rolls, or for each way that it can come out.
  enum class Odds : std::uint8_t { sampled, exact };

  Evaluator(const Battle& battle, TeamId team, Meter& meter);
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;

  /// Answers are about this battle from now on. It must outlive the questions.
  void look_at(const Battle& battle);
  const Battle& battle() const { return *battle_; }
  Query query() const { return battle_->query(); }
  const RuleAnalysis& analysis() const { return *analysis_; }
  Utility& utility() { return utility_; }
  const Utility& utility() const { return utility_; }
  TrialFight& trial_fight() { return trial_fight_; }
  bool is_foe(UnitId unit) const { return utility_.weight_of(query(), unit) < 0; }

  // Commands.
  /// A command that is given after a walk to a cell; nothing if it is refused. The questions that
  /// it leads to get the answers that are best for whoever is asked. It may be an answer itself.
  Sliced<std::optional<TrialResult>> use(const Command& command, Destination from, Odds odds);
  /// The same with sample rolls, which are too few to need slices.
  std::optional<TrialResult> use(const Command& command, Destination from) {
    return use(command, from, Odds::sampled).finish();
  }
  /// The units with `<slots>` that the last `use` attacked.
  const std::vector<UnitId>& capped_victims() const { return capped_victims_; }
  /// The foes that the unit can do something to; or all of them, if there are none such.
  std::vector<UnitId> targets_of(UnitId unit);
  bool can_affect(UnitId unit, UnitId foe) {
    return !trial_fight_.blows(*battle_, unit, foe).empty();
  }

  // Cells.
  /// Whether the walker lives through a `move`.
  bool survives(const Command& move);
  /// What comes of one step onto a cell. With `exact` the cell itself is tried; otherwise any
  /// cell with the same terrain and marks will do.
  Toll stepping(UnitId unit, Cell cell, bool exact);
  /// Finds the ways of a unit, with those tolls.
  Sliced<> explore(Routes& routes, UnitId unit, int moves);
  /// What its being there does for the team's goals, as against where the unit is now.
  Value standing(UnitId unit, Cell cell);
  /// What comes of waiting there for a round, as against where the unit is now.
  Value waiting(UnitId unit, Cell cell);
  /// The same, as far as terrain and marks go.
  Value waiting_on_ground(UnitId unit, Cell cell);
  /// It would be dead in a round, if nobody did anything.
  bool is_doomed(UnitId unit);
  /// The most that the unit could gain, in a later turn, by an ability that it can use only in some
  /// places, such as a shop; for each of the nearest such cells.
  Sliced<std::vector<std::pair<Cell, Value>>> errands_of(UnitId unit);
  /// The terrain or the marks may do something to the unit, were it there.
  bool has_triggers(UnitId unit, Cell cell) const;

  Meter& meter() { return meter_; }
  Effort lap() { return meter_.lap(); }
  Effort effort() const { return meter_.effort - first_effort_; }
  /// The phase has had its share of thought, so only what is cheap is still tried.
  bool over_budget() const;

 private:
  /// How the trial differs from the battle.
  struct Consequences : TrialResult {
    Value worst_loss = 0;  ///< The defender's.
    bool hurts_friend = false;
    bool kills_actor = false;
  };
  /// Who gives the command that is being weighed, and from where.
  struct Attempt {
    UnitId actor;
    Cell cell = nowhere;
    int sample = 0;
    bool keeps_ground = false;  ///< It is known to change no terrain.
    Value goals_before = 0;     ///< With the actor on its cell.
    bool is_exchange = false;   ///< It is aimed at an enemy, and may do harm.
    bool is_aimed_at_ground = false;
    ItemId lender;
    bool could_walk = false;
  };
  struct QuietFuture {
    Value value = 0;
    bool rolled = false;
  };

  /// One sample is enough where no dice are rolled.
  Value mean(const auto& sample) {
    Value sum = 0;
    int count = 0;
    do {
      rolled_ = false;
      sum += sample(count);
    } while (++count < TrialDice::strata && (count > 1 || rolled_));
    return sum / count;
  }

  Sliced<std::optional<Consequences>> try_command(const Command& command, Destination from,
                                                  Odds odds);
  void insist_on_attacking(const Command& use, Consequences& found);
  void arrive(UnitId unit, Destination to);
  Consequences weigh_answers(const Attempt& attempt, std::vector<NodeId> answered);
  Value worth_of_first_answers();
  Consequences weigh(const Attempt& attempt);
  Value later_value(int rounds);
  void weigh_delayed(const Attempt& attempt, Value at_once, Consequences& found);
  void find_changes();
  void note_harm(UnitId actor, Consequences& found);
  Value changes_of_condition(const Attempt& attempt, Consequences& found);
  Value changes_of_means(UnitId actor, Consequences& found);
  bool changes_the_board(UnitId actor) const;
  bool only_changes_units(const Attempt& attempt) const;
  int rounds_to_foresee(const Attempt& attempt) const;
  Value undisturbed(UnitId unit, Cell cell, int rounds, int sample);
  Value goals_now();
  Toll try_step(UnitId unit, Cell cell);
  Value try_waiting(UnitId unit, Cell cell);
  std::uint64_t ground_key(UnitId unit, Cell cell) const;

  const Battle* battle_;
  Meter& meter_;
  Effort first_effort_;
  std::shared_ptr<const RuleAnalysis> analysis_;
  Trial trial_;
  Utility utility_;
  TrialFight trial_fight_;
  std::vector<UnitId> changed_;  ///< Those that differ in the trial, but for their cells.
  std::vector<UnitId> capped_victims_;
  std::vector<AbilityId> runaways_;
  bool rolled_ = false;
  Effort answers_deadline_ = 0;

  // What has been found of this battle.
  std::optional<Value> goals_now_;
  std::optional<Battle> rearranged_;
  std::optional<std::vector<UnitId>> doomed_;
  std::optional<bool> waiting_is_placed_;
  std::unordered_map<std::uint64_t, QuietFuture> futures_;
  // What has been found of kinds of ground.
  std::unordered_map<std::uint64_t, Toll> steps_;
  std::unordered_map<std::uint64_t, Value> waits_;
};

}  // namespace gridstep::ai

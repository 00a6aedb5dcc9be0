#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "play/trial/harm.hpp"
#include "play/trial/meter.hpp"
#include "play/trial/trial_dice.hpp"
#include "sim/battle_editor.hpp"

namespace gridstep {

/// A slow unit may wait some rounds for its turn, and one with no speed for ever.
constexpr int most_rounds_ahead = 10;

/// How a trial answers the questions that a command leads to.
enum class Answers : std::uint8_t {
  none,   ///< It stops at the first.
  first,  ///< It takes the first offer, and declines when a question that allows it is put again.
};

/// The one way to look ahead: a copy of a battle, on which the real rules are run. Its dice follow
/// a policy, its questions are answered by another, and all that it runs is counted on a meter.
class Trial {
 public:
  Trial(Battle battle, Meter& meter, const TrialDice& dice = TrialDice::stratified(0))
      : copy_(std::move(battle)), meter_(meter), dice_(dice) {}

  /// Begins again from another battle, which allocates nothing.
  void load(const Battle& battle, const TrialDice& dice = TrialDice::stratified(0));
  /// From now on, what happens is added to that log, if there is one.
  void log_in(TrialLog* log) { log_ = log; }

  const Battle& battle() const { return copy_; }
  const State& state() const { return copy_.state(); }
  Query query() const { return copy_.query(); }
  /// How often anything was left to chance since `load`.
  int rolls() const { return dice_.rolls(); }
  bool rolled() const { return rolls() > 0; }
  const TrialDice& dice() const { return dice_; }

  BattleEditor edit() { return BattleEditor(copy_); }
  /// Puts a unit where a walk of that cost would have left it, unheard by any trigger.
  void walk(UnitId unit, Destination to);
  /// Puts a unit on a cell where it fits, from which a `move` takes it to where
  /// it now stands. Says whether there is one.
  bool step_back(UnitId unit);
  void turn(UnitId unit, Cell toward);
  /// Lets a unit take commands, with nothing spent and nothing cooling down.
  void refresh(UnitId unit);

  /// Says whether the command was taken. After a refusal, the trial must be loaded again.
  bool give(const Command& command, Answers answers = Answers::first);
  /// The same with no answers, but a refusal changes nothing.
  bool offer(const Command& command);
  /// Gives the first answers to what is being asked.
  void answer_questions();
  /// Calls `visit` with the trial as each way of answering what is being asked leaves it.
  void for_each_answer(const std::function<void()>& visit, int asked = 0);

  /// Lets what is running come to rest, with the first answers. Says whether the battle then takes
  /// a command, or is over, within the meter's limit.
  bool settle();
  /// Ends the present turn, and then does the same.
  bool pass_turn();
  /// Lets whole rounds go by, in which nobody gives any command but `end`. Under `<turns>` a round
  /// may be only a tick of the clock, so there it means as many turns as there are units.
  void pass_rounds(int rounds);

 private:
  /// Rounds that were let pass with no roll, and what came of them.
  struct Passing {
    std::uint64_t key;
    Battle after;
    Effort effort;
    std::int64_t turns_ended;
  };

  bool end_turns(int rounds);
  Watch watch();
  Verdict run_on(const Watch& watch);
  bool note(const Verdict& verdict);

  Battle copy_;
  Meter& meter_;
  TrialDice dice_;
  TrialLog* log_ = nullptr;
  std::int64_t turns_ended_ = 0;   ///< Since `load`.
  bool passing_is_dear_ = false;   ///< The last took much longer than hashing the battle does.
  std::vector<Passing> passings_;  ///< The last few dear ones, oldest first.
};

/// Steps on until the battle settles, or `go_on` says no after a step. After a refusal the battle
/// is fit only to be assigned over.
Verdict run_while(Battle& copy, const Watch& watch, const auto& go_on) {
  // More than anybody could be shown. A command may be legal and still send millions.
  constexpr std::size_t most_events_kept = 20'000;
  for (bool ran = false;;) {
    if (Verdict verdict = copy.step_or_spoil(ran, watch); !verdict || !ran) return verdict;
    if (watch.events != nullptr && watch.events->size() > most_events_kept)
      watch.events->resize(most_events_kept);
    if (!go_on()) return {};
  }
}

/// The battle as a team knows it. It is copied only if there is something to hide.
class SideView {
 public:
  SideView(const Battle& battle, TeamId team) : whole_(battle) {
    if (team && battle.query().has_secrets()) known_ = battle.as_known_to(team);
  }
  /// As the team that gives the next command knows it.
  explicit SideView(const Battle& battle) : SideView(battle, battle.query().deciding_team()) {}

  const Battle& operator*() const { return known_ ? *known_ : whole_; }
  const Battle* operator->() const { return &**this; }

 private:
  const Battle& whole_;
  std::optional<Battle> known_;
};

}  // namespace gridstep

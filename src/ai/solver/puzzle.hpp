#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "ai/evaluation/rule_analysis.hpp"
#include "play/trial/meter.hpp"

namespace gridstep::ai {

/// A battle as the solver sees it: a game for one, in which all other sides are part of the rules.
/// Every command that the solver tries goes through here, and so is counted against its budget.
class Puzzle {
 public:
  /// `go_on` is asked now and then whether to.
  Puzzle(const Battle& battle, Effort budget, std::function<bool()> go_on);

  TeamId team() const { return team_; }
  const RuleAnalysis& analysis() const { return *analysis_; }
  bool is_won(const Battle& battle) const { return battle.query().result(team_) == Outcome::won; }
  /// The solver chooses the next command.
  bool has_say(const Battle& battle) const;

  /// Says whether a script could go on after this command. If not, the battle is spoilt.
  bool give(Battle& battle, const Command& command);
  /// Has the computer play until the solver has a say, and adds its commands to `given`. With
  /// `kind`, that player commands the solver's side too, to the end. False as for `give`.
  bool play_on(Battle& battle, int last_round, std::vector<Command>& given, PlayerId kind = {});

  void spend(Effort effort) { work_.effort += effort; }
  Effort spent() const { return work_.effort; }
  Effort budget() const { return budget_; }
  void set_budget(Effort budget) { budget_ = budget; }
  /// The budget is spent, the caller has had enough, or the rules keep running away.
  bool must_stop();
  /// Some line of play was dropped for a fault or for want of budget, so a failure proves nothing.
  bool dropped_a_line() const { return dropped_a_line_; }
  Diagnostics faults() const;

  /// Tells positions apart. Where nothing reads what units have left, it leaves out the moves that
  /// the team has spent, and gives those of its first units a byte each.
  struct Key {
    std::uint64_t position = 0;
    std::uint64_t moves_spent = 0;
    std::uint64_t at_end = 0;  ///< The same wherever `end` leads to the same place.
  };
  Key key(const Battle& battle);

 private:
  bool is_sound(const Battle& battle);

  std::shared_ptr<const RuleAnalysis> analysis_;
  TeamId team_;
  Effort budget_;
  std::function<bool()> go_on_;
  Meter work_;
  Effort next_report_ = 0;
  bool called_off_ = false;
  bool dropped_a_line_ = false;
  Diagnostics faults_;
  State unspent_;
};

}  // namespace gridstep::ai

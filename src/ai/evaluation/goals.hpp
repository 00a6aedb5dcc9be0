#pragma once

#include <vector>

#include "ai/evaluation/map_memo.hpp"
#include "ai/evaluation/rule_analysis.hpp"
#include "ai/evaluation/value.hpp"
#include "play/trial/trial.hpp"

namespace gridstep::ai {

/// What a team wants besides hp and lives: to bring its endings nearer, to put off the enemy's, and
/// to raise its wishes. It learns what kind each ending is by rearranging a copy of the battle.
class Goals {
 public:
  Goals(const Battle& battle, TeamId team, const RuleAnalysis& analysis, Meter& meter);

  /// The endings that favour this team's side, or with `own` false those that go against it.
  Value endings(const Query& battle, bool own) const;
  /// In hp.
  std::int64_t wishes(const Query& battle) const;

  bool has_wishes() const { return !wishes_.empty(); }
  /// The worth of the goals may turn on where this unit stands.
  bool place_matters_to(UnitId unit) const;
  /// The same of the endings alone.
  bool place_decides_for(UnitId unit) const;
  /// Some part of an ending that goes against this side, and that turns on where units stand, has
  /// come to hold.
  bool meets_hostile_part(const Query& battle) const;
  /// Above 0 if the rounds' passing will bring an ending for this side, and below if against it.
  int time_favours() const { return time_favours_; }
  /// Units whose death would bear on an ending, each with whether this side would welcome it.
  const std::vector<std::pair<UnitId, bool>>& vital_units() const { return vital_units_; }

 private:
  struct WeighedPart {
    const EndingPart* part;
    bool own;
    std::int64_t first_gap;
    bool reads_place = false;
    mutable MapMemo memo;
  };
  struct HeldWish {
    UnitId self;
    Expr value;
    mutable MapMemo memo;
  };

  void find_vital_units(const Battle& battle, Trial& trial);
  void drop_parts_met_by_killing(const Battle& battle, TeamId team, Trial& trial);
  void drop_parts_met_by_waiting(const Battle& battle, Trial& trial);
  void gather_wishes(const Query& battle, TeamId team);

  std::vector<WeighedPart> parts_;
  std::vector<HeldWish> wishes_;
  std::vector<std::pair<UnitId, bool>> vital_units_;
  std::vector<UnitId> placed_;   ///< Those whose cells the wishes may turn on,
  bool places_all_ = false;      ///< or else everybody's.
  std::vector<UnitId> runners_;  ///< The same, for the endings alone.
  bool all_may_run_ = false;
  int time_favours_ = 0;
};

}  // namespace gridstep::ai

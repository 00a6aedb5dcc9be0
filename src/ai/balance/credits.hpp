#pragma once

#include <map>
#include <tuple>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/query.hpp"

namespace gridstep::ai {

/// The unit and the ability that a deed counts for. Either may be missing.
struct Credit {
  UnitId unit;
  AbilityId ability;
};

/// Says whom a balance report should thank for damage, healing and kills.
///
/// To the rules, poison is dealt by its bearer. A designer wants to know what the sting was worth,
/// so this follows a battle's events and traces each state back to the unit and ability that gave
/// it, through any states between.
class Credits {
 public:
  explicit Credits(const Rules& rules);

  void begin_battle() { givers_.clear(); }
  /// It must be shown every event, in order.
  void note(const Query& battle, const Event& event);
  /// For an event in which the rules have `doer` act on `affected`.
  Credit of(const Query& battle, const Event& event, UnitId doer, UnitId affected) const;

 private:
  Credit giver_of(const Event& event, StateId state) const;

  std::map<NodeId, StateId> states_;  ///< That hold these triggers.
  /// By the state, its source and its bearer. A mark has no bearer.
  std::map<std::tuple<StateId, UnitId, UnitId>, Credit> givers_;
};

}  // namespace gridstep::ai

#pragma once

#include <memory>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Makes `known` the state with all that a side does not see taken out. A unit keeps its id, and
/// one that is not seen becomes a blank. `running` is a lane that must stay, whoever's it is.
void redact(const Query& battle, TagId side, State& known, LaneId running = {});

/// The battle as one side knows it, for as long as this lasts.
class KnownBattle {
 public:
  /// For the side that gives the next command.
  explicit KnownBattle(const Query& battle);
  KnownBattle(const Query& battle, TagId side, LaneId running);
  KnownBattle(const KnownBattle&) = delete;
  ~KnownBattle();

  const Query& query() const { return query_; }

 private:
  static std::unique_ptr<State> borrow();

  std::unique_ptr<State> state_ = borrow();
  Query query_;
};

}  // namespace gridstep

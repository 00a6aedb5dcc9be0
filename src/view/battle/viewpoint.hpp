#pragma once

#include <optional>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"

namespace gridstep::view {

/// The team of whichever person is to move, or else the first that a person plays, if any.
TeamId first_person(const Query& battle);

/// Whose eyes the battle is seen through. All that the window shows passes through here, so that it
/// cannot show what that side has not seen.
class Viewpoint {
 public:
  /// That of its `first_person`.
  explicit Viewpoint(const Battle& battle);

  /// Nothing when everything is shown: there are no secrets, no person plays, or the fog is lifted.
  TeamId team() const { return lifted_ ? TeamId() : team_; }
  /// A person is to move who must not see what this side has.
  bool must_change_for(const Battle& battle) const;
  void change_for(const Battle& battle) {
    team_ = Viewpoint(battle).team_;
    lifted_ = false;
    forget();
  }
  bool lifted() const { return lifted_; }
  void lift_fog(bool lifted) { lifted_ = lifted; }

  /// The event as this side saw it, if it did.
  std::optional<Event> witness(const Rules& rules, const Event& event) const;
  /// The battle as this side knows it. That is kept until `forget` is called.
  const Battle& known(const Battle& truth) const;
  void forget() { fresh_ = false; }

 private:
  TeamId team_;
  bool lifted_ = false;
  mutable std::optional<Battle> known_;
  mutable bool fresh_ = false;
};

/// The battle as the window would open on it.
inline Battle as_seen(const Battle& battle) { return Viewpoint(battle).known(battle); }

}  // namespace gridstep::view

#pragma once

#include <optional>
#include <vector>

#include "play/match/observer.hpp"

namespace gridstep {

/// Runs commands on a battle, and writes down the events that one side saw of them.
///
/// It adds an event wherever a unit comes into view or leaves it. Its clock runs only while
/// something that the side can see is waiting, so the times tell nothing of what was hidden.
class Narrator {
 public:
  /// More than anybody could be shown. The observation that follows is right all the same.
  static constexpr std::size_t most_events = 20'000;

  /// `battle` has settled or has not begun, and is run on by `tell`.
  Narrator(Battle& battle, Observer& observer, Events& told);
  /// Runs a command that the battle is known to take; or, given null, the opening.
  void tell(const Command* command);

 private:
  std::vector<bool> units_in_view() const;
  bool knows(UnitId unit, const std::vector<bool>& now) const;
  bool is_a_seen_wait() const;
  bool is_seen(const Cast& cast) const;
  void pass_on(Events& happened);
  std::optional<Event> as_seen(const Event& event, const std::vector<bool>& now) const;
  void bring_into_view(UnitId unit, const std::vector<bool>& now);
  void write(Event event);

  Battle& battle_;
  Observer& observer_;
  Events& told_;
  TagId side_;  ///< Nothing if everything is seen.
  std::vector<bool> in_view_;
  Millis clock_ = 0;
};

}  // namespace gridstep

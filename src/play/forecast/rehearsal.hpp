#pragma once

#include <optional>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"
#include "play/forecast/budget.hpp"

// Running a copy of a battle a step at a time, so that looking ahead can stop where it likes.
namespace gridstep {

/// More than anybody could be shown. A command may be legal and still send millions.
constexpr std::size_t most_events_kept = 20'000;

/// A slow unit may wait some rounds for its turn, and one with no speed for ever.
constexpr int most_rounds_ahead = 10;

/// Steps on until the battle settles, or `go_on` says no after a step. After a refusal the battle
/// is fit only to be assigned over.
Verdict run_while(Battle& copy, const Watch& watch, const auto& go_on) {
  for (bool ran = false;;) {
    if (Verdict verdict = copy.step_or_spoil(ran, watch); !verdict || !ran) return verdict;
    if (watch.events != nullptr && watch.events->size() > most_events_kept)
      watch.events->resize(most_events_kept);
    if (!go_on()) return {};
  }
}

/// Gives a command to a copy, and says whether it ran to its end within the budget. In `events`,
/// every effect that may harm is told as a `Struck` on its focus, whether or not anybody is there.
bool rehearse(Battle& copy, const Command& command, Roller& dice, Events* events, Budget& budget);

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

/// Whether the battle waits for the answer to a question.
inline bool is_asking(const Battle& battle) { return static_cast<bool>(battle.state().question); }

/// Lets what is running come to rest with middling dice, answering each question with its first
/// answer. Says whether it did so within the budget.
bool come_to_rest(Battle& copy, Events* events, Budget& budget);
/// Ends the present turn, and then does the same.
bool pass_turn(Battle& copy, Events* events, Budget& budget);

}  // namespace gridstep

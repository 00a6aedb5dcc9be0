#pragma once

#include <memory>
#include <vector>

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// What the built-in players of one phase have in common.
struct PhaseNotes {
  struct Attack {
    UnitId attacker;
    UnitId defender;
  };

  PlayerId kind;                ///< If given, it leads every unit, whatever its `ai` says.
  std::vector<Attack> attacks;  ///< Made so far on defenders that have `<slots>`; each pair once.

  bool in_look_ahead =
      false;                ///< The phase is part of a look ahead, and may not look ahead itself.
  std::int64_t effort = 0;  ///< The steps of thought spent so far.

  PlayerId kind_of(const Unit& unit) const { return kind ? kind : unit.ai; }
  /// How many more units may attack the defender in this phase.
  int room(const Query& battle, UnitId defender) const;
  bool has_attacked(UnitId attacker, UnitId defender) const;
  bool allows(const Query& battle, UnitId attacker, UnitId defender) const {
    return room(battle, defender) > 0 || has_attacked(attacker, defender);
  }
  void record(const Query& battle, UnitId attacker, UnitId defender);
};

/// A player that shares notes with the others of its phase.
class BuiltInPlayer : public ComputerPlayer {
 public:
  void share(std::shared_ptr<PhaseNotes> notes) { notes_ = std::move(notes); }

 protected:
  std::shared_ptr<PhaseNotes> notes_ = std::make_shared<PhaseNotes>();
};

/// Plays one team's phase, by asking each computer player about the units that it leads. Kinds
/// that are made by the same function, as `guard` and `tactician` are, have one player between
/// them.
class ComputerPhase {
 public:
  /// With `kind`, that one leads every unit, whatever its `ai` says.
  explicit ComputerPhase(PlayerId kind = {}) { notes_->kind = kind; }
  PhaseNotes& notes() { return *notes_; }

  /// The next command to try. In the end it is `end`, however many free actions there are and
  /// however often the battle refuses.
  Command next(const Battle& battle);

  /// Plays the phase to its end, and calls `taken` after each command that the battle takes.
  void play(Battle& battle, const Watch& watch, auto&& taken) {
    for (bool ended = false; !ended && !battle.over();) {
      const Command command = next(battle);
      ended = command.verb == Command::Verb::end;
      if (battle.apply(command, watch)) taken(command);
    }
  }

 private:
  std::shared_ptr<PhaseNotes> notes_ = std::make_shared<PhaseNotes>();
  std::vector<std::unique_ptr<ComputerPlayer>> players_;
  std::vector<UnitId> led_;
  int asked_ = 0;
};

}  // namespace gridstep

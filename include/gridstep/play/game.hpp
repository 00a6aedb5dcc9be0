#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/play/difficulty.hpp"
#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// A command that was taken.
struct Record {
  Command command;
  std::string line;        ///< As a script would give it.
  std::uint64_t hash = 0;  ///< Once the battle had settled after it.
  bool human = true;
  bool ended_turn = false;  ///< As `Battle` says of it, once it has settled.
  bool joined = false;  ///< It is undone and redone together with the person's command before it.
  TeamId team;          ///< That gave it.
};

/// Who plays a team.
struct Player {
  bool is_person = false;
  PlayerId computer;  ///< If given, it leads every unit, whatever that unit's `ai` says.
  bool operator==(const Player&) const = default;
  void fields(auto& visit) { visit("is_person", is_person), visit("computer", computer); }
};

/// What belongs to one playing of a battle, and not to its rules. A save keeps these.
struct Terms {
  Table<TeamId, Player> players;  ///< A `none` team takes no turns, whatever this says.
  UndoPolicy undo{};
  Difficulty difficulty = Difficulty::normal;
};
/// Those that the scenario asks for.
Terms terms_of(const Rules& rules);
/// The level at which the computer plays a team. A side with a person on it always gets `normal`,
/// since a weaker ally would make a battle harder.
Difficulty difficulty_for(const Rules& rules, const Terms& terms, TeamId team);

/// A battle with its history and its computer players: what a person or a script plays.
///
/// Without a window, call `finish` once to open the battle, and then `play`. In real time, call
/// `submit`, and `advance` on every frame. The results are the same.
class Game {
 public:
  explicit Game(std::shared_ptr<const Rules> rules, std::optional<std::uint64_t> seed = {});
  /// History begins at this battle.
  explicit Game(Battle opening);
  Game(Game&&) noexcept;
  Game& operator=(Game&&) noexcept;
  ~Game();

  const Battle& battle() const;
  const Rules& rules() const { return battle().rules(); }
  Query query() const { return battle().query(); }
  const Terms& terms() const;
  void set_terms(Terms terms);
  /// Holds from the computer's next command. It is not a jump, so it interrupts no seat.
  void set_difficulty(Difficulty difficulty);
  /// Nothing more happens until a person gives a command, or the battle is over.
  bool idle() const;

  /// Gives a person's command, and runs on until the game is idle.
  Verdict play(const Command& command);
  /// Gives a person's command, and leaves it to be run by `advance`, `step` or `finish`.
  Verdict submit(const Command& command);
  /// Lets time pass. The computer thinks on another thread, so this never waits for it, and it
  /// gives at most one command for each call. With `stop_at_cues`, this returns straight after a
  /// `<say>` or `<camera>`.
  void advance(Millis elapsed, bool stop_at_cues = false);
  /// Runs one step, or gives one computer command. Says whether there was anything to do.
  bool step();
  /// Runs on until the game is idle.
  void finish();

  Verdict enter_state(UnitId unit, StateId state) { return play(Command::enter(unit, state)); }
  Verdict exit_state(UnitId unit, StateId state) { return play(Command::exit(unit, state)); }

  /// Undo takes back the last human command and all that followed, even while that is running.
  /// Neither sends events. After a redo of a computer phase that was cut short, it plays again.
  Verdict can_undo() const;
  Verdict can_redo() const;
  Verdict undo();
  Verdict redo();
  /// The fewest records that undoing again and again could leave.
  std::size_t earliest_position() const;
  /// Makes the command just given and the one before it a single step of undo and redo, as a walk
  /// and the attack that it leads up to are. Saves keep this.
  void join_last();

  /// Every command taken, and then those that can be redone.
  std::span<const Record> records() const;
  /// The same without their hashes, which take time to work out.
  std::span<const Record> unhashed_records() const;
  /// How many of the records have been played.
  std::size_t position() const;
  /// The battle as it was given to the constructor.
  const Battle& opening() const;
  /// The settled battle after so many of the records.
  Battle battle_at(std::size_t position) const;
  /// Goes there, whatever the scenario says of undo. Later records can be redone.
  void seek(std::size_t position);
  /// How often the game has gone to another position, or has been given other terms.
  int jumps() const;
  /// Takes a command for whichever team's phase it is, and settles, with no computer player
  /// stepping in. This is how a save, a replay or another process's commands are followed.
  Verdict follow(const Command& command, bool human);

  /// The faults that dropped a trigger or cast since this was last called.
  Diagnostics take_faults();

  /// Calls `listener` with each event of a type, such as `events::StateEntered`, once the steps
  /// that sent it have run. A listener must not change the game.
  template <class What, class Listener>
  void subscribe(Listener listener) {
    subscribe_all([heard = std::move(listener)](const Event& event) mutable {
      if (const What* what = event.as<What>()) heard(*what);
    });
  }
  void subscribe_all(std::function<void(const Event&)> listener);
  /// Whether listeners hear `StepRan` too.
  void trace_steps(bool on);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The terms that other rules ask for, but for what was chosen otherwise for `game`.
Terms carry_terms(const Game& game, const Rules& rules);

}  // namespace gridstep

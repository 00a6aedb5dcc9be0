#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gridstep/play/difficulty.hpp"
#include "play/match/observer.hpp"
#include "play/trial/sliced.hpp"

namespace gridstep {

struct Explanation;

/// What the built-in players of one phase have in common.
struct PhaseNotes {
  PlayerId kind;  ///< If given, it leads every unit, whatever its `ai` says.
  /// The battle's `slot_uses` when planning began, and those foreseen of each command since.
  std::vector<SlotUse> attacks;
  bool drew_lots = false;  ///< A player may have gone by the battle's seed.
  std::uint64_t lots = 0;  ///< Where a player that draws lots starts, as its battle has no seed.
  Meter work;
  Explanation* explanation = nullptr;  ///< Where the reasons for the next command are wanted.
  Difficulty difficulty = Difficulty::normal;

  PlayerId kind_of(const Unit& unit) const { return kind ? kind : unit.ai; }
  /// How many more units may attack the defender in this phase.
  int room(const Query& battle, UnitId defender) const;
  bool has_attacked(UnitId attacker, UnitId defender) const;
  bool allows(const Query& battle, UnitId attacker, UnitId defender) const {
    return room(battle, defender) > 0 || has_attacked(attacker, defender);
  }
  void record(const Query& battle, UnitId attacker, UnitId defender);
  /// Records the slots that a trial of the command uses, if all of them are free, and says so.
  bool take_slots(const Battle& battle, const Command& command);
};

/// The finding of a player's next command. It comes to nothing if the player is done.
using Thought = Sliced<std::optional<Command>>;

/// A player that shares notes with the others of its phase, and can think in slices. While a
/// question is open, `units` holds the one that is asked, if any is.
class BuiltInPlayer : public ComputerPlayer {
 public:
  void share(std::shared_ptr<PhaseNotes> notes) { notes_ = std::move(notes); }
  virtual Thought think(const Battle& battle, std::span<const UnitId> units) = 0;
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units) final;
  /// The next use of the deciding team's own abilities, or nothing if it is done with those.
  virtual Thought lead_team(const Battle& battle) = 0;

 protected:
  std::shared_ptr<PhaseNotes> notes_ = std::make_shared<PhaseNotes>();
};

/// The answers that the open question would take, with `none` first if that is one.
std::vector<Command> legal_answers(const Query& battle);

/// Whether the phase in hand is a human team's, which `<slots>` does not bind.
bool is_persons_phase(const Query& battle);

/// Plays one team's phase or one unit's turn, by asking each computer player about the units that
/// it leads. Kinds that are made by the same function, as `guard` and `tactician` are, have one
/// player between them. The team's own abilities are used before its units act, and again after.
/// Players are handed only what their seat would observe.
class ComputerPhase {
 public:
  /// With `kind`, that one leads every unit, whatever its `ai` says.
  explicit ComputerPhase(PlayerId kind = {}, Difficulty difficulty = Difficulty::normal) {
    notes_->kind = kind;
    notes_->difficulty = difficulty;
  }
  PhaseNotes& notes() { return *notes_; }

  /// The next command to try. In the end it is `end`, however many free actions there are and
  /// however often the battle refuses.
  Command next(const Battle& battle, Explanation* explanation = nullptr);
  /// The same in slices, which never changes the command. Until it gives one, ask again with the
  /// same `Battle` object, unchanged.
  std::optional<Command> think(const Battle& battle, Explanation* explanation = nullptr);
  bool is_thinking() const { return static_cast<bool>(thought_); }

  /// Gives commands until the phase is over or another team must decide. After each that the battle
  /// takes it calls `taken`, and stops if that says false.
  void play(Battle& battle, const Watch& watch, auto&& taken) {
    stands_in_ = true;
    for (const TurnKey turn = key_of(battle); !battle.over() && key_of(battle) == turn;) {
      const Command command = next(battle);
      const Verdict verdict = battle.apply(command, watch);
      given_.count(battle, verdict);
      if (answers_ > most_answers) note_endless_questions(battle);
      if ((verdict && !taken(command)) || command.verb == Command::Verb::end ||
          answers_ > most_answers)
        return;
    }
  }

  /// The work of thinking and of `play`'s commands, since this was last called.
  Meter take_work();

 private:
  /// In a row. The rules stop a computer team sooner, so only one that stands in for a person comes
  /// to it.
  static constexpr int most_answers = 2000;

  /// Differs from one phase or turn to the next.
  struct TurnKey {
    std::int32_t round = 0;
    TeamId active;
    TeamId deciding;
    UnitId unit;
    std::size_t turns_taken = 0;
    bool deploying = false;
    bool operator==(const TurnKey&) const = default;
  };
  static TurnKey key_of(const Battle& battle);

  void begin_turn(const TurnKey& turn);
  void note_endless_questions(const Battle& battle);
  Sliced<Command> begin_thought(const Battle& battle);
  Sliced<Command> choose(const Battle& known);
  Thought choose_for_team(const Battle& known);
  Sliced<Command> answer(const Battle& known);
  Thought ask(const Battle& known, PlayerId kind);
  ComputerPlayer& player_of(const Rules& rules, PlayerId kind);

  std::shared_ptr<PhaseNotes> notes_ = std::make_shared<PhaseNotes>();
  std::vector<std::unique_ptr<ComputerPlayer>> players_;
  std::vector<UnitId> led_;
  TurnKey turn_;
  bool stands_in_ = false;  ///< It plays a human team, as against giving it a hint.
  int asked_ = 0;
  int team_uses_ = 0;
  bool units_have_begun_ = false;
  int answers_ = 0;  ///< In a row.
  Observer observer_;
  std::optional<Battle> known_;
  Meter given_;
  Meter reported_;
  Sliced<Command> thought_;  ///< While one is unfinished.
};

}  // namespace gridstep

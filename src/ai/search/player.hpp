#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/search/beam_search.hpp"

namespace gridstep::ai {

inline constexpr Budget small_budget{.phase = 26000,
                                     .decision = 7000,
                                     .play_outs = 14,
                                     .repeats = 3,
                                     .samples = 8,
                                     .width = 1,
                                     .depth = 1};
inline constexpr Budget large_budget{.phase = 80000,
                                     .decision = 16000,
                                     .play_outs = 32,
                                     .repeats = 6,
                                     .samples = 16,
                                     .width = 3,
                                     .depth = 3};
/// It plays nothing out, and so sees only the plainest dangers.
inline constexpr Budget novice_budget{.phase = 3000,
                                      .decision = 600,
                                      .play_outs = 0,
                                      .repeats = 0,
                                      .samples = 2,
                                      .width = 1,
                                      .depth = 1,
                                      .slip = life / 4};

/// The player behind `tactician`, `guard` and `search`. It takes its units one at a time, has
/// `beam_search` choose each one's turn, and gives that turn's commands.
class BeamPlayer final : public BuiltInPlayer {
 public:
  explicit BeamPlayer(const Budget& budget) : usual_budget_(budget) {}

  Thought think(const Battle& battle, std::span<const UnitId> units) override;
  Thought lead_team(const Battle& battle) override;

 private:
  /// How far a unit has come in this phase.
  struct Progress {
    int turns = 0;
    bool has_offered_help = false;
    bool holds_slot = false;  ///< It has struck, and stays there until the others have acted.
    bool has_waited = false;
    bool is_done = false;
    bool has_woken = false;  ///< For a guard.
  };

  const Budget& budget() const;
  Sliced<> prepare(const Battle& battle);
  Sliced<> observe(const Battle& battle);
  std::optional<Command> go_on(const Battle& battle);
  Thought answer(const Battle& battle, std::span<const UnitId> units);
  Sliced<std::vector<Waiting>> line_up(const Battle& battle, std::span<const UnitId> units);
  Sliced<Turn> choose(const Battle& battle, Entity actor, std::span<const Waiting> others,
                      bool may_only_walk);
  void take(const Battle& battle, UnitId unit, const Turn& turn);

  Budget usual_budget_;
  std::optional<Battle> guess_;  ///< The battle with the enemies that it guesses at, if any.
  std::optional<Survey> survey_;
  std::optional<PlayOut> play_out_;
  Effort first_effort_ = 0;
  std::ptrdiff_t units_led_ = 1;
  Table<UnitId, Progress> progress_;
  int turns_on_plan_ = 0;       ///< Since the slots were last shared out.
  int answers_ = 0;             ///< In a row.
  std::vector<Turn> weighed_;   ///< For the last turn, best first.
  std::deque<Command> orders_;  ///< What is left of the last turn.
  UnitId actor_;                ///< Whose that is,
  Cell expected_cell_;          ///< where it should now be,
  int moves_before_ = 0;
  std::size_t units_seen_ = 0;  ///< and how many units were in view when it was chosen.
  std::optional<std::vector<Command>> deployments_;
};

}  // namespace gridstep::ai

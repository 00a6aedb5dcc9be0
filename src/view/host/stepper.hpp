#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "gridstep/play/match.hpp"

namespace gridstep::view {

/// An author's seat, which sees everything. An ordinary seat is told of a whole command at once.
/// This one runs the game itself, and has news after each step that sent an event, so that its
/// observation shows the queue in the middle of a command.
class Stepper final : public Match {
 public:
  Stepper(Game& game, std::vector<TeamId> teams);

  /// While it is paused, only `step` runs the game.
  bool paused() const { return paused_; }
  void pause(bool still) { paused_ = still; }
  /// Runs one step, whose news begins with a `StepRan`.
  void step();

  const Observation& observe() const override { return observation_; }
  std::optional<News> next_news() override;
  Verdict submit(const Command& command, bool joined) override;
  Verdict undo() override { return game_.undo(); }
  Verdict redo() override { return game_.redo(); }
  std::vector<Chapter> chapters() const override { return seat()->chapters(); }
  std::unique_ptr<Match> review(std::optional<std::size_t> chapters) const override {
    return seat()->review(chapters);
  }
  Verdict go_to(std::size_t chapters) override { return seat()->go_to(chapters); }

 private:
  std::unique_ptr<Match> seat() const { return sit_at(game_, Seat{teams_}); }
  Observation look() const;
  void run_to_next_event();
  Events take_events();

  Game& game_;
  std::vector<TeamId> teams_;
  int jumps_;
  /// Shared, since the game keeps its listeners for longer than this lasts.
  std::shared_ptr<Events> heard_ = std::make_shared<Events>();
  bool paused_ = false;
  bool has_run_ = false;  ///< Since the last news.
  Millis told_to_ = 0;    ///< The time of the last news, counted from its command.
  Observation observation_;
};

}  // namespace gridstep::view

#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/search/orders.hpp"

namespace gridstep::ai {

/// How some orders turned out.
struct Prospect {
  Value value = 0;
  bool strikes = false;           ///< An enemy is hurt in this phase,
  bool hurts_in_the_end = false;  ///< or at least later.
  bool rolled = false;
  std::vector<Cell> stops;  ///< Where each unit is after this phase.
};

/// Follows some orders on a copy, and has the computer play the next rounds, a slice at a time.
class PlayOut {
 public:
  /// It judges by the evaluator, from whose battle it starts and on whose meter it counts.
  PlayOut(Evaluator& evaluator, const PhaseNotes& notes, std::span<const UnitId> units,
          TeamOrders orders, int sample);

  /// Does one slice, and says whether there is more to do.
  bool go_on();
  /// The last slice ended in the middle of a thought.
  bool is_thinking() const { return thought_ || (phase_ && phase_->is_thinking()); }
  const Prospect& prospect() const { return prospect_; }

 private:
  void follow_orders();
  bool begin_phase();
  void play_phase();
  bool enemy_is_hurt() const;

  Evaluator& evaluator_;
  Trial trial_;
  Effort deadline_;
  std::vector<UnitId> units_;
  std::shared_ptr<PhaseNotes> notes_;
  std::optional<OrderRunner> runner_;
  Thought thought_;  ///< The runner's, while it is unfinished.
  std::optional<ComputerPhase> phase_;
  int rounds_scored_ = 0;
  bool had_last_word_ = false;
  Prospect prospect_;
};

}  // namespace gridstep::ai

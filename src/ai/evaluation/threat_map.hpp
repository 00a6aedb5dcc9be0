#pragma once

#include <vector>

#include "ai/evaluation/evaluator.hpp"
#include "play/trial/threats/threat.hpp"

namespace gridstep::ai {

/// What the enemy could do to a unit where it stops.
struct EnemyReply {
  Value loss = 0;
  /// An enemy that must otherwise come on, having nobody else to strike, would get the first blow.
  bool gives_first_blow = false;
  int gap = 0;  ///< To the nearest that could strike it.
};

/// Careful sides would wait for each other for ever, so now and then a team takes more risk.
enum class Boldness : std::uint8_t { careful, bold, reckless };
Boldness boldness_of(const Evaluator& evaluator, UnitId unit);
/// Only such a unit gives up a blow, or ground that it has gained, for its own safety.
bool is_precious(const Evaluator& evaluator, UnitId unit);
/// Whether a reply is worse than a unit will stand still for, or walk into.
bool is_too_dangerous(const EnemyReply& reply, Boldness boldness);

/// Puts a value on the estimated threats to one unit at a time. Each enemy nearby strikes as hard
/// as it was seen to in a trial fight.
class ThreatMap {
 public:
  explicit ThreatMap(Evaluator& evaluator) : evaluator_(evaluator) {}

  /// Answers are about this unit, and cells up to so many steps from it, until the battle changes.
  void look_from(UnitId unit, int moves);
  bool empty() const { return attackers_.empty(); }
  /// Some cells may give more shelter than others from the same blow.
  bool ground_matters() const { return ground_matters_; }
  /// `killed` will not be there to reply.
  EnemyReply at(Cell cell, UnitId killed = {}) const;

 private:
  struct Attacker {
    ThreatEstimate threats;
    bool has_other_target = false;
    bool comes_on = false;
  };

  void add_attacker(UnitId enemy, const std::vector<UnitId>& friends, int moves);
  Value dealt_by(const Threat& threat, Cell cell) const;

  Evaluator& evaluator_;
  UnitId unit_;
  bool ground_matters_ = false;
  std::vector<Attacker> attackers_;
};

}  // namespace gridstep::ai

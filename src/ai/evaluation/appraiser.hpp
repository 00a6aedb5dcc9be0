#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "ai/evaluation/blows.hpp"
#include "ai/evaluation/utility.hpp"
#include "play/trial/sliced.hpp"

namespace gridstep::ai {

/// An attack that a unit might make, with what the table of blows expects of it.
struct Strike {
  UnitId defender;
  const Blow* blow = nullptr;
  Value worth = 0;  ///< To the attacker's side.
  bool kills = false;
};

/// Says what a position is worth to one team at a glance, without playing on. It lasts for a phase.
class Appraiser {
 public:
  /// `budget` bounds what goes on filling the table of blows.
  Appraiser(const Battle& battle, TeamId team, Meter& meter, Effort budget);
  Appraiser(const Appraiser&) = delete;

  /// Finds out how strong each unit is, and which neutral ones the goals turn on. No question may
  /// be open. Until then, all units are alike.
  Sliced<> take_stock(const Battle& battle);

  TeamId team() const { return team_; }
  Meter& meter() const { return meter_; }
  const RuleAnalysis& analysis() const { return *analysis_; }
  const Utility& utility() const { return utility_; }
  Blows& blows() { return blows_; }

  /// `Utility::value`, with what the units that are new or newly armed add to it, and a little for
  /// what the teams have to spend.
  Value worth(const Battle& battle);
  /// Units and outcome alone, where the outcome is only foreseen.
  Value material(const Query& battle) const;
  /// How hard it strikes, and how far: by itself the figure means nothing.
  std::int64_t might_of(const Battle& battle, UnitId unit);

  /// Whether the one would harm the other if it could.
  bool is_prey(const Query& battle, UnitId attacker, UnitId defender) const;
  /// What it could gain by on prey that is no further off than a walk and a blow, best first.
  void find_strikes(const Battle& battle, UnitId unit, int moves, std::vector<Strike>& found);
  Strike strike_of(const Query& battle, UnitId attacker, UnitId defender, const Blow& blow) const;

 private:
  int strength_of(const Battle& battle, UnitId unit);
  bool has_handed_on(const Query& battle, UnitId unit) const;
  void weigh_neutral(const Battle& battle, UnitId unit);

  TeamId team_;
  Meter& meter_;
  std::shared_ptr<const RuleAnalysis> analysis_;
  Utility utility_;
  Blows blows_;
  Table<UnitId, std::uint64_t> first_gear_;
  Table<UnitId, std::vector<ItemId>> first_items_;
  std::int64_t top_might_ = 0;
  std::unordered_map<std::uint64_t, int> strengths_;  ///< By gear and team.
};

}  // namespace gridstep::ai

#pragma once

#include <optional>

#include "ai/search/orders.hpp"

namespace gridstep::ai {

/// Starts from what a tactician would do, and changes one unit's order at a time. It keeps a
/// change if the battle goes better when tacticians play it on for two rounds.
class SearchPlayer final : public BuiltInPlayer {
 public:
  Thought think(const Battle& battle, std::span<const UnitId> units) override;
  Thought lead_team(const Battle& battle) override { return best_team_use(battle, *notes_); }

 private:
  std::optional<OrderRunner> runner_;
  std::optional<Tactician> stand_in_;  ///< For what comes before there are any orders.
};

}  // namespace gridstep::ai

#pragma once

#include "ai/search/orders.hpp"

namespace gridstep::ai {

/// Starts from what a tactician would do, and changes one unit's order at a time. It keeps a
/// change if the battle goes better when tacticians play it on for two rounds.
class SearchPlayer final : public BuiltInPlayer {
 public:
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units) override;

 private:
  std::optional<OrderRunner> runner_;
};

}  // namespace gridstep::ai

#pragma once

#include "ai/scheme.hpp"

namespace gridstep::ai {

/// Starts from what a tactician would do, and changes one unit's errand at a time. It keeps a
/// change if the battle goes better when tacticians play it on for two rounds.
class Search final : public BriefedPlayer {
 public:
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units) override;

 private:
  std::optional<SchemeRunner> runner_;
};

}  // namespace gridstep::ai

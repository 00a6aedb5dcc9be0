#pragma once

#include <cstdint>
#include <span>

#include "ai/evaluation/rule_analysis.hpp"

// Hashes by which units and places that are alike share the result of one trial.
namespace gridstep::ai {

/// A unit's type, states, items and stats, but for hp and what costs are paid from.
std::uint64_t condition_of(const Query& battle, const RuleAnalysis& analysis, UnitId unit);
/// The same without some stats, and without the items that can have no part in its fights.
std::uint64_t fighting_condition_of(const Query& battle, const RuleAnalysis& analysis, UnitId unit,
                                    std::span<const StatId> left_out);

/// What may shelter a cell from a striker: its ground, its height, and unlike ground beside it on
/// the striker's side.
std::uint64_t shelter_of(const Query& battle, Cell cell, Cell stand);
/// What may bear on a command from one cell at another: the distance, the shelter of each from the
/// other, and which way the unit there faces.
std::uint64_t vantage_of(const Query& battle, Cell stand, Cell aim);

}  // namespace gridstep::ai

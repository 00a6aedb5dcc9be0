#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep::ai {

/// One of the conditions that a `<win>` or a `<lose>` joins with `and` and `or`. An ending is only
/// true or false, but its parts show how near it is.
struct EndingPart {
  enum class Relation : std::uint8_t { equal, unequal, less, at_least, greater, at_most };

  Expression left;
  std::optional<Expression> right;  ///< Without it, the truth of `left` is compared with 0.
  Relation relation{};
  bool is_win = false;
  TagId side;      ///< That wins or loses by it.
  int one_of = 1;  ///< How many such parts must all hold.
  std::vector<UnitNameId> named_units;

  /// How far it is from holding: 0 if it does.
  std::int64_t gap(const Query& battle) const;
  /// It may turn on where some unit stands.
  bool reads_place(const Rules& rules) const;
};

std::vector<EndingPart> split_endings(const Rules& rules);

}  // namespace gridstep::ai

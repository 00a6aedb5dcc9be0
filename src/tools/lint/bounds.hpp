#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/sim/query.hpp"
#include "tools/lint/potential.hpp"

namespace gridstep {

/// The least and the most that a value can ever be.
struct Bounds {
  std::int64_t low = std::numeric_limits<std::int32_t>::min();
  std::int64_t high = std::numeric_limits<std::int32_t>::max();
  std::uint32_t grounds = 0;  ///< A bit for each fact that it rests on.

  static Bounds exactly(std::int64_t value) { return {value, value}; }
  Bounds resting_on(std::uint32_t facts) const {
    return {.low = low, .high = high, .grounds = facts};
  }
  bool is_exact() const { return low == high; }
  bool can_be_true() const { return low != 0 || high != 0; }
  bool can_be_false() const { return low <= 0 && high >= 0; }
};

/// Which of `self`, `target`, the focus and so on an expression is given.
enum class Roles : std::uint8_t { all, all_but_self, only_self, none };

/// What is known of a battle for all its length.
struct Premises {
  const Query& opening;
  const Potential& potential;
  /// A var that nothing sets is taken at its value, and not only if that is 0.
  bool heeds_settings = false;
  Roles roles{};
  UnitId self;    ///< Anybody, if not given.
  UnitId pinned;  ///< A unit that is taken to stand on one cell.
  Cell cell = nowhere;
};

/// An operation that faults whenever it is reached.
struct SureFault {
  std::string what;
  std::vector<std::string> grounds;
};

struct Estimate {
  Bounds value;
  std::vector<std::string> grounds;  ///< What narrowed it, in words for the author.
  std::vector<std::string> slips;    ///< Parts that are wrong whatever the whole comes to.
  std::vector<UnitId> placed;        ///< Named units whose place it reads.
  std::optional<SureFault> fault;    ///< The first.
};

/// Bounds an expression. Whatever it does not follow may be anything, so it is never too narrow.
Estimate estimate(const Expression& expression, const Premises& premises);

/// Whether a value such as `self` is written in it, as against being read by something that it
/// calls.
bool reads_itself(const Expression& expression, Expression::Op value);
/// Whether it asks if there is a `self` at all.
bool tests_self(const Expression& expression);

}  // namespace gridstep

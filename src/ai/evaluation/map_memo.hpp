#pragma once

#include <cstdint>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep::ai {

/// Whether it loops over the whole map, and reads nothing that can change but terrain and owners.
bool only_surveys_map(const Expression& expression);

/// Keeps the value of such an expression until the map changes. Goals are judged after every trial,
/// and few trials capture or build anything.
class MapMemo {
 public:
  /// Unless it `applies`, it keeps nothing.
  explicit MapMemo(bool applies) : applies_(applies) {}

  std::int64_t value(const State& state, const auto& evaluate) {
    if (!applies_) return evaluate();
    if (!has_same_map(state)) keep(state, evaluate());
    return value_;
  }

 private:
  bool has_same_map(const State& state) const;
  void keep(const State& state, std::int64_t value);

  bool applies_;
  std::vector<Tile> tiles_;
  std::vector<CellOwner> owners_;
  std::int64_t value_ = 0;
};

}  // namespace gridstep::ai

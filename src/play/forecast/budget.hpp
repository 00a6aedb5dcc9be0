#pragma once

#include <algorithm>
#include <cstdint>

#include "gridstep/model/state.hpp"

namespace gridstep {

/// How much more a look ahead may do, in units of about one step of the rules. It counts work and
/// not time, so that every machine gives the same answer.
class Budget {
 public:
  explicit Budget(std::int64_t work) : left_(work) {}

  bool spent() const { return left_ <= 0; }
  std::int64_t left() const { return left_; }
  void spend(std::int64_t work) { left_ -= work; }
  /// `rules_work` is what the run added to `State::work`.
  void spend_on_run(std::int64_t steps, std::int64_t rules_work) {
    spend(std::max(steps, rules_work / rules_work_in_a_step));
  }
  /// What is left, for `Watch::most_work`.
  std::int64_t as_rules_work() const {
    return std::max<std::int64_t>(left_, 1) * rules_work_in_a_step;
  }
  void spend_on_copy(const State& state) { spend(size_of(state)); }
  void spend_on_hash(const State& state) {
    constexpr int copies_for_a_hash = 10;
    spend(copies_for_a_hash * size_of(state));
  }

 private:
  static constexpr int rules_work_in_a_step = 16;

  /// Copying this many of each takes about as long as a step.
  static std::int64_t size_of(const State& state) {
    constexpr int tiles = 256, stats = 256, units = 32, least = 2;
    return least + std::ssize(state.tiles) / tiles + std::ssize(state.stats) / stats +
           std::ssize(state.units) / units + state.lanes.count();
  }

  std::int64_t left_;
};

}  // namespace gridstep

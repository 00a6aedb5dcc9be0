#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "gridstep/sim/query.hpp"
#include "play/trial/trial_dice.hpp"

// A rolled `<let>` is not decided when it is made. Its slot holds a token, and the values that the
// token may still stand for are kept here, beside the state, until something reads it.
namespace gridstep {

/// All the ways in which an expression's dice fall that give it one value.
struct RollValue {
  double odds = 0;
  std::int32_t value = 0;
  Rolls rolls;  ///< One of those ways.
  std::optional<Fault> fault;
};
using Distribution = std::shared_ptr<const std::vector<RollValue>>;

/// One roll that is not yet decided, and the locals that follow from it.
struct HeldRoll {
  struct HeldLocal {
    std::int32_t stored = 0;
    std::shared_ptr<const std::vector<std::int32_t>> values;  ///< One for each value.
  };

  std::int32_t id = 0;
  Distribution entries;
  std::vector<int> open;  ///< The values that are still possible.
  std::vector<HeldLocal> locals;

  /// The value that stands for the rest when one must be shown.
  int middle() const { return open[open.size() / 2]; }
  double odds() const;
};

class HeldRolls {
 public:
  struct Lookup {
    const HeldRoll* roll = nullptr;
    const std::vector<std::int32_t>* values = nullptr;
  };

  bool empty() const { return rolls_.empty(); }
  /// Finds nothing for a plain value.
  Lookup find(std::int32_t stored) const;
  HeldRoll& operator[](std::int32_t id) { return rolls_[place_of(id)]; }
  const HeldRoll& operator[](std::int32_t id) const { return rolls_[place_of(id)]; }

  /// Holds a new roll, whose id is the token of its first local.
  const HeldRoll& hold(Distribution entries);
  /// Gives the token of a further local of a roll, which has a value for each of its values.
  std::int32_t derive(std::int32_t id, std::vector<std::int32_t> values);

  /// Forgets what no local of the state stands for any longer, so that it tells no ways apart.
  void keep_for(const State& state);
  /// Puts a value in the place of each token.
  void decide(State& state) const;
  std::uint64_t hash() const;

 private:
  std::size_t place_of(std::int32_t id) const;
  std::int32_t free_token() const;

  std::vector<HeldRoll> rolls_;
};

}  // namespace gridstep

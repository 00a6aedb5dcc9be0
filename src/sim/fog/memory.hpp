#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridstep/sim/battle.hpp"
#include "sim/machine.hpp"

namespace gridstep {

/// A battle as a side last knew it, for reading expressions and nothing else.
///
/// To the rules, a unit that is out of sight is not there. To a player it is: so here each such
/// unit has the place, type, team and base stats that it had when it was last seen. One of the
/// scenario's own units that has never been seen is as the scenario gives it, but has no place.
/// States, items and marks are known only while they are in sight.
class Memory {
 public:
  /// `known` is the battle as a side knows it, or one with no secrets.
  explicit Memory(const Battle& known);

  /// Nothing, if that turns on what the side cannot tell. Other faults are thrown.
  std::optional<bool> holds(const Expression& condition) const;
  std::string fill_in(std::string_view text) const;

 private:
  const Battle& known_;
  std::optional<State> remembered_;  ///< Under fog.
};

bool is_out_of_sight(const Query& memory, Entity holder);
/// For whatever reads a unit's or a cell's states, marks or items. In a `Memory`, it throws
/// `CannotTell` if that is out of sight.
inline void insist_on_sight(const Query& battle, Entity holder) {
  if (battle.state().is_memory && is_out_of_sight(battle, holder)) throw CannotTell();
}

}  // namespace gridstep

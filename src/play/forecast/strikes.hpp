#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"
#include "play/forecast/budget.hpp"

namespace gridstep {

/// Whether an ability may hurt an enemy in the turn in which it is used.
bool is_attack(const Rules& rules, AbilityId ability);

/// Calls `visit(after)` for the battle after a command, or after each way of answering the
/// questions that it puts. `events` takes those of all the ways.
void for_each_answer(const Battle& battle, const Command& command, Roller& dice, Events* events,
                     Budget& budget, Battle& trial,
                     const std::function<void(const Battle&)>& visit);

/// What one unit can strike from the places that it is tried in.
class Strikes {
 public:
  /// `struck` has an entry for each cell of the map.
  Strikes(const Battle& battle, UnitId unit, std::vector<bool>& struck, Budget& budget)
      : unit_(unit), struck_(struck), budget_(budget), trial_(battle) {}

  /// Tries an attack that is ready, from where the unit stands in that battle.
  void try_attack(const Battle& there, AbilityId ability);
  /// Notes only what the attack's range would cover from a cell.
  void add_range(const Query& battle, AbilityId ability, Cell from);

  /// The units that it has been seen to hurt.
  std::vector<UnitId> victims() const;
  /// The most hp that it can take from a unit with so many actions.
  std::int64_t most_harm(UnitId victim, int actions) const;

 private:
  void try_use(const Battle& there, const Command& use);
  void note_harm(const Battle& there, const Battle& after, AbilityId ability);
  void mark(Cell cell);

  UnitId unit_;
  std::vector<bool>& struck_;
  Budget& budget_;
  Battle trial_;
  Events events_;
  std::vector<Cell> caught_;
  std::vector<Command> uses_;
  std::set<std::uint64_t> tried_aims_;
  std::map<std::pair<UnitId, AbilityId>, int> harm_;
};

/// The same for all uses that differ only in where the caster stands.
std::uint64_t aim_key(const Command& use);

}  // namespace gridstep

#pragma once

#include <cstdint>
#include <functional>

#include <set>
#include <utility>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"
#include "play/forecast/wounds.hpp"

namespace gridstep {

/// Whether an ability may hurt an enemy in the turn in which it is used.
bool is_attack(const Rules& rules, AbilityId ability);

/// Its range by default, and with each other item that can lend it now.
std::vector<Range> ranges_of(const Query& battle, UnitId unit, AbilityId ability);

/// Calls `visit(after)` for the battle after a command, or after each way of answering the
/// questions that it puts. `events` takes those of all the ways.
void for_each_answer(const Battle& battle, const Command& command, Roller& dice, Events* events,
                     Budget& budget, Battle& trial,
                     const std::function<void(const Battle&)>& visit);

/// Battles to try things on. All of a search's units share them, as each is as big as the battle.
struct ScratchBattles {
  explicit ScratchBattles(const Battle& like) : walked(like), prepared(like), attacked(like) {}
  Battle walked;
  Battle prepared;
  Battle attacked;
};

/// What one unit's search is for, and what it works with.
struct StrikeOrder {
  UnitId unit;
  TeamId watched;  ///< If given, the harm to its side is sought, and not the cells in danger.
  std::vector<bool>& struck;  ///< An entry for each cell of the map.
  ScratchBattles& scratch;
  Budget& budget;
};

/// What one unit can strike from the places that it is tried in.
class Strikes {
 public:
  explicit Strikes(const StrikeOrder& order)
      : unit_(order.unit),
        weighs_harm_(order.watched),
        struck_(order.struck),
        budget_(order.budget),
        trial_(order.scratch.attacked),
        wounds_(order.unit, order.watched, order.budget) {}

  /// Tries an attack that is ready, from where the unit stands in that battle.
  void try_attack(const Battle& there, AbilityId ability);
  /// Notes only what the attack's range would cover from a cell.
  void add_range(const Query& battle, AbilityId ability, Cell from);

  /// Every aim is tried anew from now on.
  void forget_aims() { tried_aims_.clear(); }
  const Wounds& wounds() const { return wounds_; }

 private:
  bool only_repeats(const Command& last, const Command& use) const;
  void try_use(const Battle& there, const Command& use);
  /// Gives the most harm that any way of answering does with those dice.
  std::int64_t try_with(const Battle& there, const Command& use, Roller& dice);
  void try_other_dice(const Battle& there, const Command& use, std::int64_t middling_harm);

  void mark(Cell cell);

  UnitId unit_;
  bool weighs_harm_;
  std::vector<bool>& struck_;
  Budget& budget_;
  Battle& trial_;
  Wounds wounds_;
  Events events_;  ///< Of the last use that was tried.
  std::vector<Cell> caught_;
  std::vector<Command> uses_;
  std::set<std::uint64_t> tried_aims_;
  std::set<std::pair<ElementId, Cell>> touched_;
  std::set<std::uint64_t> reckoned_;  ///< Aims, each with what the stand-in dice made of it.
};

/// The same for all uses that differ only in where the caster stands.
std::uint64_t aim_key(const Command& use);

}  // namespace gridstep

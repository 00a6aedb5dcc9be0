#pragma once

#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// Gives a side the battle as it knows it, under ids of its own.
///
/// The true ids of spawned units, items, casts and lanes count all that were made, seen or not. An
/// observer numbers only those that the side has come to know of, in that order, and remembers the
/// numbers of units and items for as long as it lasts. The scenario's own units keep their ids.
class Observer {
 public:
  /// With no team, or in a battle with no secrets, only the seed is left out.
  explicit Observer(TeamId team = {}) : team_(team) {}

  /// Nothing if nothing is hidden.
  TeamId viewer(const Battle& truth) const {
    return truth.query().has_secrets() ? team_ : TeamId();
  }
  Battle observe(const Battle& truth);
  /// Puts an event that the side has seen under its ids.
  void renumber(const Battle& truth, Event& event);
  /// A command that was given under its ids, as the true battle takes it.
  Command to_truth(const Rules& rules, Command command) const;

 private:
  /// True ids by the side's own, and back.
  struct Numbering {
    int own(int real);  ///< Numbers it, if it is new.
    bool has(int real) const { return real < std::ssize(owns) && owns[real] >= 0; }

    std::vector<int> reals;
    std::vector<int> owns;
  };

  void begin(const Rules& rules);
  void number_what_is_known(const State& known);
  void move_units_and_items(const Rules& rules, const State& known, State& own) const;

  TeamId team_;
  bool renumbers_ = false;
  Numbering units_;
  Numbering items_;
};

}  // namespace gridstep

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
///
/// A card must not be followed by its number through a pile that conceals it. It loses its number
/// as it goes in, and gets a new one as it comes out. Meanwhile each observation lends it a spare
/// one.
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
    void forget(int real);
    /// It numbers just so many, and each by its true id.
    bool is_true(std::size_t count) const;
    /// Numbers that stand for nothing, for one observation. Those left over become `vacant`.
    std::vector<int> lend(std::size_t count);

    std::vector<int> reals;  ///< -1 for a number that has been forgotten or only lent.
    std::vector<int> owns;
    std::vector<int> vacant;  ///< The last observation had no use for these; highest first.
  };

  void begin(const Rules& rules);
  /// Gives the cards that it leaves without numbers, in order.
  std::vector<ItemId> number_what_is_known(const Query& known);
  Numbering with_concealed(const std::vector<ItemId>& cards);
  void move_units_and_items(const Rules& rules, const State& known, const Numbering& items,
                            State& own) const;

  TeamId team_;
  bool renumbers_ = false;
  Numbering units_;
  Numbering items_;
};

}  // namespace gridstep

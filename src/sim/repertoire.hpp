#pragma once

#include <span>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// The abilities of a unit or a team, and the items that lend them.
class Repertoire {
 public:
  /// Takes stock of a caster, in place of the last one. It leaves out all but `only`, if given.
  void gather(const Query& battle, Entity caster, AbilityId only = {});

  /// Its type's or its own, and then those that its states, its items and its piles lend.
  std::span<const AbilityId> abilities() const { return abilities_; }
  /// The item that lends one of those when a command names none: nothing if it needs no item, or
  /// else the first that is equipped, or else the first.
  ItemId usual_lender(const Query& battle, AbilityId ability) const;
  /// Its ordinary items that lend it, and then the first of each type in the piles that lend.
  void for_each_lender(AbilityId ability, auto&& visit) const {
    for (const Loan& loan : loans_)
      if (loan.ability == ability) visit(loan.item);
  }

 private:
  struct Loan {
    AbilityId ability;
    ItemId item;
  };

  void add(AbilityId ability);
  void add_loan(const Query& battle, AbilityId ability, ItemId item);

  std::vector<AbilityId> abilities_;
  std::size_t unlent_ = 0;  ///< So many at the start of `abilities_` need no item.
  std::vector<Loan> loans_;
};

}  // namespace gridstep

#pragma once

#include <vector>

#include "core/borrowed.hpp"
#include "gridstep/sim/context.hpp"

// What one side knows of a battle with fog or secrets. The known state starts empty, and each field
// that may be known is copied into it by name. A field that is named nowhere here is therefore
// secret, and so is any that is added to `State`, or to a type that it holds, until it is named.
//
// Ids are still the true battle's, with a blank for each unit and item that is not known, so that a
// command can be checked here and run there. `Observer` takes the blanks out for a seat.
namespace gridstep {

/// Which of a battle's units and items a side knows of at this moment.
class Acquaintance {
 public:
  Acquaintance(const Query& truth, TagId side);

  TagId side() const { return side_; }
  /// Nothing, and what is not a unit or an item, is known.
  bool knows(Entity entity) const { return knows(entity.unit()) && knows(entity.item()); }
  bool knows(UnitId unit) const { return !unit || units_[unit].is_so; }
  bool knows(ItemId item) const { return !item || items_[item].is_so; }
  template <class Key>
  Key if_known(Key id) const {
    return knows(id) ? id : Key();
  }
  /// Itself, if it is known; or its stand-in, if it is an item in another's secret pile.
  ///
  /// Stand-ins take the lowest ids that the side does not know, in order, so that an id tells
  /// nothing but a place in a pile.
  Entity as_offered(Entity entity) const;
  /// A scope with nothing in it of what is not known. `cast` is the one that it belongs to.
  Scope scope(const Scope& real, const Cast* cast) const;
  /// Whether the side knows where a cast is aimed.
  bool knows_aim(const Cast& cast) const;

 private:
  const Query& truth_;
  TagId side_;
  /// Quicker than the bits of a `vector<bool>`.
  struct Known {
    bool is_so = false;
  };
  Table<UnitId, Known> units_;
  Table<ItemId, Known> items_;
  Table<ItemId, ItemId> stand_ins_;  ///< Empty if there are none.
};

/// A state that is only asked questions needs nothing that is there for playing on: the steps that
/// wait, what the side remembers of units and places, and whom the other sides see.
enum class KnownFor : std::uint8_t { playing_on, asking };

/// Builds the state as a side knows it. `running` is a lane that is about to ask that side.
void build_knowledge(const Query& truth, const Acquaintance& side, State& known,
                     LaneId running = {}, KnownFor purpose = KnownFor::playing_on);
/// Takes the secret stats out of one row.
void hide_secret_stats(const Rules& rules, StatRows& rows, std::size_t row);
/// The part of that which is the casts, the lanes, their timers and the question.
void copy_known_casts(const Query& truth, const Acquaintance& side, State& known, LaneId running,
                      KnownFor purpose);

/// If the local that the running cast is about to keep depends on a secret, notes what each side
/// would make of its expression.
void suppose_next_local(Context& battle, const Expression& expression, const Scope& scope);

/// The battle as one side knows it, for asking questions while this lasts.
class KnownBattle {
 public:
  /// For the side that gives the next command.
  explicit KnownBattle(const Query& battle);
  KnownBattle(const Query& battle, TagId side, LaneId running);
  KnownBattle(const KnownBattle&) = delete;

  const Query& query() const { return query_; }
  const Acquaintance& side() const { return side_; }

 private:
  Borrowed<State> state_;
  /// A query of its own, so that looking counts no work and throws no fault.
  Query truth_;
  Acquaintance side_;
  Query query_;
};

}  // namespace gridstep

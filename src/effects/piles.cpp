// Shuffling and drawing.

#include "sim/piles.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "effects/effects.hpp"

namespace gridstep {
namespace {

void declare_owner(Declaration& declare, Which& of) {
  declare("of", of,
          "The unit or team whose piles they are; by default `self`, or else the team that casts.")
      .giving({Entity::Kind::unit, Entity::Kind::team});
}

struct Shuffle {
  static constexpr std::string_view name = "shuffle";
  struct Attributes {
    PileId pile;
    Which of;
    void declare(Declaration& declare) {
      declare.help = "Puts a pile in a random order.";
      declare.may = {};
      declare("pile", pile, "The pile's id.").required();
      declare_owner(declare, of);
    }
  };

  bool operator()(Context& battle) const {
    const auto& [pile, of] = battle.attributes<Attributes>();
    shuffle_pile(battle, battle.entity(of, battle.party()), pile);
    return true;
  }
};

struct Draw {
  static constexpr std::string_view name = "draw";
  struct Attributes {
    PileId from;
    PileId to;
    Which of;
    Expr count;
    PileId refill;
    void declare(Declaration& declare) {
      declare.help =
          "Moves the top of one pile to the bottom of another, and runs its children with that as "
          "`item`.";
      declare.may = {};
      declare.holds_effects = true;
      declare("from", from, "The pile that is drawn from.").required();
      declare("to", to, "The pile that gets the item.").required().brought_about();
      declare_owner(declare, of);
      declare("count", count, "How many times.").otherwise("1");
      declare("refill", refill,
              "If `from` is empty, all of this pile is first moved to it and shuffled.");
    }
  };

  Entity holder;
  std::int32_t left = -1;

  bool operator()(Context& battle) {
    const auto& draw = battle.attributes<Attributes>();
    if (left < 0) {
      holder = battle.entity(draw.of, battle.party());
      left = std::max(battle.value(draw.count), 0);
    }
    if (left-- == 0 || !holder) return true;
    battle.spend_effect(battle.where());
    if (draw.refill && battle.items_of(holder, draw.from).empty()) refill(battle, draw);
    Scope scope = battle.scope();
    scope.item = top_of_pile(battle, holder, draw.from);
    if (!scope.item) return true;
    battle.move_item(scope.item, holder, draw.to);
    battle.run_children(scope);
    return left == 0;
  }

  void refill(Context& battle, const Attributes& draw) const {
    const std::span<const ItemId> spent = battle.items_of(holder, draw.refill);
    for (const ItemId item : std::vector(spent.begin(), spent.end()))
      battle.move_item(item, holder, draw.from);
    shuffle_pile(battle, holder, draw.from);
  }

  bool is_sound(const StepSite&) const { return !holder || holder.unit() || holder.team(); }
  void fields(auto& visit) { visit("holder", holder), visit("left", left); }
};

}  // namespace

void add_pile_effects(Registry& registry) { registry.add_effects<Shuffle, Draw>(); }

}  // namespace gridstep

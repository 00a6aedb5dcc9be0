#pragma once

#include <vector>

#include "gridstep/sim/query.hpp"

// Piles as a player sees them. An item in a pile is a card, and the piles that lend are a hand.
namespace gridstep::view {

/// The cards of one type in a pile.
struct CardStack {
  ItemId card;  ///< The first, which is the one that a `use` of that type plays.
  int copies = 1;
};

/// Whether there is such an item, and it lies in a pile.
bool is_card(const Query& battle, ItemId item);
bool has_hands(const Rules& rules);
bool holds_cards(const Query& battle, Entity holder);
std::vector<CardStack> stacks_in(const Query& battle, Entity holder, PileId pile);
/// A team's hand, and then that of one of its units. Either may be missing.
std::vector<CardStack> hand_of(const Query& battle, TeamId team, UnitId unit);

/// A `use` without its aim for each ability on show that a card lends.
std::vector<Command> uses_of_card(const Query& battle, ItemId card);
/// The ways to take an action that are to be chosen among: a card's abilities, or else the ordinary
/// items that lend this ability.
std::vector<Command> variants_of(const Query& battle, const Command& action);
/// Whether two actions have one caster, ability, recipe and item, however they name that item.
bool is_same_action(const Query& battle, const Command& a, const Command& b);

}  // namespace gridstep::view

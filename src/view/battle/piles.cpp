#include "view/battle/piles.hpp"

#include <algorithm>

#include "gridstep/play/choosing.hpp"
#include "view/battle/relevance.hpp"

namespace gridstep::view {

bool is_card(const Query& battle, ItemId item) { return item && battle.item(item).pile; }

bool has_hands(const Rules& rules) { return std::ranges::any_of(rules.piles, &Pile::lends); }

bool holds_cards(const Query& battle, Entity holder) {
  for (const PileId pile : battle.rules().piles.ids())
    if (holder && !battle.items_of(holder, pile).empty()) return true;
  return false;
}

std::vector<CardStack> stacks_in(const Query& battle, Entity holder, PileId pile) {
  std::vector<CardStack> stacks;
  for (const ItemId card : battle.items_of(holder, pile)) {
    if (!is_shown(battle, battle.item_type(card), holder, card)) continue;
    const auto same = std::ranges::find(stacks, battle.item(card).type, [&](CardStack stack) {
      return battle.item(stack.card).type;
    });
    if (same == stacks.end()) {
      stacks.push_back({card});
      continue;
    }
    ++same->copies;
    // The first copy is the one that is played, so a stack lies at its last and then stays put.
    std::rotate(same, same + 1, stacks.end());
  }
  return stacks;
}

std::vector<CardStack> hand_of(const Query& battle, TeamId team, UnitId unit) {
  std::vector<CardStack> hand;
  for (const Entity holder : {Entity(team), Entity(unit)}) {
    for (const PileId pile : battle.rules().piles.ids()) {
      if (!holder || !battle.rules().piles[pile].lends) continue;
      for (const CardStack stack : stacks_in(battle, holder, pile)) hand.push_back(stack);
    }
  }
  return hand;
}

std::vector<Command> uses_of_card(const Query& battle, ItemId card) {
  const Entity holder = battle.item(card).holder;
  std::vector<Command> uses;
  for (const AbilityId ability : battle.item_type(card).traits.abilities) {
    if (is_shown(battle, battle.rules().abilities[ability], holder, card))
      uses.emplace_back(Command::use(holder, ability)).item = battle.choice_of(card);
  }
  return uses;
}

std::vector<Command> variants_of(const Query& battle, const Command& action) {
  if (!action.ability) return {};
  if (const ItemId card = battle.lender(action); is_card(battle, card))
    return uses_of_card(battle, card);
  std::vector<Command> ways = ways_to_use(battle, action);
  std::erase_if(ways, [&](const Command& way) { return is_card(battle, battle.lender(way)); });
  return ways;
}

bool is_same_action(const Query& battle, const Command& a, const Command& b) {
  return a == b || (a.ability && a.ability == b.ability && a.caster() == b.caster() &&
                    a.recipe == b.recipe && battle.lender(a) == battle.lender(b));
}

}  // namespace gridstep::view

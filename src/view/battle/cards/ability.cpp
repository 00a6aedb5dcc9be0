// The chosen ability, or the card that is pointed at.
#include "view/battle/cards/cards.hpp"
#include "view/battle/piles.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

CardRows card_heading(Ui& ui, const Query& battle, ItemId card) {
  const Item& item = battle.item(card);
  const TeamId team = battle.us(scope_of(battle, item.holder));
  CardRows rows{{.text = name_of(ui.skin(), battle, card),
                 .font = "strong",
                 .icon = icon_of_item(ui, battle.rules(), item.type),
                 .icon_style = {.team = color_of(ui, battle.rules(), team)}}};
  if (std::string about = say_item(ui.skin(), battle, card); !about.empty())
    rows.push_back({.text = std::move(about)});
  return rows;
}

/// A card that has the words of its ability need not say them twice.
void describe_lent(CardRows& rows, const Query& battle, const Ability& ability,
                   const Scope& scope) {
  if (!is_card(battle, scope.item) ||
      battle.item_type(scope.item).looks.description != ability.looks.description)
    describe(rows, battle, ability.looks, scope);
}

}  // namespace

CardRows playing_card(Ui& ui, const Query& battle, ItemId card) {
  CardRows rows = card_heading(ui, battle, card);
  const std::vector<Command> uses = uses_of_card(battle, card);
  if (!uses.empty()) rows.front().note = say_costs(ui.skin(), battle, uses.front());
  for (const Command& use : uses)
    describe_lent(rows, battle, battle.rules().abilities[use.ability],
                  scope_of(battle, use.caster(), card));
  return rows;
}

CardRows ability_card(Ui& ui, const Query& battle, const Command& use) {
  const Skin& skin = ui.skin();
  const Ability& ability = battle.rules().abilities[use.ability];
  CardRows rows{{.text = name_of(ability),
                 .font = "strong",
                 .icon = icon_of(ui, battle.rules(), use.ability)}};
  const ItemId lender = battle.lender(use);
  Scope scope = scope_of(battle, use.caster(), lender);
  scope.target = use.target ? use.target : battle.unit_at(use.cell);
  if (is_card(battle, lender))
    rows = card_heading(ui, battle, lender);
  else if (lender)
    rows.push_back(item_row(ui, battle, lender));
  rows.front().note = say_costs(skin, battle, use);
  if (use.recipe.empty()) describe_lent(rows, battle.equipping(lender), ability, scope);
  for (const SpellLink& link : use.recipe) {
    if (!link.emission) continue;
    const Definition& part = last_part(battle.rules(), link);
    rows.push_back({.text = say_link(skin, battle.rules(), link),
                    .icon = icon_of_part(ui, battle.rules(), part)});
  }
  const auto fact = [&](const char* phrase, std::string value) {
    rows.push_back({.text = ui.say(phrase), .color = "dim", .note = std::move(value)});
  };
  if (ability.cast_time.outlasts_command())
    fact("ability.cast_time", say_duration(skin, ability.cast_time));
  if (ability.cooldown) fact("ability.cooldown", say_duration(skin, ability.cooldown));
  return rows;
}

}  // namespace gridstep::view

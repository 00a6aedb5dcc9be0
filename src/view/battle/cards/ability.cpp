// The chosen ability.
#include "view/battle/cards/cards.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {

CardRows ability_card(Ui& ui, const Query& battle, const Command& use) {
  const Skin& skin = ui.skin();
  const Ability& ability = battle.rules().abilities[use.ability];
  CardRows rows{{.text = name_of(ability),
                 .font = "strong",
                 .icon = icon_of(ui, battle.rules(), use.ability),
                 .note = say_costs(skin, battle, use)}};
  const ItemId lender = battle.lender(use);
  Scope scope = scope_of(battle, use.unit, lender);
  scope.target = use.target ? use.target : battle.unit_at(use.cell);
  if (lender) rows.push_back(item_row(ui, battle, lender));
  if (use.recipe.empty()) describe(rows, battle.equipping(lender), ability.looks, scope);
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

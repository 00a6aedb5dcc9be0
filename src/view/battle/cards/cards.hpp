#pragma once

#include <string>

#include "gridstep/play/forecast.hpp"
#include "view/battle/cards/card.hpp"
#include "view/board/art.hpp"

// What the cards of the battle screen say.
namespace gridstep::view {

CardRows objectives_card(Ui& ui, const Query& battle);
CardRows ability_card(Ui& ui, const Query& battle, const Command& use);
void add_forecast(CardRows& rows, Ui& ui, const Forecast& forecast, const Command& command);
CardRows unit_card(Ui& ui, const Query& battle, UnitId unit);
CardRows terrain_card(Ui& ui, const Query& battle, Cell cell);

inline Sprite card_icon(Ui& ui, const std::string& name) {
  return ui.sprites().named("icons/" + name);
}

inline SpriteStyle in_colours(Ui& ui, const Query& battle, UnitId unit) {
  return {.team = color_of(ui, battle.rules(), battle.unit(unit).team)};
}

inline void describe(CardRows& rows, const Looks& looks) {
  if (!looks.description.empty())
    rows.push_back({.text = looks.description, .color = "dim", .tip = looks.description});
}

}  // namespace gridstep::view

#pragma once

#include <string>

#include "gridstep/play/forecast.hpp"
#include "gridstep/play/match.hpp"
#include "view/battle/cards/card.hpp"
#include "view/battle/players.hpp"
#include "view/board/art.hpp"

// What the cards of the battle screen say.
namespace gridstep::view {

CardRows objectives_card(Ui& ui, const Query& battle, TeamId player,
                         const std::vector<ObjectiveStatus>& objectives);
/// The rows of that card that are objectives, each pending, done or failed.
CardRows objective_rows(Ui& ui, const std::vector<ObjectiveStatus>& objectives);
CardRows ability_card(Ui& ui, const Query& battle, const Command& use);
/// A card that is pointed at in the hand.
CardRows playing_card(Ui& ui, const Query& battle, ItemId card);
void add_forecast(CardRows& rows, Ui& ui, const Players& players, const Forecast& forecast,
                  const Command& command);
/// One that is `in_hand` takes the player's orders now, and shows what it has left to spend.
CardRows unit_card(Ui& ui, const Query& battle, UnitId unit, bool in_hand = false);
CardRows terrain_card(Ui& ui, const Query& battle, Cell cell);

CardRow peril_row(Ui& ui, const Query& battle, const Peril& peril);
/// Names the units on those cells, as within reach from the end of a walk.
CardRow targets_row(Ui& ui, const Query& battle, const std::vector<Cell>& cells);

/// It may have none.
Sprite icon_of_stat(Ui& ui, const Rules& rules, StatId stat);
Sprite icon_of_item(Ui& ui, const Rules& rules, ItemTypeId type);
/// What it has left: `12 uses`, or a stat with a cap, as `Ammunition 2/3`. It may be empty.
std::string say_uses(const Skin& skin, const Query& battle, ItemId item);
/// Its stats and its description.
std::string say_item(const Skin& skin, const Query& battle, ItemId item);
/// The stats that an item or a unit would be made with.
std::string say_stats(const Skin& skin, const Query& battle, const StatValues& values);
CardRow item_row(Ui& ui, const Query& battle, ItemId item);
void add_items(CardRows& rows, Ui& ui, const Query& battle, Entity holder);
void add_team_stats(CardRows& rows, Ui& ui, const Query& battle, TeamId team);

inline Sprite card_icon(Ui& ui, const std::string& name) {
  return ui.sprites().named("icons/" + name);
}

inline SpriteStyle in_colours(Ui& ui, const Query& battle, UnitId unit) {
  return {.team = color_of(ui, battle.rules(), battle.unit(unit).team)};
}

inline void describe(CardRows& rows, const Query& battle, const Looks& looks,
                     const Scope& scope = {}) {
  const std::string text = battle.fill_in(looks.description, scope);
  if (!text.empty()) rows.push_back({.text = text, .color = "dim", .tip = text});
}

}  // namespace gridstep::view

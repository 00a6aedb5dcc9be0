// The chosen ability, and its forecast.
#include "view/battle/cards/cards.hpp"
#include "view/battle/recipes.hpp"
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
  if (use.recipe.empty()) describe(rows, ability.looks);
  for (const SpellLink& link : use.recipe) {
    if (!link.emission) continue;
    const Definition& part = last_part(battle.rules(), link);
    rows.push_back({.text = say_link(skin, battle.rules(), link),
                    .icon = icon_of_part(ui, battle.rules(), part)});
  }
  const auto fact = [&](const char* phrase, std::string value) {
    rows.push_back({.text = ui.say(phrase), .color = "dim", .note = std::move(value)});
  };
  if (ability.cast_time.unit == Duration::Unit::turns)
    fact("ability.cast_time", say_duration(skin, ability.cast_time));
  if (ability.cooldown) fact("ability.cooldown", say_duration(skin, ability.cooldown));
  return rows;
}

void add_forecast(CardRows& rows, Ui& ui, const Query& battle, const Forecast& forecast,
                  const Command& command) {
  const Skin& skin = ui.skin();
  const Query after = forecast.after.query();
  for (const UnitForecast& fate : forecast.units) {
    if (!after.state().units.has(fate.unit)) continue;
    std::string effects;
    if (fate.death_odds > 0) {
      effects = fate.death_odds >= 1 - 1e-9
                    ? ui.say("fate.dies")
                    : ui.say(forecast.exact ? "fate.may_die" : "fate.may_die_roughly",
                             {{"odds", say_odds(skin, fate.death_odds)}});
    }
    if (fate.spawned) append(effects, ui.say("fate.appears"));
    if (!fate.spawned && fate.to != fate.from && fate.unit != command.unit)
      append(effects, ui.say("fate.moved"));
    for (const StateId state : fate.gains)
      append(effects, ui.say("gain", {{"amount", name_of(battle.rules().states[state])}}));
    for (const StateId state : fate.loses) {
      if (after.alive(fate.unit))
        append(effects, ui.say("loss", {{"amount", name_of(battle.rules().states[state])}}));
    }
    const bool same_hp =
        fate.spawned || (fate.hp_low == fate.hp_before && fate.hp_high == fate.hp_before);
    if (same_hp && effects.empty()) continue;
    std::string text = name_of(after, fate.unit);
    if (!effects.empty()) text = ui.say("fate", {{"unit", text}, {"effects", effects}});
    rows.push_back(
        {.text = text,
         .color = "accent",
         .icon = sprite_of(ui, after, fate.unit),
         .note = same_hp ? ""
                         : ui.say("fate.hp", {{"from", fate.hp_before},
                                              {"to", say_span(skin, fate.hp_low, fate.hp_high)}}),
         .icon_style = in_colours(ui, after, fate.unit)});
  }
  if (!forecast.after.over()) return;
  const std::string outcome = ui.say("outcome." + std::string(word(after.state().outcome)));
  rows.push_back({.text = ui.say(forecast.dice ? "fate.likely_outcome" : "fate.outcome",
                                 {{"outcome", outcome}}),
                  .icon = card_icon(ui, "flag")});
}

}  // namespace gridstep::view

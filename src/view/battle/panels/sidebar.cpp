// Cards for the objectives, the chosen ability and its forecast, and what is under the cursor.
#include <algorithm>

#include "view/battle/card.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/session.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

using Rows = std::vector<CardRow>;

Sprite icon(Ui& ui, const std::string& name) { return ui.sprites().named("icons/" + name); }

void describe(Rows& rows, const Looks& looks) {
  if (!looks.description.empty())
    rows.push_back({.text = looks.description, .color = "dim", .tip = looks.description});
}

SpriteStyle in_colours(Ui& ui, const Query& battle, UnitId unit) {
  return {.team = color_of(ui, battle.rules(), battle.unit(unit).team)};
}

Rows objectives(Ui& ui, const Query& battle) {
  const Rules& rules = battle.rules();
  Rows rows{{.text = rules.looks.name.empty() ? ui.say("objectives") : rules.looks.name,
             .font = "caption",
             .color = "accent",
             .tip = rules.looks.description}};
  for (const Objective& objective : rules.objectives) {
    if (!battle.holds(objective.shown)) continue;
    const bool done = objective.done && battle.holds(objective.done);
    rows.push_back({.text = objective.text,
                    .color = done ? "good" : "text",
                    .icon = icon(ui, done ? "check" : "flag")});
  }
  if (!rules.objectives.empty()) return rows;

  const auto add = [&](const Ending& ending, const char* phrase, const char* picture) {
    const std::string text = ending.condition ? rules.expressions[ending.condition.index].text : "";
    rows.push_back({.text = ending.description.empty() ? ui.say(phrase, {{"condition", text}})
                                                       : ending.description,
                    .icon = icon(ui, picture)});
  };
  if (rules.wins.empty())
    rows.push_back({.text = ui.say("objective.rout"), .icon = icon(ui, "flag")});
  for (const Ending& win : rules.wins) add(win, "objective.win", "flag");
  for (const Ending& loss : rules.losses) add(loss, "objective.lose", "skull");
  return rows;
}

Rows ability_card(Ui& ui, const Query& battle, const Command& use) {
  const Skin& skin = ui.skin();
  const Ability& ability = battle.rules().abilities[use.ability];
  Rows rows{{.text = name_of(ability),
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

void add_forecast(Rows& rows, Ui& ui, const Query& battle, const Forecast& forecast,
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
                  .icon = icon(ui, "flag")});
}

CardRow state_row(Ui& ui, const Rules& rules, const Holding& held, std::optional<int> turns) {
  const StateKind& state = rules.states[held.state];
  std::string name = name_of(state);
  if (held.stacks > 1) append(name, ui.say("stacks", {{"count", held.stacks}}), " ");
  append(name, state.looks.description, ": ");
  return {.text = name,
          .color = "channel",
          .icon = icon_of(ui, rules, held.state),
          .note = turns ? say_turns(ui.skin(), *turns) : ""};
}

void add_stats(Rows& rows, Ui& ui, const Query& battle, UnitId unit) {
  const Rules& rules = battle.rules();
  const auto add = [&](StatId stat, int value, std::optional<int> most) {
    const std::string name = name_of(ui.skin(), rules, stat);
    rows.push_back({.text = name,
                    .color = "dim",
                    .note = most ? ui.say("out_of", {{"value", value}, {"most", *most}})
                                 : std::to_string(value),
                    .half = ui.text_width(name, {"small"}) < ui.size("sidebar.width") / 4});
  };
  const bool own = takes_orders(battle, unit);
  const int move = battle.stat(unit, stats::move);
  if (move > 0)
    add(stats::move, own ? battle.moves_left(unit) : move,
        own ? std::optional(move) : std::nullopt);
  if (own) add(stats::actions, battle.actions_left(unit), battle.stat(unit, stats::actions));
  for (const StatId stat : rules.stats.ids()) {
    const bool is_cap = std::any_of(rules.stats.begin(), rules.stats.end(),
                                    [&](const Stat& other) { return other.cap == stat; });
    if (stat <= stats::radius || is_cap) continue;
    const StatId cap = rules.stats[stat].cap;
    const bool capped = cap && battle.has_stat(unit, cap);
    const int value = battle.stat(unit, stat);
    if (value != 0 || capped)
      add(stat, value, capped ? std::optional(battle.stat(unit, cap)) : std::nullopt);
  }
}

Rows unit_card(Ui& ui, const Query& battle, UnitId unit) {
  const Rules& rules = battle.rules();
  Rows rows{{.text = name_of(battle, unit),
             .font = "strong",
             .icon = sprite_of(ui, battle, unit),
             .note = ui.say("unit.hp", {{"value", battle.stat(unit, stats::hp)},
                                        {"most", battle.stat(unit, stats::max_hp)}}),
             .icon_style = in_colours(ui, battle, unit)}};
  add_stats(rows, ui, battle, unit);
  for (const CastId cast : battle.casts_of(unit)) {
    const AbilityId ability = battle.state().casts[cast].ability;
    const int turns = battle.turns_to_wait(cast);
    if (!ability || turns == 0) continue;
    rows.push_back(
        {.text = ui.say("unit.casting", {{"ability", name_of(rules.abilities[ability])}}),
         .color = "warning",
         .icon = icon(ui, "clock"),
         .note = say_turns(ui.skin(), turns)});
  }
  for (const Holding& held : battle.states_of(unit))
    rows.push_back(state_row(ui, rules, held, battle.turns_left(unit, held.state)));
  describe(rows, battle.looks_of(unit));
  if (takes_orders(battle, unit)) return rows;
  for (const AbilityId ability : battle.abilities_of(unit)) {
    std::string text = name_of(rules.abilities[ability]);
    append(text, rules.abilities[ability].looks.description, ": ");
    const int cooldown = battle.cooldown(unit, ability);
    rows.push_back({.text = text,
                    .icon = icon_of(ui, rules, ability),
                    .note = cooldown > 0 ? say_turns(ui.skin(), cooldown) : ""});
  }
  return rows;
}

Rows terrain_card(Ui& ui, const Query& battle, Cell cell) {
  const Rules& rules = battle.rules();
  const Terrain& terrain = battle.terrain(cell);
  const Tinted art = terrain_art(ui, rules, battle.tile(cell).terrain);
  std::string facts;
  if (battle.blocks(cell, Terrain::move)) {
    facts = ui.say("terrain.solid");
  } else if (battle.blocks(cell, Terrain::walk)) {
    facts = ui.say("terrain.no_walking");
  } else if (terrain.cost != 1) {
    facts = ui.say("terrain.cost", {{"cost", terrain.cost}});
  }
  if (battle.blocks(cell, Terrain::sight)) append(facts, ui.say("terrain.no_sight"), " · ");
  if (battle.blocks(cell, Terrain::shots)) append(facts, ui.say("terrain.no_shots"), " · ");
  Rows rows{{.text = name_of(terrain),
             .font = "strong",
             .icon = art.sprite,
             .note = to_string(cell),
             .icon_style = {.tint = art.tint}}};
  if (!facts.empty()) rows.push_back({.text = facts});
  describe(rows, terrain.looks);
  for (const Holding& mark : battle.state().marks.of(rules.grid.index(cell))) {
    rows.push_back(state_row(ui, rules, mark, battle.turns_left(cell, mark.state)));
  }
  return rows;
}

class Sidebar : public Panel {
 public:
  using Panel::Panel;

  void draw(Ui& ui) override {
    const Query battle = session_.query();
    const Outlook& outlook = session_.outlook();
    Rect& room = session_.sidebar_room();
    draw_card(ui, room, objectives(ui, battle));

    const Command& action =
        outlook.proposal.command ? *outlook.proposal.command : session_.choosing().draft();
    Rows plan = action.ability ? ability_card(ui, battle, action) : Rows{};
    if (outlook.forecast) add_forecast(plan, ui, battle, *outlook.forecast, action);
    draw_card(ui, room, plan);

    const UnitId hovered = battle.unit_at(session_.cursor());
    const UnitId unit = hovered ? hovered : session_.choosing().unit();
    if (unit) draw_card(ui, room, unit_card(ui, battle, unit));
    if (!unit && session_.cursor() == nowhere) {
      Rows story;
      describe(story, battle.rules().looks);
      draw_card(ui, room, story);
    }
    if (battle.rules().grid.contains(session_.cursor()))
      draw_card(ui, room, terrain_card(ui, battle, session_.cursor()));
  }
};

}  // namespace

std::unique_ptr<Panel> make_sidebar(Session& session) { return std::make_unique<Sidebar>(session); }

}  // namespace gridstep::view

// What is in a cell: its unit, and its ground.
#include <algorithm>

#include "gridstep/play/choosing.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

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

void add_stats(CardRows& rows, Ui& ui, const Query& battle, UnitId unit) {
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

}  // namespace

CardRows unit_card(Ui& ui, const Query& battle, UnitId unit) {
  const Rules& rules = battle.rules();
  CardRows rows{{.text = name_of(battle, unit),
                 .font = "strong",
                 .icon = portrait_of(ui, battle, unit),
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
         .icon = card_icon(ui, "clock"),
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

CardRows terrain_card(Ui& ui, const Query& battle, Cell cell) {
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
  CardRows rows{{.text = name_of(terrain),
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

}  // namespace gridstep::view

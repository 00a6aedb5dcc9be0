// The elements that set out one battle.
#include "core/limits.hpp"
#include "io/scenario/elements.hpp"
#include "io/scenario/shared_attributes.hpp"
#include "model/words.hpp"

namespace gridstep {

Words words(Neighbours) { return word_list<"4 6 8">; }
Words words(Stagger) { return word_list<"odd-columns even-columns odd-rows even-rows">; }

void declare(Declaration& declare, RuleBookTag& book) {
  declare.help = "The root of a rule book, which scenarios include.";
  declare("format", book.format, "The version of this language: 1.")
      .required()
      .between(1, newest_format);
  declare_looks(declare, book.looks);
}

void declare(Declaration& declare, ScenarioTag& scenario) {
  gridstep::declare(declare, static_cast<RuleBookTag&>(scenario));
  declare.help = "The root of a battle's file. Definitions may come in any order.";
  declare(
      "id", scenario.id,
      "Tells this game's saves from any other's. `new` and `export` write it; never change it.");
  declare("language", scenario.language,
          "The code of the language that it is written in, such as `pt_BR`; `en` by default.");
  declare("seed", scenario.seed, "Where the dice start.");
  declare("fresh-seed", scenario.fresh_seed,
          "Each battle that a player begins has other dice, as a game of cards needs. Tests and "
          "scripts keep `seed`.");
  declare("max-rounds", scenario.max_rounds, "Finishing this round is a draw.")
      .otherwise("200")
      .between(1, 1000 * million);
  declare("undo", scenario.undo,
          "How far back undo reaches: `turn` stops it at the last `end`, and `fair` at a roll or a "
          "discovery too. With `<fog>` or any secret, the default is `fair`.");
  declare("judge", scenario.judge,
          "With `all`, every side is judged, and the rest play on when one is out.");
}

void declare(Declaration& declare, IncludeTag& include) {
  declare.help = "Reads a rule book in this place, once however often it is named.";
  declare("file", include.file,
          "Looked for beside this file, and then among the shipped scenarios.")
      .required();
}

void declare(Declaration& declare, MapTag& map) {
  declare.help = "The board: one row a line, and one terrain's glyph a cell.";
  declare.text = &map.rows;
  declare("neighbours", map.neighbours,
          "4 measures Manhattan distance. 8 measures Chebyshev distance, and allows diagonal "
          "steps. 6 makes hexes.");
  declare("stagger", map.stagger,
          "Which columns of hexes are half a cell lower, or which rows half a cell to the right.");
  declare("view", map.view, "How it is drawn: `isometric` as diamonds, with heights as cliffs.");
  declare("file", map.file,
          "A Tiled map that gives the terrain, units and pictures, in place of rows.");
  declare("pictures", map.pictures, "A Tiled map whose pictures alone are drawn on these rows.");
  declare("project", map.project, "The Tiled project that has the defaults of that map's classes.");
}

void declare(Declaration& declare, HeightsTag& heights) {
  declare.help =
      "Each cell's height, laid out like the `<map>`: `0` to `9`, and `a` to `z` for 10 to 35.";
  declare.text = &heights.rows;
}

void declare(Declaration& declare, Var& var) {
  declare_definition(declare, var, "A battle-wide integer.");
  declare("value", var.value, "What it starts as.");
  declare("secret", var.secret, "Every side reads it as its first value.");
  declare("shown", var.shown, "Players see it while this holds, and otherwise never.").for_looks();
}

void declare(Declaration& declare, Team& team) {
  declare_definition(declare, team,
                     "A team, in phase order. Without any, there are `player` and `enemy`.");
  declare("control", team.control,
          "Who plays it. A `none` team has no phase, and is nobody's ally or enemy.")
      .required();
  declare("side", team.side, "Teams with the same side are allies. By default it is the team's id.")
      .naming();
  declare_items(declare, team.items);
  declare("abilities", team.abilities, "The abilities that the team casts itself, with no unit.");
}

void declare(Declaration& declare, Placement& unit) {
  declare_definition(declare, unit, "A unit that is there when the battle opens.");
  declare_portrait(declare, unit.looks);
  declare("type", unit.type, "Its unit type.").required();
  declare("team", unit.team, "Its team.").required();
  declare("at", unit.at, "Its cell. `0,0` is top left. Only the reserve of a `<deploy>` has none.");
  declare(
      "facing", unit.facing,
      "The cell that it starts turned toward; by default, the nearest enemy that its side sees.");
  declare("if", unit.condition, "It joins only if this holds as the battle opens.").without_dice();
  declare("states", unit.states, "States that it starts in, besides its type's.");
  declare("ai", unit.ai, "Its computer player, in place of its type's.");
  declare_items(declare, unit.items);
  declare_caution(declare, unit.steering);
}

void declare(Declaration& declare, Heap& heap) {
  declare.help = "Items that lie on a cell when the battle opens.";
  declare("at", heap.at, "The cell.").required();
  declare("items", heap.items, "Their ids. An id may repeat.").required();
}

void declare(Declaration& declare, FacingTag&) {
  declare.help = "Each unit faces one of the map's directions.";
}

void declare(Declaration& declare, TurnRules& turns) {
  declare.help =
      "Gives turns to units, in place of the teams' phases. A turn costs 100 `readiness`.";
  declare("order", turns.order,
          "Of those that are ready, the highest goes first; by default, `self.readiness`.")
      .without_dice();
  declare("rate", turns.rate, "The `readiness` that `self` gains each round; 100 by default.")
      .without_dice();
  declare("next", turns.next,
          "The unit that goes next, in place of `order` and `rate`. `active` is the one that has "
          "just gone. If it gives nobody, the round ends.")
      .without_dice();
}

void declare(Declaration& declare, Fog& fog) {
  declare.help = "Hides from each side what its units do not watch.";
  declare("range", fog.range, "How far `self` watches; by default, any distance.")
      .without_dice()
      .refusing(no_paths);
  declare("sight", fog.sight, "A unit watches only the cells that it sees.");
  declare("watches", fog.watches,
          "Whether `self` watches `to`, within range, in place of the test of sight.")
      .without_dice()
      .refusing({Reads::paths, Reads::step_price});
  declare("halt", fog.halt, "A walk ends where its side first sees an enemy.");
}

void declare(Declaration& declare, Deployment& deployment) {
  declare.help =
      "Lets the player place the first team's units that have no `at`, before the battle.";
  declare("max", deployment.most, "The most that may fight; by default, one for each cell.")
      .between(1, limits::units);
  declare("required", deployment.required, "The units that must fight.");
}

void declare(Declaration& declare, CellSetting& cell) {
  declare.help =
      "Gives a cell its first owner and its own stats. In a `<deploy>`, it is a cell on which a "
      "unit may be deployed.";
  declare("at", cell.at, "The cell.").required();
  declare("owner", cell.owner, "The team that owns it.");
}

void declare(Declaration& declare, EdgeSetting& edge) {
  declare.help =
      "A thin wall, a fence or a door on the side that two cells share. Only its terrain's "
      "`blocks` and `cost` apply.";
  declare("between", edge.between, "The two cells, such as `3,2 4,2`.").required();
  declare("terrain", edge.terrain, "What stands there.").required();
}

void declare(Declaration& declare, Ending& ending) {
  declare.help = "Decides the battle so for a side.";
  declare("if", ending.condition, "When.").required().without_dice();
  declare("description", ending.description, "The condition in the author's words, for the screen.")
      .for_players();
  declare("team", ending.team,
          "With `judge=\"all\"`, the team whose side it is; by default, the first.");
}

void declare(Declaration& declare, Objective& objective) {
  declare.help = "A line of the objectives on screen. It decides nothing.";
  declare("text", objective.text, "The line.").required().for_players();
  declare("if", objective.shown, "It is shown while this holds.").for_looks();
  declare("done", objective.done, "It is ticked while this holds.").for_looks();
  declare("failed", objective.failed, "It is crossed out while this holds.").for_looks();
}

void declare(Declaration& declare, ScriptTest& test) {
  declare.help = "A script, which `gridstep test` runs on a fresh battle.";
  declare.text = &test.script;
  declare("name", test.name, "What it shows.");
}

}  // namespace gridstep

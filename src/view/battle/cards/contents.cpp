// What is in a cell: its unit, and its ground.
#include <algorithm>

#include "sim/timers.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/kit/easing.hpp"

namespace gridstep::view {
namespace {

/// With no bearer it is a mark, which says whose it is.
CardRow state_row(Ui& ui, const Query& battle, const Holding& held, UnitId bearer,
                  const Timer& timer) {
  const Rules& rules = battle.rules();
  Scope scope = scope_of(battle, bearer);
  scope.source = held.source;
  scope.team = held.team;
  const StateKind& state = rules.states[held.state];
  std::string name = say_several(ui.skin(), name_of(state), held.stacks);
  if (!bearer && held.source && battle.unit(held.source).away != Away::unseen)
    name = ui.say("mark.of", {{"state", name}, {"unit", name_of(battle, held.source)}});
  if (!bearer && held.team)
    name = ui.say("mark.of", {{"state", name}, {"unit", name_of(ui.skin(), rules, held.team)}});
  return {.text = say_described(ui.skin(), name, battle.fill_in(state.looks.description, scope)),
          .color = "channel",
          .icon = icon_of(ui, rules, held.state),
          .note = say_time_left(ui.skin(), battle, timer)};
}

CardRow stat_row(Ui& ui, const Query& battle, const Scope& scope, StatId stat, int value,
                 std::optional<int> most) {
  const Rules& rules = battle.rules();
  const Stat& kind = rules.stats[stat];
  const std::string name = name_of(ui.skin(), rules, stat);
  CardRow row{
      .text = name,
      .color = "dim",
      .icon = icon_of_stat(ui, rules, stat),
      .note = most ? ui.say("out_of", {{"value", value}, {"most", *most}}) : std::to_string(value),
      .tip = battle.fill_in(kind.looks.description, scope)};
  const float wanted = ui.text_width(name, {"small"}) + ui.text_width(row.note, {"caption"}) +
                       (row.icon ? 26.F : 4.F);
  row.half = wanted < ui.size("sidebar.width") * 0.44F;
  return row;
}

/// A unit's stats that read 0 are left out, since every unit can be said to have every stat.
void add_own_stats(CardRows& rows, Ui& ui, const Query& battle, Entity owner) {
  const Rules& rules = battle.rules();
  const Scope scope = scope_of(battle, owner);
  for (const StatId stat : rules.stats.ids()) {
    if (rules.stats[stat].is_built_in || is_cap(rules, stat) ||
        !battle.holds(rules.stats[stat].shown, scope))
      continue;
    // The turn strip tells what readiness comes to, so it is listed only if its author names it.
    if (rules.turns && stat == rules.readiness_stat && rules.stats[stat].looks.name.empty())
      continue;
    const StatId cap = rules.stats[stat].cap;
    const bool capped = cap && battle.owns_stat(owner, cap);
    const int value = battle.stat_of(owner, stat);
    if (value == 0 && !capped && !(owner.team() && battle.owns_stat(owner, stat))) continue;
    rows.push_back(stat_row(ui, battle, scope, stat, value,
                            capped ? std::optional(battle.stat_of(owner, cap)) : std::nullopt));
  }
}

CardRow portrait_row(Ui& ui, const Query& battle, UnitId unit) {
  const int hp = battle.stat(unit, stats::hp);
  const int most = battle.stat(unit, stats::max_hp);
  const std::string name = name_of(battle, unit);
  const std::string type = name_of(battle.type_of(unit));
  const TeamId team = battle.unit(unit).team;
  const bool takes_sides = battle.rules().teams[team].control != Control::none;
  return {.text = name,
          .icon = portrait_of(ui, battle, unit),
          .note = say_hp(ui.skin(), battle, unit, hp),
          .icon_style = in_colours(ui, battle, unit),
          .gauge = shows_hp(battle, unit) ? ease::progress(hp, 0, most) : -1,
          .subtitle = type != name  ? type
                      : takes_sides ? name_of(ui.skin(), battle.rules(), team)
                                    : ""};
}

void add_stats(CardRows& rows, Ui& ui, const Query& battle, UnitId unit, bool own) {
  const Scope scope = scope_of(battle, unit);
  const auto add = [&](StatId stat, int left) {
    const int most = battle.stat(unit, stat);
    if (most <= 0 || !battle.holds(battle.rules().stats[stat].shown, scope)) return;
    rows.push_back(stat_row(ui, battle, scope, stat, own ? left : most,
                            own ? std::optional(most) : std::nullopt));
  };
  add(stats::move, battle.moves_left(unit));
  if (own) add(stats::actions, battle.actions_left(unit));
  add_own_stats(rows, ui, battle, unit);
}

void add_passengers(CardRows& rows, Ui& ui, const Query& battle, UnitId carrier) {
  for (const UnitId unit : battle.passengers_of(carrier)) {
    rows.push_back({.text = ui.say("unit.aboard", {{"unit", name_of(battle, unit)}}),
                    .color = "accent",
                    .icon = sprite_of(ui, battle, unit),
                    .note = say_hp(ui.skin(), battle, unit, battle.stat(unit, stats::hp)),
                    .icon_style = in_colours(ui, battle, unit)});
  }
}

void add_piles(CardRows& rows, Ui& ui, const Query& battle, UnitId unit) {
  for (const PileId pile : battle.rules().piles.ids()) {
    if (const std::size_t size = battle.items_of(unit, pile).size(); size > 0)
      rows.push_back({.text = name_of(battle.rules().piles[pile]),
                      .color = "dim",
                      .icon = card_icon(ui, "pile"),
                      .note = std::to_string(size)});
  }
}

void add_sight_and_shots(std::string& facts, const Ui& ui, const Terrain& terrain) {
  if ((terrain.blocks & Terrain::sight) != 0) append(facts, ui.say("terrain.no_sight"), " · ");
  if ((terrain.blocks & Terrain::shots) != 0) append(facts, ui.say("terrain.no_shots"), " · ");
}

void add_edges(CardRows& rows, Ui& ui, const Query& battle, Cell cell) {
  const Rules& rules = battle.rules();
  for (const Cell heading : rules.grid.directions()) {
    const Cell next = rules.grid.shifted(cell, heading);
    const TerrainId id = battle.edge(cell, next);
    if (!id) continue;
    const Terrain& edge = rules.terrains[id];
    std::string facts;
    if ((edge.blocks & Terrain::move) != 0) {
      facts = ui.say("terrain.solid");
    } else if ((edge.blocks & Terrain::walk) != 0) {
      facts = ui.say("edge.no_walking");
    } else if (edge.cost > 1) {
      facts = ui.say("edge.cost", {{"cost", edge.cost - 1}});
    }
    add_sight_and_shots(facts, ui, edge);
    const std::string name =
        ui.say("edge.toward", {{"edge", name_of(edge)}, {"cell", to_string(next)}});
    rows.push_back({.text = say_described(ui.skin(), name, facts),
                    .tip = battle.fill_in(edge.looks.description, {.focus = cell})});
  }
}

}  // namespace

Sprite icon_of_stat(Ui& ui, const Rules& rules, StatId stat) {
  const std::string_view icon = rules.stats[stat].looks.icon;
  return ui.sprites().find("icons", {&icon, 1}, folder_of(rules, rules.stats[stat].where));
}

void add_team_stats(CardRows& rows, Ui& ui, const Query& battle, TeamId team) {
  add_own_stats(rows, ui, battle, team);
}

CardRows unit_card(Ui& ui, const Query& battle, UnitId unit, bool in_hand) {
  const Rules& rules = battle.rules();
  CardRows rows{portrait_row(ui, battle, unit)};
  add_passengers(rows, ui, battle, unit);
  add_stats(rows, ui, battle, unit, in_hand);
  for (const CastId cast : battle.casts_of(unit)) {
    const AbilityId ability = battle.state().casts[cast].ability;
    if (!ability || battle.turns_to_wait(cast) == 0) continue;
    rows.push_back(
        {.text = ui.say("unit.casting", {{"ability", name_of(rules.abilities[ability])}}),
         .color = "warning",
         .icon = card_icon(ui, "clock"),
         .note = say_time_left(ui.skin(), battle, cast)});
  }
  for (const Holding& held : battle.states_of(unit)) {
    if (is_shown(battle, rules.states[held.state], unit))
      rows.push_back(state_row(ui, battle, held, unit, state_timer(unit, held.state)));
  }
  add_items(rows, ui, battle, unit);
  add_piles(rows, ui, battle, unit);
  describe(rows, battle, battle.looks_of(unit), scope_of(battle, unit));
  if (in_hand) return rows;
  for (const AbilityId ability : battle.abilities_of(unit)) {
    const ItemId lender = battle.lender(Command::use(unit, ability));
    if (!is_shown(battle, rules.abilities[ability], unit, lender)) continue;
    const std::string about =
        battle.fill_in(rules.abilities[ability].looks.description, scope_of(battle, unit, lender));
    rows.push_back({.text = say_described(ui.skin(), name_of(rules.abilities[ability]), about),
                    .icon = icon_of(ui, rules, ability),
                    .note = say_cooldown(ui.skin(), battle, unit, ability)});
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
  if (battle.height(cell) > 0)
    append(facts, ui.say("terrain.height", {{"height", battle.height(cell)}}), " · ");
  add_sight_and_shots(facts, ui, terrain);
  const TeamId owner = battle.owner(cell);
  CardRows rows{{.text = name_of(terrain),
                 .font = "strong",
                 .icon = art.sprite,
                 .note = to_string(cell),
                 .icon_style = {.tint = art.tint,
                                .team = owner ? color_of(ui, rules, owner) : ui.color("team.none")},
                 .over_icon = art.prop}};
  if (owner)
    rows.push_back({.text = ui.say("terrain.owner", {{"team", name_of(ui.skin(), rules, owner)}}),
                    .color = "accent",
                    .icon = card_icon(ui, "flag")});
  if (!facts.empty()) rows.push_back({.text = facts});
  add_own_stats(rows, ui, battle, cell);
  describe(rows, battle, terrain.looks, {.focus = cell});
  add_edges(rows, ui, battle, cell);
  add_items(rows, ui, battle, cell);
  for (const Holding& mark : battle.state().marks.of(rules.grid.index(cell))) {
    if (is_shown(battle, rules.states[mark.state], {}))
      rows.push_back(state_row(ui, battle, mark, {}, mark_timer(cell, mark.state)));
  }
  return rows;
}

}  // namespace gridstep::view

#include "io/scenario/elements.hpp"

#include "core/limits.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

constexpr std::int32_t million = 1'000'000;
constexpr std::int32_t largest = std::numeric_limits<std::int32_t>::max();

constexpr Flags<Reads> no_paths{Reads::paths, Reads::next_cell, Reads::step_price};

void declare_looks(Declaration& declare, Looks& looks) {
  declare("name", looks.name, "The name that players see.");
  declare("description", looks.description, "What players read about it.");
  declare("icon", looks.icon, "A shipped icon's name, or a picture file.");
  declare("sprite", looks.sprite, "A shipped sprite's name, or a picture file.");
  declare("color", looks.color, "`#rgb` or `#rrggbb`.");
}

void declare_definition(Declaration& declare, Definition& definition, std::string_view help) {
  declare.help = help;
  declare("id", definition.id, "What files and scripts call it.").required();
  declare_looks(declare, definition.looks);
}

void declare_shown(Declaration& declare, Condition& shown) {
  declare("shown", shown, "Players see it only while this holds, of `self` if it is a unit's.")
      .for_looks();
}

void declare_items(Declaration& declare, std::vector<ItemTypeId>& items) {
  declare("items", items, "The items that it starts with. An id may repeat.");
}

void declare_loans(Declaration& declare, Traits& traits) {
  declare("tags", traits.tags, "Words for `has`. A `flying` unit ignores `walk` and pays 1 a cell.")
      .naming();
  declare("abilities", traits.abilities, "The abilities that the unit can use.");
}

void declare_caution(Declaration& declare, Steering& steering) {
  declare("caution", steering.caution,
          "The percentage at which the computer counts harm to it; 100 by default.")
      .between(0, million);
}

template <class T>
ElementKind kind_of(std::string_view name, Words children = {}) {
  const auto sample = std::make_shared<T>();
  ElementKind kind{name, children, {}, sample};
  declare(kind.declaration, *sample);
  return kind;
}

}  // namespace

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
  declare("seed", scenario.seed, "Where the dice start.");
  declare("max-rounds", scenario.max_rounds, "Finishing this round is a draw.")
      .otherwise("200")
      .between(1, 1000 * million);
  declare("undo", scenario.undo,
          "How far back undo reaches: `turn` stops it at the last `end`, and `fair` at a roll or a "
          "discovery too.");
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
}

void declare(Declaration& declare, HeightsTag& heights) {
  declare.help =
      "Each cell's height, laid out like the `<map>`: `0` to `9`, and `a` to `z` for 10 to 35.";
  declare.text = &heights.rows;
}

void declare(Declaration& declare, WishTag& wish) {
  declare.help = "Something that the computer tries to raise. It changes no rule.";
  declare("value", wish.value, "Its worth, in units of one hp.").required().without_dice();
}

void declare(Declaration& declare, SlotsTag& slots) {
  declare.help = "Caps how many computer units attack a unit of this type in one phase.";
  declare("count", slots.count, "The most attackers.").required().between(0, largest);
}

void declare(Declaration& declare, StatsTag&) {
  declare.help =
      "Each attribute is a stat and its whole number. Built in are `hp` (1), `max_hp`, `move` (0) "
      "and `actions` (1). A stat such as `mana` stays between 0 and its `max_mana`, if it has one.";
}

void declare(Declaration& declare, EmissionTag& emission) {
  declare_definition(declare, emission, "One way of casting a form.");
  declare.holds_effects = true;
}

void declare(Declaration& declare, Var& var) {
  declare_definition(declare, var, "A battle-wide integer.");
  declare("value", var.value, "What it starts as.");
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
}

void declare(Declaration& declare, Terrain& terrain) {
  declare_definition(
      declare, terrain,
      "A kind of ground. Its modifiers, bans and triggers apply to whoever stands on it.");
  declare("glyph", terrain.glyph, "The character that stands for it in a `<map>`.");
  declare("cost", terrain.cost, "The moves paid on stepping in.").between(1, largest);
  declare.add("blocks",
              Attribute::WordSlot{word_list<"walk move sight shots all">, &terrain.blocks, true},
              "What it stops. A unit can be pushed into `walk`, but can never be in `move`.");
  declare("avoid", terrain.avoid,
          "Among cheapest paths, walkers take those with the fewest such cells.");
  declare("tags", terrain.traits.tags, "Words for `has`, of its cells.").naming();
}

void declare(Declaration& declare, UnitType& type) {
  declare_definition(declare, type, "A kind of unit.");
  declare(
      "extends", type.extends,
      "Another type, whose stats this one overrides one by one, and to whose other parts it adds.");
  declare_loans(declare, type.traits);
  declare("states", type.states, "The states that it starts in.");
  declare("ai", type.ai, "Its computer player; `tactician` by default.");
  declare_items(declare, type.items);
  declare_caution(declare, type.steering);
}

void declare(Declaration& declare, Placement& unit) {
  declare_definition(declare, unit, "A unit that is there when the battle opens.");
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

void declare(Declaration& declare, Ability& ability) {
  declare_definition(declare, ability,
                     "Something that units can use: its costs, and its effects in order.");
  declare.holds_effects = true;
  declare("aim", ability.aim,
          "What it is aimed at. `ally` includes self, and `self` takes no target.");
  declare("range", ability.range, "`3` is 0 to 3; `2-4` is 2 to 4.").otherwise("1");
  declare("min-range", ability.min_range, "An expression in place of the lower end of `range`.")
      .without_dice();
  declare("max-range", ability.max_range, "An expression in place of its upper end.")
      .without_dice();
  declare("sight", ability.sight, "The aim must be seen.");
  declare("actions", ability.actions, "The actions that it spends.").between(0, million);
  declare("requires", ability.requirement, "What must hold for it to be used.").without_dice();
  declare("tags", ability.tags, "Words for `tagged`.").naming();
  declare("cast-time", ability.cast_time, "The wait before the first effect.");
  declare("recovery", ability.recovery, "The wait after the last effect.");
  declare("cooldown", ability.cooldown, "The turns until it can be used again.");
  declare("cooldown-from", ability.cooldown_from,
          "When the cooldown starts. `hit` is the first damage dealt.");
  declare("root", ability.root, "How long from the start the caster cannot walk.");
  declare("state", ability.state, "A state that the caster is in from the start to the end.");
  declare("interruptible", ability.interruptible,
          "`<interrupt>`, or a state that bans it, ends the cast.");
  declare("outlives", ability.outlives, "Its caster's death does not end the cast.");
  declare("cancellable", ability.cancellable, "`cancel` ends the cast.");
  declare("cast-animation", ability.cast_animation, "How the caster winds up.");
  declare("release-animation", ability.release_animation, "How the caster lets go.");
  declare("sound", ability.sound, "A sound in `ui/sounds.xml`, played on release.");
  declare_shown(declare, ability.shown);
}

void declare(Declaration& declare, Cost& cost) {
  declare.help = "Paid at the start of a cast or when an option is chosen, and never refunded.";
  declare("stat", cost.stat, "The stat that pays. `hp` must stay above 0.").required().naming();
  declare("amount", cost.amount, "How much.").required().without_dice();
  declare("of", cost.of, "The unit, team or item that pays; by default, `self`.")
      .giving({Entity::Kind::unit, Entity::Kind::team, Entity::Kind::item})
      .without_dice();
}

void declare(Declaration& declare, StateKind& state) {
  declare_definition(
      declare, state,
      "A status, a stance, a stage of an ability, or a mark on the ground. `A.B` lies under `A`.");
  declare("group", state.group, "Entering it exits any other state of this group.").naming();
  declare("max-stacks", state.max_stacks, "Entering it again adds a stack, up to this many.")
      .between(1, largest);
  declare_loans(declare, state.traits);
  declare("avoid", state.avoid,
          "Among cheapest paths, walkers take those with the fewest cells so marked.");
  declare("secret", state.secret, "In fog, a mark of it is seen by its source's side alone.");
  declare_shown(declare, state.shown);
}

void declare(Declaration& declare, Modifier& modifier) {
  declare.help = "Makes a value (base + all adds) × (100 + all percents) / 100. Each stack counts.";
  declare("stat", modifier.stat,
          "A stat; or `damage_dealt`, `damage_taken`, `healing`, `range` or `radius`.")
      .required()
      .naming();
  declare("add", modifier.add, "Added to the base.").without_dice().refusing(no_paths);
  declare("percent", modifier.percent, "Added to the 100.").without_dice().refusing(no_paths);
  declare("if", modifier.condition, "When it applies. `target` is the other party, if any.")
      .without_dice()
      .refusing(no_paths);
}

void declare(Declaration& declare, Ban& ban) {
  declare.help = "Bans walking, using abilities, being pushed, being damaged or being seen.";
  declare("action", ban.action, "What is banned.").required();
  declare("if", ban.condition,
          "When. For `use`, `tagged` and `target` describe the cast asked for. For `seen`, "
          "`target` is the watcher.")
      .without_dice();
}

void declare(Declaration& declare, Aura& aura) {
  declare.help = "Lends a state to units for as long as they are near this one.";
  declare("state", aura.state, "The state that is lent.").required();
  declare("radius", aura.radius, "How near.").otherwise("1").between(0, million);
  declare("affects", aura.affects, "To whom it is lent.");
}

void declare(Declaration& declare, Trigger& trigger) {
  declare.help =
      "Runs its effects when an event fires. `target` is the unit that the event is about.";
  declare.holds_effects = true;
  const Words events = words(trigger.event);
  const Attribute::WordSlot built_in{events.first(events.size() - 1),
                                     reinterpret_cast<std::uint8_t*>(&trigger.event), false};
  declare
      .add("event", built_in, "The event that it hears: one of these, or an `<event>` of your own.")
      .required()
      .own_word = std::get<Attribute::IdSlot>(Declaration::slot_for(trigger.signal));
  declare("of", trigger.of, "Whose events a unit hears. `any` includes its own.");
  declare("if", trigger.condition, "Judged when its turn comes.");
  declare("priority", trigger.priority, "The highest runs first.");
}

void declare(Declaration& declare, Form& form) {
  declare_definition(declare, form,
                     "The shape of a spell link, with the ways in which it can be cast.");
}

void declare(Declaration& declare, Element& element) {
  declare_definition(declare, element, "What a spell link does to what it touches.");
  declare.holds_effects = true;
}

void declare(Declaration& declare, Ending& ending) {
  declare.help = "Ends the battle so for the first team's side.";
  declare("if", ending.condition, "When.").required().without_dice();
  declare("description", ending.description,
          "The condition in the author's words, for the screen.");
}

void declare(Declaration& declare, Objective& objective) {
  declare.help = "A line of the objectives on screen. It decides nothing.";
  declare("text", objective.text, "The line.").required();
  declare("if", objective.shown, "It is shown while this holds.").for_looks();
  declare("done", objective.done, "It is ticked while this holds.").for_looks();
  declare("failed", objective.failed, "It is crossed out while this holds.").for_looks();
}

void declare(Declaration& declare, ScriptTest& test) {
  declare.help = "A script, which `gridstep test` runs on a fresh battle.";
  declare.text = &test.script;
  declare("name", test.name, "What it shows.");
}

void declare(Declaration& declare, FormulaTag& formula) {
  declare.help =
      "An expression with a name. It is called like a function, or by its bare id if it has no "
      "`args`.";
  declare("id", formula.id, "What expressions call it.").required();
  declare("args", formula.arguments, "The names of its arguments.");
  declare("value", formula.value,
          "The expression. It sees its caller's roles and values, but not its locals.")
      .required();
  declare("description", formula.description, "A note for authors.");
}

void declare(Declaration& declare, ProcedureTag& procedure) {
  declare.help = "Effects with a name, which `<call>` runs.";
  declare.holds_effects = true;
  declare("id", procedure.id, "What `<call>` calls it.").required();
  declare("args", procedure.arguments, "The names of its arguments.");
  declare("description", procedure.description, "A note for authors.");
}

void declare(Declaration& declare, StatTag& stat) {
  declare.help = "Gives a stat its looks.";
  declare("id", stat.id, "The stat.").required().naming();
  declare_looks(declare, stat.looks);
  declare_shown(declare, stat.shown);
}

void declare(Declaration& declare, OwnEvent& event) {
  declare_definition(declare, event,
                     "An event of your own, which `<signal>` fires and `<on>` hears.");
}

void declare(Declaration& declare, ItemType& type) {
  declare_definition(declare, type,
                     "A kind of item. One that suits its holder lends its abilities; and the rest, "
                     "if it is equipped or has no slot.");
  declare("extends", type.extends,
          "Another item, whose slot it takes, whose stats it overrides one by one, and to whose "
          "other parts it adds.");
  declare("slot", type.slot, "A unit equips one item for each slot.").naming();
  declare("for", type.suits, "It suits only units whose type has one of these tags.").naming();
  declare_loans(declare, type.traits);
  declare_shown(declare, type.shown);
}

void declare(Declaration& declare, Heap& heap) {
  declare.help = "Items that lie on a cell when the battle opens.";
  declare("at", heap.at, "The cell.").required();
  declare("items", heap.items, "Their ids. An id may repeat.").required();
}

void declare(Declaration& declare, StepRule& rule) {
  declare.help =
      "A rule for each step from `from` to `to`. Those of the scenario, the type, the states and "
      "the items apply in turn, and the last word wins.";
  declare("if", rule.condition, "When it applies.").without_dice().refusing({Reads::paths});
  declare("cost", rule.cost, "The step's price, at least 1. It can read `cost`, the price so far.")
      .without_dice()
      .refusing({Reads::paths});
  declare("pass", rule.pass, "Whether the step is open. It binds a dash too.");
  declare("stop", rule.stop, "The step takes all the moves that are left.");
  declare("rest", rule.rest, "With `false`, the cell is passed over, and no walk ends on it.");
  declare("through", rule.through, "Whoever holds the cell counts as an ally.");
  declare("for", rule.binds, "With `push`, it binds only pushes, and a barred step is a wall.");
  declare("name", rule.name, "What players are told when it keeps them from a cell.");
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

void declare(Declaration& declare, CellTag& cell) {
  declare.help = "A cell on which a unit may be deployed.";
  declare("at", cell.at, "The cell.").required();
}

std::vector<ElementKind> element_kinds(const Registry& registry) {
  constexpr Words contents = word_list<
      "include var team terrain map unit-type unit ability state on form element win lose "
      "objective test heights formula procedure event item heap stat step facing turns fog deploy">;
  std::vector<ElementKind> kinds{
      kind_of<ScenarioTag>("scenario", contents),
      kind_of<RuleBookTag>("rules", contents),
      kind_of<IncludeTag>("include"),
      kind_of<Var>("var"),
      kind_of<Team>("team", word_list<"stats wish">),
      kind_of<Terrain>("terrain", word_list<"stats modifier forbid on">),
      kind_of<MapTag>("map"),
      kind_of<UnitType>("unit-type", word_list<"stats slots modifier forbid aura on wish step">),
      kind_of<Placement>("unit", word_list<"stats wish">),
      kind_of<StatsTag>("stats"),
      kind_of<SlotsTag>("slots"),
      kind_of<Ability>("ability", word_list<"cost">),
      kind_of<Cost>("cost"),
      kind_of<StateKind>("state", word_list<"modifier forbid aura on step">),
      kind_of<Modifier>("modifier"),
      kind_of<Ban>("forbid"),
      kind_of<Aura>("aura"),
      kind_of<Trigger>("on"),
      kind_of<Form>("form", word_list<"cost emission">),
      kind_of<EmissionTag>("emission"),
      kind_of<Element>("element", word_list<"cost">),
      kind_of<Ending>("win"),
      kind_of<Ending>("lose"),
      kind_of<Objective>("objective"),
      kind_of<ScriptTest>("test"),
  };
  // These came after release 1.0, and so give way to a program's effect of the same name.
  for (const ElementKind& later : {
           kind_of<HeightsTag>("heights"),
           kind_of<WishTag>("wish"),
           kind_of<FormulaTag>("formula"),
           kind_of<ProcedureTag>("procedure"),
           kind_of<OwnEvent>("event"),
           kind_of<ItemType>("item", word_list<"stats modifier forbid aura on step">),
           kind_of<Heap>("heap"),
           kind_of<StatTag>("stat"),
           kind_of<StepRule>("step"),
           kind_of<FacingTag>("facing"),
           kind_of<TurnRules>("turns"),
           kind_of<Fog>("fog"),
           kind_of<Deployment>("deploy", word_list<"cell">),
           kind_of<CellTag>("cell"),
       })
    if (registry.effect(later.name) == nullptr) kinds.push_back(later);
  for (const EffectKind& effect : registry.effects()) {
    ElementKind& kind = kinds.emplace_back(ElementKind{effect.step->name});
    kind.sample = effect.create(kind.declaration);
    kind.effect = &effect;
    if (kind.declaration.costs != nullptr) kind.children = word_list<"cost">;
  }
  return kinds;
}

}  // namespace gridstep

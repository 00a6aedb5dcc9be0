// The elements that define the rules of a game.
#include "core/limits.hpp"
#include "io/scenario/elements.hpp"
#include "io/scenario/shared_attributes.hpp"
#include "model/words.hpp"

namespace gridstep {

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

void declare(Declaration& declare, StatTag& stat) {
  declare.help = "Gives a stat its looks, or makes it secret.";
  declare("id", stat.id, "The stat.").required().naming();
  declare_looks(declare, stat.looks);
  declare_shown(declare, stat.shown);
  declare("secret", stat.secret,
          "A side takes it as 0 on a unit, team or item that is not its own.");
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
  declare_portrait(declare, type.looks);
  declare(
      "extends", type.extends,
      "Another type, whose stats this one overrides one by one, and to whose other parts it adds.");
  declare_loans(declare, type.traits);
  declare("states", type.states, "The states that it starts in.");
  declare("ai", type.ai, "Its computer player; `tactician` by default.");
  declare_items(declare, type.items);
  declare_caution(declare, type.steering);
  declare("size", type.size, "The cells that it holds, as `2` or `2x1`: columns by rows.");
  declare("move-spends", type.move_spends,
          "A stat, such as fuel, that also pays for each step. `moves_left` is never more than it.")
      .naming()
      .brought_about();
}

void declare(Declaration& declare, Pile& pile) {
  declare_definition(declare, pile, "An ordered list of items, which every unit and team has.");
  declare("secret", pile.secret, "Other sides know only its size.");
  declare("face-down", pile.face_down, "Nobody knows its order.");
  declare("lends", pile.lends,
          "Its items lend their abilities to the team, or to a unit that they suit.");
}

void declare(Declaration& declare, Cards& cards) {
  declare.help = "What a pile holds at first.";
  declare("pile", cards.pile, "The pile's id.").required();
  declare("items", cards.items, "Their ids, from the top down. An id may repeat.").required();
}

void declare(Declaration& declare, Badge& badge) {
  declare.help = "Shows a number on the board, or a bar if it has `max`. It changes no result.";
  declare("value", badge.value, "The number, of `self` on a unit, or of `focus` on a cell.")
      .required()
      .for_looks();
  declare("max", badge.most, "The value at which its bar is full.").for_looks();
  declare("icon", badge.icon, "A shipped icon's name, or a picture file.")
      .for_asset(AssetKind::picture);
  declare("color", badge.color, "`#rgb` or `#rrggbb`.");
  declare("if", badge.condition, "It is shown while this holds.").for_looks();
  declare("replaces", badge.replaces,
          "With `hp`, it stands in the place of hp, and forecasts give the change in it.");
}

void declare(Declaration& declare, TableTag& table) {
  declare.help =
      "Whole numbers that expressions look up, as `ID(ROW, COLUMN)`. Each line is a row's key and "
      "then its values, where `-` is the default.";
  declare.text = &table.rows;
  declare("id", table.id, "What expressions call it.").required();
  declare("columns", table.columns, "The keys of its columns. Without them, a row has one value.");
  declare("default", table.fallback, "What `-` and an absent or missing key give.");
  declare("description", table.description, "A note for authors.");
}

void declare(Declaration& declare, ItemType& type) {
  declare_definition(declare, type,
                     "A kind of item. One that suits its holder lends its abilities; and the rest, "
                     "if it is equipped or has no slot.");
  declare("extends", type.extends,
          "Another item, whose slot it takes, whose stats it overrides one by one, and to whose "
          "other parts it adds.");
  declare("like", type.like, "A unit type, whose looks and stats it has unless it gives its own.");
  declare("slot", type.slot, "A unit equips one item for each slot.").naming();
  declare("for", type.suits, "It suits only units whose type has one of these tags.").naming();
  declare_loans(declare, type.traits);
  declare_shown(declare, type.shown);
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
  declare("secret", state.secret,
          "Only its source's side knows of it, and that of the unit that is in it.");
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
  declare("name", rule.name, "What players are told when it keeps them from a cell.").for_players();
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

void declare(Declaration& declare, OwnEvent& event) {
  declare_definition(declare, event,
                     "An event of your own, which `<signal>` fires and `<on>` hears.");
}

void declare(Declaration& declare, Ability& ability) {
  declare_definition(declare, ability,
                     "Something that units or teams can use: its costs, and its effects in order.");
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
  declare("cooldown-group", ability.cooldown_group,
          "Its caster cannot use it while any ability of this group is on cooldown.")
      .naming();
  declare("root", ability.root, "How long from the start the caster cannot walk.");
  declare("state", ability.state, "A state that the caster is in from the start to the end.");
  declare("interruptible", ability.interruptible,
          "`<interrupt>`, or a state that bans it, ends the cast.");
  declare("outlives", ability.outlives, "Its caster's death does not end the cast.");
  declare("cancellable", ability.cancellable, "`cancel` ends the cast.");
  declare("cast-animation", ability.cast_animation,
          "How the caster winds up: a tag of its sprite, or a gesture such as `lean`.");
  declare("release-animation", ability.release_animation,
          "How the caster lets go: a tag of its sprite, or a gesture such as `lunge`.");
  declare("sound", ability.sound, "A sound in `ui/sounds.xml`, played on release.")
      .for_asset(AssetKind::sound);
  declare_shown(declare, ability.shown);
}

void declare(Declaration& declare, Cost& cost) {
  declare.help = "Paid at the start of a cast or when an option is chosen, and never refunded.";
  declare("stat", cost.stat, "The stat that pays. `hp` must stay above 0.").required().naming();
  declare("amount", cost.amount, "How much.").required().without_dice();
  declare("of", cost.of,
          "The unit, team, item or cell that pays; by default `self`, or else the team that casts.")
      .without_dice();
}

void declare(Declaration& declare, Form& form) {
  declare_definition(declare, form,
                     "The shape of a spell link, with the ways in which it can be cast.");
}

void declare(Declaration& declare, EmissionTag& emission) {
  declare_definition(declare, emission, "One way of casting a form.");
  declare.holds_effects = true;
}

void declare(Declaration& declare, Element& element) {
  declare_definition(declare, element, "What a spell link does to what it touches.");
  declare.holds_effects = true;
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

}  // namespace gridstep

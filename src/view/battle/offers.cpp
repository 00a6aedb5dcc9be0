#include "view/battle/offers.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "gridstep/play/choosing.hpp"
#include "play/obstacles.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

/// Each is followed by the spells that the player has kept for it. Cards have their own place.
std::vector<NamedAction> ability_offers(App& app, const Query& battle, Entity caster) {
  Ui& ui = app.ui();
  const Rules& rules = battle.rules();
  std::vector<AbilityId> abilities = battle.abilities_of(caster);
  // What is in hand comes first: a weapon's blow, before trading and talking.
  std::stable_partition(abilities.begin(), abilities.end(), [&](AbilityId ability) {
    const ItemId lender = battle.lender(Command::use(caster, ability));
    return lender && battle.is_equipped(lender);
  });
  std::vector<NamedAction> found;
  for (const AbilityId ability : abilities) {
    const Command plain = Command::use(caster, ability);
    const ItemId lender = battle.lender(plain);
    if (is_card(battle, lender) || !is_shown(battle, rules.abilities[ability], caster, lender))
      continue;
    found.push_back({plain, name_of(rules.abilities[ability]), icon_of(ui, rules, ability)});
    for (const KeptRecipe& kept : app.settings.recipes) {
      Command use = plain;
      use.recipe = recall(rules, ability, kept);
      if (use.recipe.empty()) continue;
      const Sprite icon = icon_of_part(ui, rules, last_part(rules, use.recipe.front()));
      found.push_back({std::move(use), kept.name, icon});
    }
  }
  return found;
}

/// Its first ability that can be used. One that lends none gives a `use` that is refused.
Command play_of(const Query& battle, ItemId card) {
  const std::vector<Command> uses = uses_of_card(battle, card);
  if (uses.empty()) return Command::use(battle.item(card).holder, {});
  const auto usable = std::ranges::find_if(
      uses, [&](const Command& use) { return static_cast<bool>(check_action(battle, use)); });
  return usable == uses.end() ? uses.front() : *usable;
}

void describe_use(BarEntry& entry, Ui& ui, const Query& battle, const Command& use) {
  const Ability& ability = battle.rules().abilities[use.ability];
  const ItemId lender = battle.lender(use);
  entry.tip = battle.fill_in(ability.looks.description, scope_of(battle, use.caster(), lender));
  entry.cooldown = battle.cooldown(use.caster(), use.ability);
  entry.detail = say_costs(ui.skin(), battle, use);
  if (lender) append(entry.detail, name_of(battle.item_type(lender)), " · ");
  if (const std::optional<Payment> least = least_price(battle, use)) {
    append(entry.detail,
           ui.say("offer.from", {{"amount", least->amount},
                                 {"stat", name_of(ui.skin(), battle.rules(), least->stat)}}),
           " · ");
  } else if (use.unit && ability.actions == 0) {
    append(entry.detail, ui.say("offer.free"), " · ");
  }
  append(entry.detail, say_aim(ui.skin(), battle, use), " · ");
}

}  // namespace

std::vector<NamedAction> offers_of_unit(App& app, const Query& battle, UnitId unit, bool at_rest) {
  if (!unit) return {};
  Ui& ui = app.ui();
  std::vector<NamedAction> found = ability_offers(app, battle, unit);
  if (battle.rules().facing)
    found.push_back({Command::face(unit, nowhere), ui.say("action.face"), card_icon(ui, "face")});
  if (battle.unit(unit).casts > 0 && at_rest)
    found.push_back({Command::cancel(unit), ui.say("offer.cancel"), card_icon(ui, "cancel")});
  return found;
}

std::vector<NamedAction> offers_of_team(App& app, const Query& battle, TeamId team, UnitId unit) {
  if (!team) return {};
  std::vector<NamedAction> found = ability_offers(app, battle, team);
  for (const CardStack stack : hand_of(battle, team, unit)) {
    found.push_back({.action = play_of(battle, stack.card),
                     .name = name_of(app.skin(), battle, stack.card),
                     .stack = stack});
  }
  return found;
}

BarEntry bar_entry(App& app, const Query& battle, const NamedAction& offer,
                   const Verdict& verdict) {
  Ui& ui = app.ui();
  const Command& action = offer.action;
  BarEntry entry{.name = offer.name, .icon = offer.icon, .enabled = static_cast<bool>(verdict)};
  if (action.verb == Command::Verb::move) {
    entry.detail = ui.say("offer.moves", {{"count", battle.moves_left(action.unit)}});
    entry.enabled &= battle.moves_left(action.unit) > 0;
  } else if (action.verb == Command::Verb::face) {
    entry.detail = ui.say("offer.free");
  } else if (action.ability) {
    describe_use(entry, ui, battle, action);
  }
  if (!verdict) entry.detail = say_refusal(ui.skin(), battle.rules(), verdict);
  if (verdict.refusal == Refusal::requirement && app.authoring())
    append(entry.tip, ui.say("offer.requires", {{"condition", verdict.detail}}), "\n");
  if (verdict.refusal == Refusal::cooling_down)
    entry.detail =
        say_cooldown(ui.skin(), battle, action.caster(), action.ability, "offer.ready_in");
  return entry;
}

}  // namespace gridstep::view

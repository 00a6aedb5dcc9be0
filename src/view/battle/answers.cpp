#include "view/battle/answers.hpp"

#include <algorithm>

#include "sim/items.hpp"
#include "sim/legality.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/piles.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

/// The kinds of item or unit that an option makes, by its own effects or a procedure's.
template <class Key>
void find_wares(const Rules& rules, NodeId parent, std::vector<Key>& found) {
  for (NodeId child = rules.nodes[parent].first_child; child; child = rules.nodes[child].next) {
    const Node& node = rules.nodes[child];
    for (const AnyId made : node.brings_about)
      if (made.kind == Key::kind && made.index >= 0 &&
          std::ranges::count(found, Key(made.index)) == 0)
        found.emplace_back(made.index);
    if (node.body) find_wares(rules, node.body, found);
  }
}

void describe_wares(AnswerRow& row, Ui& ui, const Query& battle, NodeId option) {
  const Rules& rules = battle.rules();
  const UnitId buyer = battle.question().unit;
  std::vector<ItemTypeId> items;
  std::vector<UnitTypeId> units;
  find_wares(rules, option, items);
  find_wares(rules, option, units);
  const bool has_own_words = !row.description.empty();
  const auto add = [&](const Definition& ware, const StatValues& values) {
    const std::string stats = say_stats(ui.skin(), battle, values);
    const bool is_alone = items.size() + units.size() == 1;
    if (is_alone && !has_own_words)
      row.description = battle.fill_in(ware.looks.description, scope_of(battle, buyer));
    append(row.description, is_alone ? stats : say_described(ui.skin(), name_of(ware), stats),
           "\n");
  };
  for (const ItemTypeId id : items) {
    const ItemType& item = rules.item_types[id];
    if (!is_shown(battle, item, buyer)) continue;
    add(item, item.stats);
    if (!row.icon) row.icon = icon_of_item(ui, rules, id);
    if (buyer && !suits(item, battle.type_of(buyer)))
      add_sentence(
          ui.skin(), row.warning,
          ui.say("question.unsuited", {{"unit", name_of(battle, buyer)}, {"item", name_of(item)}}));
  }
  for (const UnitTypeId id : units) add(rules.unit_types[id], rules.unit_types[id].stats);
}

AnswerRow option_row(Ui& ui, const Query& battle, const Offer& offer) {
  const Rules& rules = battle.rules();
  const Node& node = rules.nodes[offer.node];
  const Scope& scope = battle.question_scope();
  const std::string& id = rules.name(offer.choice.option);
  AnswerRow row{
      .command = battle.command_for(offer.choice),
      .name = say_offer(ui.skin(), battle, offer),
      .description = battle.fill_in(node.description, scope),
      .icon = ui.sprites().find("icons", std::initializer_list<std::string_view>{node.icon, id},
                                folder_of(rules, node.where))};
  if (const auto item = rules.find<ItemTypeId>(id); item && !row.icon)
    row.icon = icon_of_item(ui, rules, item);
  describe_wares(row, ui, battle, offer.node);
  for (const Cost& cost : node.costs)
    add_to_list(ui.skin(), row.note,
                say_cost(ui.skin(), rules, cost.stat, battle.evaluate(cost.amount, scope)));
  if (offer.lacking)
    row.obstacle = say_refusal(ui.skin(), rules, too_dear(rules, offer.lacking, offer.price));
  return row;
}

AnswerRow passenger_answer(Ui& ui, const Query& battle, UnitId unit) {
  return {.command = battle.command_for({{}, unit}),
          .name = name_of(battle, unit),
          .note = say_hp(ui.skin(), battle, unit, battle.stat(unit, stats::hp)),
          .description = battle.fill_in(battle.looks_of(unit).description, scope_of(battle, unit)),
          .icon = sprite_of(ui, battle, unit)};
}

}  // namespace

std::vector<ItemId> offered_cards(const Skin& skin, const Query& battle) {
  const Question& question = battle.question();
  std::vector<ItemId> cards;
  for (const Offer& offer : question.offers) {
    const ItemId card = offer.choice.picked.item();
    if (!is_card(battle, card)) return {};
    const Item& item = battle.item(card);
    if (!battle.rules().piles[item.pile].lends ||
        battle.us(scope_of(battle, item.holder)) != question.team ||
        !is_shown(battle, battle.item_type(card), item.holder, card))
      return {};
    const auto twin =
        std::ranges::find(cards, item.type, [&](ItemId other) { return battle.item(other).type; });
    if (twin == cards.end()) cards.push_back(card);
    // One stack cannot stand for two cards that differ.
    else if (say_uses(skin, battle, *twin) != say_uses(skin, battle, card) ||
             say_item(skin, battle, *twin) != say_item(skin, battle, card))
      return {};
  }
  return cards;
}

std::vector<AnswerRow> use_rows(Ui& ui, const Query& battle, const std::vector<Command>& uses) {
  const Rules& rules = battle.rules();
  std::vector<AnswerRow> rows;
  for (const Command& use : uses) {
    const ItemId card = battle.lender(use);
    const Looks& looks = card ? battle.item_type(card).looks : rules.abilities[use.ability].looks;
    rows.push_back(
        {.command = use,
         .name = say_use(battle, use),
         .note = say_costs(ui.skin(), battle, use),
         .description = battle.fill_in(looks.description, scope_of(battle, use.team, card)),
         .icon = card ? icon_of_item(ui, rules, battle.item(card).type)
                      : icon_of(ui, rules, use.ability)});
  }
  rows.push_back({.command = Command::choose(),
                  .name = ui.say("action.cancel"),
                  .icon = card_icon(ui, "left")});
  return rows;
}

std::vector<AnswerRow> answer_rows(Ui& ui, const Query& battle, bool backs_out) {
  std::vector<AnswerRow> rows;
  if (!offered_cards(ui.skin(), battle).empty()) return rows;
  for (const Offer& offer : battle.question().offers) {
    if (offer.choice.option) rows.push_back(option_row(ui, battle, offer));
    if (const UnitId unit = offer.choice.picked.unit(); unit && !battle.alive(unit))
      rows.push_back(passenger_answer(ui, battle, unit));
    const ItemId item = offer.choice.picked.item();
    if (!item) continue;
    CardRow held = item_row(ui, battle, item);
    rows.push_back({.command = battle.command_for(offer.choice),
                    .name = std::move(held.text),
                    .note = std::move(held.note),
                    .description = std::move(held.tip),
                    .icon = held.icon});
  }
  if (!rows.empty() && (backs_out || battle.question().optional))
    rows.push_back({.command = Command::choose(),
                    .name = ui.say(backs_out ? "action.cancel" : "question.none"),
                    .icon = card_icon(ui, backs_out ? "left" : "cross")});
  return rows;
}

}  // namespace gridstep::view

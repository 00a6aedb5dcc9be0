// Items, wherever they are held.
#include <array>

#include "view/battle/cards/cards.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {

Sprite icon_of_item(Ui& ui, const Rules& rules, ItemTypeId type) {
  if (type == rules.unknown_item) return card_icon(ui, "pile");
  for (; type; type = rules.item_types[type].extends) {
    const ItemType& item = rules.item_types[type];
    const std::string_view like = item.like ? rules.name(item.like) : std::string_view();
    const std::array<std::string_view, 2> figures{item.looks.sprite, like};
    Sprite figure = ui.sprites().find("units", figures, folder_of(rules, item.where));
    if (figure && item.looks.icon.empty()) return figure;
    if (Sprite icon = icon_of(ui, rules, item, "")) return icon;
  }
  return card_icon(ui, "item");
}

std::string say_uses(const Skin& skin, const Query& battle, ItemId item) {
  const Rules& rules = battle.rules();
  const Scope scope = scope_of(battle, battle.item(item).holder, item);
  std::string text;
  for (const StatId stat : rules.stats.ids()) {
    if (!battle.owns_stat(item, stat)) continue;
    const int left = battle.stat_of(item, stat);
    const StatId cap = rules.stats[stat].cap;
    if (stat == rules.uses_stat) {
      add_to_list(skin, text, skin.say("item.uses", {{"count", left}}));
    } else if (cap && battle.owns_stat(item, cap) && battle.holds(rules.stats[stat].shown, scope)) {
      add_to_list(skin, text,
                  skin.say("item.supply", {{"stat", name_of(skin, rules, stat)},
                                           {"value", left},
                                           {"most", battle.stat_of(item, cap)}}));
    }
  }
  return text;
}

std::string say_item(const Skin& skin, const Query& battle, ItemId item) {
  const Rules& rules = battle.rules();
  const UnitId holder = battle.item(item).holder.unit();
  const Scope scope = scope_of(battle, battle.item(item).holder, item);
  std::string text;
  for (const StatId stat : rules.stats.ids()) {
    if (stat == rules.uses_stat || !battle.owns_stat(item, stat)) continue;
    if (!battle.holds(rules.stats[stat].shown, scope) || is_cap(rules, stat)) continue;
    append(text,
           skin.say("story.stat",
                    {{"stat", name_of(skin, rules, stat)}, {"value", battle.stat_of(item, stat)}}),
           " · ");
  }
  append(text, battle.fill_in(battle.item_type(item).looks.description, scope), "\n");
  if (holder && !battle.suits(item, holder)) append(text, skin.say("item.unsuited"), "\n");
  return text;
}

std::string say_stats(const Skin& skin, const Query& battle, const StatValues& values) {
  const Rules& rules = battle.rules();
  const Scope scope = scope_of(battle, battle.question().unit);
  std::string text;
  for (const auto& [stat, value] : values) {
    if (value == 0 || is_cap(rules, stat) || !battle.holds(rules.stats[stat].shown, scope))
      continue;
    append(text,
           stat == rules.uses_stat
               ? skin.say("item.uses", {{"count", value}})
               : skin.say("story.stat", {{"stat", name_of(skin, rules, stat)}, {"value", value}}),
           " · ");
  }
  return text;
}

CardRow item_row(Ui& ui, const Query& battle, ItemId item) {
  const UnitId holder = battle.item(item).holder.unit();
  const std::string name = name_of(ui.skin(), battle, item);
  const bool equipped = battle.is_equipped(item);
  CardRow row{.text = equipped ? ui.say("item.equipped", {{"item", name}}) : name,
              .color = equipped ? "good" : "text",
              .icon = icon_of_item(ui, battle.rules(), battle.item(item).type),
              .note = say_uses(ui.skin(), battle, item),
              .tip = say_item(ui.skin(), battle, item)};
  if (holder && !battle.suits(item, holder)) row.color = "faint";
  return row;
}

void add_items(CardRows& rows, Ui& ui, const Query& battle, Entity holder) {
  for (const ItemId item : shown_items(battle, holder)) rows.push_back(item_row(ui, battle, item));
}

}  // namespace gridstep::view

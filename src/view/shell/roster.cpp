// The company between battles: each unit's sheet and items, the fallen, and the store.
#include <algorithm>

#include "core/text.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"
#include "view/shell/company.hpp"
#include "view/shell/item_menu.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

constexpr float column_gap = 14;
constexpr float sheet_portrait = 64;

void add_stats(CardRows& rows, Ui& ui, const Member& member) {
  const Query battle = member.battle->query();
  const Rules& rules = battle.rules();
  const auto growth_of = [&](StatId stat) {
    const auto found = stat ? member.growth.find(fold(rules.name(stat))) : member.growth.end();
    return found == member.growth.end() ? 0 : found->second;
  };
  for (const StatId stat : rules.stats.ids()) {
    if (stat == stats::actions || is_cap(rules, stat) || !shows_stat(battle, member.unit, stat))
      continue;
    const StatId cap = rules.stats[stat].cap;
    const int value = battle.stat(member.unit, stat);
    const bool capped = cap && battle.has_stat(member.unit, cap);
    const int growth = capped && growth_of(cap) != 0 ? growth_of(cap) : growth_of(stat);
    std::string name = name_of(ui.skin(), rules, stat);
    if (growth != 0) append(name, say_change(ui, growth), "  ");
    rows.push_back(
        {.text = name,
         .color = growth > 0   ? "good"
                  : growth < 0 ? "warning"
                               : "dim",
         .note = capped
                     ? ui.say("out_of", {{"value", value}, {"most", battle.stat(member.unit, cap)}})
                     : std::to_string(value),
         .tip = battle.fill_in(rules.stats[stat].looks.description, scope_of(battle, member.unit)),
         .half = ui.text_width(name, {"small"}) < ui.size("sidebar.width") / 3});
  }
}

CardRows sheet_of(Ui& ui, const Member& member) {
  const Query battle = member.battle->query();
  const Rules& rules = battle.rules();
  CardRows rows;
  add_stats(rows, ui, member);
  const auto add = [&](const Definition& thing, const Sprite& icon, std::string note,
                       std::string_view color) {
    if (!is_shown(battle, thing, member.unit)) return;
    const std::string text =
        say_described(ui.skin(), name_of(thing),
                      battle.fill_in(thing.looks.description, scope_of(battle, member.unit)));
    rows.push_back({.text = text, .color = color, .icon = icon, .note = std::move(note)});
  };
  for (const Holding& held : battle.states_of(member.unit))
    add(rules.states[held.state], icon_of(ui, rules, held.state),
        held.stacks > 1 ? ui.say("stacks", {{"count", held.stacks}}) : "", "channel");
  for (const AbilityId ability : battle.abilities_of(member.unit))
    add(rules.abilities[ability], icon_of(ui, rules, ability), "", "text");
  describe(rows, battle, battle.looks_of(member.unit), scope_of(battle, member.unit));
  return rows;
}

/// The team's stats and the vars that are carried.
CardRows purse_of(Ui& ui, const Company& company) {
  CardRows rows;
  add_team_stats(rows, ui, company.battle->query(), company.battle->rules().first_team);
  for (const ShownVar& shown : company.vars) {
    const Var& var = shown.battle->rules().vars[shown.var];
    rows.push_back({.text = name_of(var),
                    .color = "dim",
                    .icon = icon_of(ui, shown.battle->rules(), var, ""),
                    .note = std::to_string(shown.battle->state().vars[shown.var]),
                    .tip = shown.battle->query().fill_in(var.looks.description)});
  }
  for (CardRow& row : rows) row.half = false;
  return rows;
}

class Roster : public Page {
 public:
  Roster(Shell& shell, Journey& journey, Company& company)
      : Page(shell.app), shell_(shell), journey_(journey), company_(company) {}

  void draw(Ui& ui) override {
    const Query battle = company_.battle->query();
    const CardRows purse = purse_of(ui, company_);
    const bool has_items = journey_.campaign->carry.items;
    const float parts = has_items ? 4 : purse.empty() ? 2 : 3;
    Rect room = draw_frame(ui, parts * ui.size("roster.column"), ui.size("page.height"),
                           ui.say("roster.heading"));
    draw_back_button(ui, room);
    const float width = (room.w + column_gap) / parts - column_gap;
    chosen_ = std::min(chosen_, company_.members.size() - 1);
    const Member& member = company_.members[chosen_];
    draw_members(ui, room.cut_left(width * 0.75F, column_gap));
    draw_sheet(ui, room.cut_left(width * 1.35F, column_gap), member);
    if (has_items)
      draw_items(ui, room.cut_left(width * 0.95F, column_gap),
                 {member.id, member.battle, member.unit},
                 ui.say("roster.items", {{"unit", name_of(member.battle->query(), member.unit)}}),
                 first_item_);
    draw_card(ui, room, purse);
    if (has_items)
      draw_items(ui, room, {"", company_.battle, battle.rules().first_team}, ui.say("roster.store"),
                 first_stored_);
  }

 private:
  void draw_members(Ui& ui, Rect room) {
    std::vector<Button> buttons;
    for (const Member& member : company_.members) {
      const Query battle = member.battle->query();
      const std::size_t place = buttons.size();
      buttons.push_back(
          {.label = name_of(battle, member.unit),
           .on_press = [this, place] { chosen_ = place; },
           .detail = member.fallen ? ui.say("story.fallen") : "",
           .selected = place == chosen_,
           .picture = member.fallen ? card_icon(ui, "skull") : portrait_of(ui, battle, member.unit),
           .team = in_colours(ui, battle, member.unit).team});
    }
    ui.menu(room, std::move(buttons), first_member_);
  }

  static void draw_sheet(Ui& ui, Rect room, const Member& member) {
    const Query battle = member.battle->query();
    Rect head = room.cut_top(sheet_portrait, 10);
    draw_portrait(ui, head.cut_left(sheet_portrait, 12), battle, member.unit, member.fallen);
    ui.label(head.cut_top(34), name_of(battle, member.unit), {"heading", ui.color("accent")});
    ui.label(head.cut_top(22), name_of(battle.type_of(member.unit)), {"body", ui.color("dim")});
    draw_card(ui, room, sheet_of(ui, member));
  }

  void draw_items(Ui& ui, Rect room, const ItemHolder& holder, const std::string& heading,
                  int& first) {
    const Query battle = holder.battle->query();
    ui.label(room.cut_top(26, 4), heading, {"strong", ui.color("accent")});
    const std::vector<ItemId> items = shown_items(battle, holder.entity);
    std::vector<Button> buttons;
    for (const ItemId item : items) {
      const CardRow row = item_row(ui, battle, item);
      buttons.push_back({.label = name_of(battle.item_type(item)),
                         .on_press = [this, holder, item] { open_item(holder, item); },
                         .detail = row.note,
                         .selected = battle.is_equipped(item),
                         .picture = row.icon});
    }
    const TextStyle hint{"small", ui.color("dim")};
    if (buttons.empty()) ui.paragraph(room, ui.say("roster.nothing"), hint);
    const bool equips = std::ranges::any_of(
        items, [&](ItemId item) { return static_cast<bool>(battle.item_type(item).slot); });
    const std::string help = ui.say(equips ? "roster.hint" : "roster.hint.no_slots");
    if (!buttons.empty() && !holder.id.empty())
      ui.paragraph(room.cut_bottom(ui.text_height(help, room.w, hint), 6), help, hint);
    ui.menu(room, std::move(buttons), first);
  }

  void open_item(const ItemHolder& holder, ItemId item) {
    app_.push(make_item_menu(app_, journey_, company_, holder, item, [this](Journey changed) {
      journey_ = std::move(changed);
      company_ = company_of(journey_);
      shell_.autosave(&journey_, nullptr);
    }));
  }

  Shell& shell_;
  Journey& journey_;
  Company& company_;
  std::size_t chosen_ = 0;
  int first_member_ = 0;
  int first_item_ = 0;
  int first_stored_ = 0;
};

}  // namespace

ScreenPointer make_roster_screen(Shell& shell, Journey& journey, Company& company) {
  return std::make_unique<Roster>(shell, journey, company);
}

}  // namespace gridstep::view

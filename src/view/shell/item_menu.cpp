#include "view/shell/item_menu.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/io/campaign.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/words.hpp"
#include "view/shell/page.hpp"

namespace gridstep::view {
namespace {

/// Where an item stands among those that its holder carries. One that a battle gives has no place.
std::optional<std::size_t> carried_place(const Progress& progress, const ItemHolder& holder,
                                         ItemId item) {
  const auto veteran = progress.units.find(holder.id);
  if (!holder.id.empty() && (veteran == progress.units.end() || veteran->second.fallen)) return {};
  const auto& carried = holder.id.empty() ? progress.store : veteran->second.items;
  if (!carried) return {};
  const Query battle = holder.battle->query();
  const auto held = battle.items_of(holder.entity);
  auto like_it_before = std::count_if(
      held.begin(), std::ranges::find(held, item),
      [&](ItemId other) { return battle.item(other).type == battle.item(item).type; });
  for (std::size_t place = 0; place < carried->size(); ++place)
    if ((*carried)[place].type == fold(battle.item_type(item).id) && like_it_before-- == 0)
      return place;
  return {};
}

class ItemMenu : public Page {
 public:
  ItemMenu(App& app, const Journey& journey, const Company& company, const ItemHolder& holder,
           ItemId item, std::function<void(Journey)> on_change)
      : Page(app), on_change_(std::move(on_change)) {
    const Query battle = holder.battle->query();
    name_ = name_of(battle.item_type(item));
    about_ = say_uses(app.ui().skin(), battle, item);
    append(about_, say_item(app.ui().skin(), battle, item), "\n");
    const std::optional<std::size_t> place = carried_place(journey.progress, holder, item);
    if (journey.stage().is_ending()) return;
    if (place)
      add_offers(journey, company, holder, item, *place);
    else
      append(about_, app.ui().say("roster.kept"), "\n");
  }

  void draw(Ui& ui) override {
    const float width = ui.size("settings.width");
    const float height = ui.text_height(about_, width - 40);
    Rect room =
        draw_frame(ui, width, frame_height + height + 14 + ui.menu_height(offers_.size()), name_);
    draw_back_button(ui, room);
    ui.paragraph(room.cut_top(height, 14), about_, {"body", ui.color("dim")});
    ui.menu(room, offers_, scroll_);
  }

 private:
  void add_offers(const Journey& journey, const Company& company, const ItemHolder& holder,
                  ItemId item, std::size_t place) {
    Ui& ui = app_.ui();
    // Each is tried on a copy, so that it is offered just if it would be taken.
    const auto offer = [&](Button button, const std::function<Status(Journey&)>& change) {
      Journey changed = journey;
      button.enabled = static_cast<bool>(change(changed));
      if (!button.enabled) button.detail = ui.say("roster.full");
      button.on_press = [this, changed] {
        app_.pop();
        on_change_(changed);
      };
      offers_.push_back(std::move(button));
    };
    const auto handing_to = [&](const std::string& taker) {
      return [&holder, place, taker](Journey& trial) {
        return hand_over(trial, holder.id, place, taker);
      };
    };

    const Query battle = holder.battle->query();
    const UnitId bearer = holder.entity.unit();
    if (bearer && battle.item_type(item).slot && battle.suits(item, bearer) &&
        !battle.is_equipped(item))
      offer({.label = ui.say("roster.equip"), .icon = "check", .primary = true},
            [&](Journey& trial) { return equip(trial, holder.id, place); });
    for (const Member& member : company.members) {
      if (member.id == holder.id || member.fallen) continue;
      const Query theirs = member.battle->query();
      const bool is_unsuited = member.battle == holder.battle && !battle.suits(item, member.unit);
      offer({.label = ui.say("roster.give", {{"unit", name_of(theirs, member.unit)}}),
             .detail = is_unsuited ? ui.say("item.unsuited") : "",
             .picture = portrait_of(ui, theirs, member.unit),
             .team = in_colours(ui, theirs, member.unit).team},
            handing_to(member.id));
      if (!journey.progress.units.contains(member.id))
        offers_.back().detail = ui.say("roster.newcomer");
    }
    if (bearer) offer({.label = ui.say("roster.put_away"), .icon = "store"}, handing_to(""));
  }

  std::function<void(Journey)> on_change_;
  std::string name_;
  std::string about_;
  std::vector<Button> offers_;
  int scroll_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_item_menu(App& app, const Journey& journey, const Company& company,
                                       const ItemHolder& holder, ItemId item,
                                       std::function<void(Journey)> on_change) {
  return std::make_unique<ItemMenu>(app, journey, company, holder, item, std::move(on_change));
}

}  // namespace gridstep::view

// A dialog of the team's store, and of what each of its units holds.
#include <algorithm>

#include "view/battle/cards/cards.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

class Store : public Panel {
 public:
  Store(const Playback& playback, Hud& hud) : playback_(playback), hud_(hud) {
    hud_.add_tool({.action = "store",
                   .icon = "store",
                   .run = [this] { open_ = true; },
                   .offered = [this] { return team() && has_items(); },
                   .on_bar = true});
  }

  bool holds_clock() const override { return open_; }
  void jumped() override { open_ = false; }

  bool input(const Input& input) override {
    if (!open_) return false;
    if (input.cancels() || input.pressed("store")) open_ = false;
    scroll_ += static_cast<int>(input.direction().y);
    return true;
  }

  void draw(Ui& ui) override {
    if (!open_) return;
    ui.veil();
    ui.begin_modal(focus_);
    ui.begin_pointer_only();
    constexpr float frame_height = 84;
    const CardRows all = rows(ui);
    const float width = std::min(ui.size("store.width"), ui.bounds().w - 40);
    Rect box = ui.bounds().centred(
        width, std::min(card_height(ui, width - 36, all) + frame_height, ui.bounds().h - 40));
    ui.panel(box);
    box = box.inset(18);
    Rect top = box.cut_top(ui.size("row") - 4, 10);
    ui.button(top.cut_right(130), {.label = ui.say("action.cancel"),
                                   .on_press = [this] { open_ = false; },
                                   .action = "cancel"});
    ui.label(top, ui.say("action.store"), {"heading"});
    const bool overflows = card_height(ui, box.w, all) > box.h;
    ui.scroll_area(box, scroll_, overflows ? static_cast<int>(all.size()) - 1 : 0);
    draw_card(ui, box, CardRows(all.begin() + scroll_, all.end()));
  }

 private:
  TeamId team() const { return playback_.player(); }

  /// Cards are items too, but they have their own dialog.
  bool has_items() const {
    if (playback_.rules().piles.empty()) return playback_.rules().uses.items;
    return std::ranges::any_of(playback_.observation().battle.state().items,
                               [](const Item& item) { return item.holder && !item.pile; });
  }

  CardRows rows(Ui& ui) const {
    const Query battle = playback_.query();
    CardRows found{{.text = ui.say("store.heading"),
                    .font = "strong",
                    .color = "accent",
                    .icon = card_icon(ui, "store")}};
    add_team_stats(found, ui, battle, team());
    for (CardRow& row : found) row.half = false;
    if (shown_items(battle, team()).empty())
      found.push_back({.text = ui.say("store.empty"), .color = "dim"});
    add_described(found, ui, team());
    for (const UnitId unit : battle.state().units.ids()) {
      if (!battle.alive(unit) || battle.unit(unit).team != team() ||
          shown_items(battle, unit).empty())
        continue;
      found.push_back({.text = name_of(battle, unit),
                       .font = "strong",
                       .color = "accent",
                       .icon = portrait_of(ui, battle, unit),
                       .icon_style = in_colours(ui, battle, unit)});
      add_described(found, ui, unit);
    }
    return found;
  }

  void add_described(CardRows& found, Ui& ui, Entity holder) const {
    for (const ItemId item : shown_items(playback_.query(), holder)) {
      CardRow row = item_row(ui, playback_.query(), item);
      std::string about = std::exchange(row.tip, {});
      std::ranges::replace(about, '\n', ' ');
      row.text = say_described(ui.skin(), row.text, about);
      row.font = "body";
      found.push_back(std::move(row));
    }
  }

  const Playback& playback_;
  Hud& hud_;
  bool open_ = false;
  int scroll_ = 0;
  Focus focus_;
};

}  // namespace

std::unique_ptr<Panel> make_store(const Playback& playback, Hud& hud) {
  return std::make_unique<Store>(playback, hud);
}

}  // namespace gridstep::view

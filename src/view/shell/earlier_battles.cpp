// Going back to the start of an earlier battle or choice of a campaign.
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

class EarlierBattles : public Page {
 public:
  EarlierBattles(Shell& shell, Journey journey, const Game* game)
      : Page(shell.app), shell_(shell), journey_(std::move(journey)), game_(game) {}

  void draw(Ui& ui) override {
    const float width = ui.size("settings.width");
    const std::string text = ui.say("earlier.note");
    const float height = ui.text_height(text, width - 40);
    Rect room =
        draw_frame(ui, width, frame_height + height + 14 + ui.menu_height(journey_.earlier.size()),
                   ui.say("action.earlier"));
    draw_back_button(ui, room);
    ui.paragraph(room.cut_top(height, 14), text, {"body", ui.color("dim")});
    std::vector<Button> buttons;
    for (std::size_t place = journey_.earlier.size(); place-- > 0;) {
      const Progress& then = journey_.earlier[place];
      const Campaign::Stage& stage = *find_stage(*journey_.campaign, then.stage);
      buttons.push_back({.label = stage.name,
                         .on_press = [this, place] { go_back_to(place); },
                         .icon = stage.is_choice() ? "campaign" : "battle",
                         .detail = ui.say(stage.is_choice() ? "earlier.choice" : "earlier.number",
                                          {{"number", then.battles_fought + 1}})});
    }
    ui.menu(room, std::move(buttons), scroll_);
  }

 private:
  void go_back_to(std::size_t place) {
    if (shell_.save(&journey_, game_)) shell_.arrive_at(journey_.back_to(place));
  }

  Shell& shell_;
  Journey journey_;
  const Game* game_;
  int scroll_ = 0;
};

}  // namespace

ScreenPointer make_earlier_battles(Shell& shell, Journey journey, const Game* game) {
  return std::make_unique<EarlierBattles>(shell, std::move(journey), game);
}

}  // namespace gridstep::view

// The first screen of an exported game.
#include <algorithm>

#include "gridstep/io/scenario.hpp"
#include "platform/paths.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

class GameTitle : public Screen {
 public:
  GameTitle(Shell& shell, const ExportedGame& game)
      : Screen(shell.app), shell_(shell), game_(game) {
    // A campaign is no scenario, and a broken one is reported when it is played.
    const LoadedRules rules = load_scenario(shell.only_game, shell.registry);
    if (rules && has_two_teams(**rules)) for_two_ = *rules;
  }

  void input(const Input& input) override {
    if (input.pressed("keys")) app_.push(make_key_list(app_));
    if (input.pressed("load")) app_.push(make_save_list(shell_));
  }

  void draw(Ui& ui) override {
    shell_.draw_cover(ui);
    if (app_.top() != this) return;

    // On a panel, since a cover may be of any colour.
    constexpr float margin = 20;
    constexpr float icon_side = 64;
    constexpr float longest_blurb = 3;  // In lines.
    std::vector<Button> buttons = entries(ui);
    const TextStyle dim{"body", ui.color("dim")};
    const float width = 1.4F * ui.size("title.width");
    const float blurb = game_.description.empty()
                            ? 0
                            : std::min(ui.text_height(game_.description, width, dim),
                                       longest_blurb * ui.line_height(dim));
    const float height = icon_side + blurb + ui.menu_height(buttons.size()) + 3 * margin;
    Rect column = ui.bounds().centred(width + 2 * margin, std::min(height, ui.bounds().h));
    column.x = 2 * margin;
    ui.panel(column);
    column = column.inset(margin);

    Rect top = column.cut_top(icon_side, margin / 2);
    ui.sprites().draw({.file = (data_directory() / game_.icon).string()},
                      top.cut_left(icon_side, margin));
    ui.label(top, game_.title, ui.fitted(game_.title, top.w, {"title"}));
    ui.paragraph(column.cut_top(blurb, margin / 2), game_.description, dim);
    ui.menu(column, std::move(buttons), scroll_);
  }

 private:
  std::vector<Button> entries(Ui& ui) {
    std::vector<Button> buttons;
    const auto add = [&](const char* phrase, const char* icon, std::function<void()> run) {
      buttons.push_back({.label = ui.say(phrase), .on_press = std::move(run), .icon = icon});
    };
    const std::vector<UserFolder::Entry> kept = shell_.folder.entries();
    const UserFolder::Entry* const latest = UserFolder::to_continue(kept);
    const bool resumes = latest != nullptr;
    if (resumes) {
      add("title.continue", "play", [this] { shell_.continue_latest(); });
      buttons.back().detail = latest->title;
    }
    add("title.play", "battle", [this] { shell_.open_file(shell_.only_game); });
    if (std::ranges::count(kept, UserFolder::Shelf::finished, &UserFolder::Entry::shelf) > 0)
      buttons.back().detail = ui.say("title.finished");
    if (for_two_)
      add("title.two_players", "versus",
          [this] { app_.push(make_two_player_screen(shell_, for_two_)); });
    add("action.load", "load", [this] { app_.push(make_save_list(shell_)); });
    add("action.settings", "settings", [this] { app_.push(make_settings_screen(app_)); });
    add("action.keys", "keys", [this] { app_.push(make_key_list(app_)); });
    // A page is left by the browser's own means.
    if (!shell_.download) add("title.quit", "quit", [this] { app_.quit(); });
    if (std::exchange(resumes_, resumes) != resumes) focus = {};
    buttons.front().primary = true;
    return buttons;
  }

  Shell& shell_;
  const ExportedGame& game_;
  std::shared_ptr<const Rules> for_two_;  ///< The scenario, if two people can play it.
  int scroll_ = 0;
  bool resumes_ = false;
};

}  // namespace

ScreenPointer make_game_title(Shell& shell, const ExportedGame& game) {
  return std::make_unique<GameTitle>(shell, game);
}

}  // namespace gridstep::view

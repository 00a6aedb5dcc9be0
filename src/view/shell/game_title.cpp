// A game's own title screen, as its theme arranges it.
#include <algorithm>

#include "gridstep/io/scenario.hpp"
#include "platform/paths.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

class GameTitle : public Screen {
 public:
  GameTitle(Shell& shell, ExportedGame described)
      : Screen(shell.app), shell_(shell), written_(std::move(described)), game_(written_) {
    follow_language();
  }

  void update(int /*elapsed_ms*/) override { follow_language(); }

  void follow_language() {
    shell_.languages.update();
    if (std::exchange(language_, shell_.languages.revision()) == shell_.languages.revision())
      return;
    game_ = translated(written_, app_);
    if (app_.exported) app_.display().brand(game_.title, data_directory() / game_.icon);
    // A campaign is no scenario, and a broken one is reported when it is played.
    const LoadedRules rules = load_scenario(file(), shell_.registry);
    if (rules && has_two_teams(**rules)) for_two_ = *rules;
  }

  void input(const Input& input) override {
    if (input.pressed("keys")) app_.push(make_key_list(app_));
    if (input.pressed("load")) app_.push(make_save_list(shell_));
    if (input.cancels() && shell_.only_game.empty()) app_.pop();
  }

  void draw(Ui& ui) override {
    shell_.draw_cover(ui);
    if (app_.top() != this) return;

    constexpr float longest_blurb = 3;  // In lines.
    const TitleScreen theme = ui.skin().title().value_or(TitleScreen());
    const Sprite logo = theme.logo.empty() ? Sprite() : ui.sprites().own(theme.logo);
    std::vector<Button> buttons = entries(ui);
    TextStyle style{"body", ui.color("dim"), logo ? Align::centre : Align::left};
    // With no panel it has a box of its own, since the cover may be of any colour.
    const float padding = theme.panel ? 0 : ui.size("padding");
    const float width = std::min(1.4F * ui.size("title.width"), ui.bounds().w - 6 * margin);
    const float blurb =
        game_.description.empty()
            ? 0
            : std::min(ui.text_height(game_.description, width - 2 * padding, style),
                       longest_blurb * ui.line_height(style)) +
                  2 * padding;
    const float rest = blurb + ui.menu_height(buttons.size()) + 3 * margin;
    const float masthead =
        logo ? std::clamp(ui.bounds().h - rest - margin, icon_side, tallest_logo) : icon_side;
    Rect column = ui.bounds().centred(width + 2 * margin, std::min(masthead + rest, ui.bounds().h));
    if (theme.menu == TitleScreen::Side::left) column.x = 2 * margin;
    if (theme.menu == TitleScreen::Side::right) column.x = ui.bounds().w - column.w - 2 * margin;
    if (theme.panel) ui.panel(column);
    column = column.inset(margin);

    const Rect top = column.cut_top(masthead, margin / 2);
    if (logo)
      ui.sprites().draw(ui.playing(logo), top, {.whole = true});
    else
      draw_name(ui, top, !theme.panel);
    const Rect box = column.cut_top(blurb, margin / 2);
    if (!theme.panel && blurb > 0) style.color = ui.tip_box(box);
    ui.paragraph(box.inset(padding), game_.description, style);
    ui.menu(column, std::move(buttons), scroll_);
  }

 private:
  static constexpr float margin = 20;
  static constexpr float icon_side = 64;
  static constexpr float tallest_logo = 180;

  std::filesystem::path file() const { return data_directory() / game_.file; }

  void draw_name(Ui& ui, Rect row, bool halo) const {
    const bool has_own_logo =
        !ui.sprites().named("logo").file.starts_with(app_.ui_folder().string());
    const Sprite icon = has_own_logo ? ui.sprites().named("logo")
                                     : Sprite{.file = (data_directory() / game_.icon).string()};
    ui.sprites().draw(ui.playing(icon), row.cut_left(icon_side, margin));
    ui.label(row, game_.title, ui.fitted(game_.title, row.w, {.font = "title", .halo = halo}));
  }

  std::vector<Button> entries(Ui& ui) {
    std::vector<Button> buttons;
    const auto add = [&](const char* phrase, const char* icon, std::function<void()> run) {
      buttons.push_back({.label = ui.say(phrase), .on_press = std::move(run), .icon = icon});
    };
    const std::vector<UserFolder::Entry> kept = shell_.saves_for_title();
    const UserFolder::Entry* const latest = UserFolder::to_continue(kept);
    const bool resumes = latest != nullptr;
    if (resumes) {
      add("title.continue", "play", [this] { shell_.continue_latest(); });
      buttons.back().detail = latest->title;
    }
    add("title.play", "battle", [this] { shell_.open_file(file()); });
    if (std::ranges::count(kept, UserFolder::Shelf::finished, &UserFolder::Entry::shelf) > 0)
      buttons.back().detail = ui.say("title.finished");
    if (for_two_ && ui.skin().shows("players"))
      add("title.two_players", "versus",
          [this] { app_.push(make_two_player_screen(shell_, for_two_)); });
    add("action.load", "load", [this] { app_.push(make_save_list(shell_)); });
    add("action.settings", "settings", [this] { app_.push(make_settings_screen(app_)); });
    add("action.keys", "keys", [this] { app_.push(make_key_list(app_)); });
    if (!ui.skin().credits().empty())
      add("title.credits", "crown", [this] { app_.push(make_credits(app_)); });
    // A page is left by the browser's own means.
    if (!shell_.download) add("title.quit", "quit", [this] { app_.pop(); });
    if (std::exchange(resumes_, resumes) != resumes) focus = {};
    buttons.front().primary = true;
    return buttons;
  }

  Shell& shell_;
  const ExportedGame written_;
  ExportedGame game_;                     ///< In the player's language,
  int language_ = -1;                     ///< as of this revision.
  std::shared_ptr<const Rules> for_two_;  ///< The scenario, if two people can play it.
  int scroll_ = 0;
  bool resumes_ = false;
};

}  // namespace

ScreenPointer make_game_title(Shell& shell, const ExportedGame& game) {
  return std::make_unique<GameTitle>(shell, game);
}

}  // namespace gridstep::view

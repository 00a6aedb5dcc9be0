// The first screen.
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

class Title : public Screen {
 public:
  explicit Title(Shell& shell) : Screen(shell.app), shell_(shell) {}

  void input(const Input& input) override {
    if (input.pressed("keys")) app_.push(make_key_list(app_));
    if (input.pressed("load")) app_.push(make_save_list(shell_));
  }

  void update(int /*elapsed_ms*/) override {
    app_.display().set_title(app_.ui().say("title.name"));
  }

  void draw(Ui& ui) override {
    shell_.draw_cover(ui);
    if (app_.top() != this) return;
    std::vector<Button> buttons = entries(ui);
    constexpr float masthead = 72;
    const float under_masthead = std::min(32.F, ui.bounds().h / 40);
    const float height =
        std::min(masthead + under_masthead + ui.menu_height(buttons.size()), ui.bounds().h - 32);
    Rect column = ui.bounds().centred(ui.size("title.width"), height);
    column.x = ui.bounds().w * 0.06F;

    Rect top = column.cut_top(masthead, under_masthead);
    ui.sprites().draw(ui.sprites().named("logo"), top.cut_left(masthead, 14));
    top.w = ui.bounds().w / 2;
    ui.label(top.cut_top(masthead - 20), ui.say("title.name"), {.font = "title", .zoom = 1.3F});
    ui.label(top.moved({3, 0}), ui.say("title.motto"), {"body", ui.color("accent")});
    ui.menu(column, std::move(buttons), scroll_);
  }

 private:
  std::vector<Button> entries(Ui& ui) {
    const auto entry = [&](const std::string& name, const char* icon, std::function<void()> run) {
      return Button{.label = ui.say(name), .on_press = std::move(run), .icon = icon};
    };
    const auto list = [this](Collection collection) {
      return [this, collection] { app_.push(make_battle_list(shell_, collection)); };
    };
    const std::filesystem::path campaign = shell_.scenarios / "campaign" / "campaign.xml";
    std::vector<Button> buttons{
        entry("title.campaign", "campaign", [this, campaign] { shell_.open_file(campaign); }),
        entry("title.battles", "battle", list(Collection::battles)),
        entry("title.games", "dice", list(Collection::games)),
        entry("title.puzzles", "puzzle", list(Collection::puzzles)),
        entry("title.two_players", "versus", list(Collection::two_players)),
        entry("action.load", "load", [this] { app_.push(make_save_list(shell_)); }),
        entry("action.settings", "settings", [this] { app_.push(make_settings_screen(app_)); }),
        entry("action.keys", "keys", [this] { app_.push(make_key_list(app_)); }),
        entry("title.quit", "quit", [this] { app_.quit(); }),
    };
    const std::vector<UserFolder::Entry> shelved = shell_.folder.entries();
    if (UserFolder::has_finished(shelved, campaign))
      buttons.front().detail = ui.say("title.finished");
    const UserFolder::Entry* const latest = UserFolder::to_continue(shelved);
    const bool resumes = latest != nullptr;
    if (resumes) {
      const auto open = [this] { shell_.continue_latest(); };
      buttons.insert(buttons.begin(), entry("title.continue", "play", open))->detail =
          latest->title;
    }
    // The entries shift when Continue comes or goes, so the focus cannot stay by its number.
    if (std::exchange(resumes_, resumes) != resumes) focus = {};
    buttons.front().primary = true;
    return buttons;
  }

  Shell& shell_;
  int scroll_ = 0;
  bool resumes_ = false;
};

}  // namespace

ScreenPointer make_title_screen(Shell& shell) { return std::make_unique<Title>(shell); }

}  // namespace gridstep::view

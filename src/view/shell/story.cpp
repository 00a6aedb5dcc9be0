// Between the battles of a campaign: a stage's scenes, and then its text with the map, a choice or
// the ending.
#include <algorithm>
#include <limits>

#include "view/shell/campaign_map.hpp"
#include "view/shell/member_strip.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"
#include "view/shell/story_scenes.hpp"

namespace gridstep::view {
namespace {

constexpr float story_margin = 24;
constexpr float narrowest_map = 280;
constexpr float heading_and_buttons = 160;
constexpr float least_story = 64;  ///< Three lines, which nothing else may take.
constexpr std::size_t all_lines = std::numeric_limits<std::size_t>::max();

/// What differs by the kind of stage.
struct Wording {
  const char* caption;
  const char* way_on;
  const char* icon;
};

class Story : public Screen {
 public:
  Story(Shell& shell, Journey journey, bool opens_company, std::size_t lines_read)
      : Screen(shell.app),
        shell_(shell),
        journey_(std::move(journey)),
        company_(company_of(journey_)),
        map_(journey_),
        scenes_(shell.app, journey_, lines_read),
        opens_company_(opens_company) {
    shell_.rule_files.watch(files_of(*journey_.campaign));
    map_.add_preview(journey_);
  }

  void update(int /*elapsed_ms*/) override {
    scenes_.update();
    if (std::exchange(opens_company_, false)) return open_roster();
    const int language = shell_.languages.revision();
    const bool files_changed = shell_.rule_files.take_change();
    if (std::exchange(language_revision_, language) == language && !files_changed) return;
    const Result<Journey> fresh = reload_journey(journey_, shell_.registry);
    shell_.problems.report("reload", fresh ? Diagnostics() : fresh.diagnostics());
    if (!fresh) return;
    shell_.problems.report("reload_ui", app_.reload_ui().diagnostics());  // For its pictures.
    app_.replace(std::make_unique<Story>(shell_, *fresh, false,
                                         scenes_.is_playing() ? scenes_.lines_read() : all_lines));
  }

  void input(const Input& input) override {
    if (scenes_.is_playing()) return scenes_.input(input);
    if (input.pressed("history") || input.pressed("log")) look_at_history();
    if (stage().is_choice() && input.direction().y != 0) {
      const std::size_t count = stage().options.size();
      option_ = (option_ + (input.direction().y > 0 ? 1 : count - 1)) % count;
      first_option_ = static_cast<int>(option_);
    } else {
      story_.scroll_by(input);
    }
    if (input.pressed("confirm")) go_on();
    if (input.pressed("next")) open_roster();
    if (input.pressed("undo")) look_back();
    if (input.cancels()) app_.pop();
  }

  void draw(Ui& ui) override {
    ui.begin_pointer_only();  // Each button has its key, and up and down scroll or choose.
    const Sprite picture = ui.sprites().own(stage().picture);
    const bool has_picture = static_cast<bool>(picture);
    if (has_picture) {
      ui.sprites().draw(picture, ui.bounds(), {.cover = true});
    } else {
      shell_.draw_cover(ui);
      ui.veil();
    }
    if (scenes_.is_playing()) return scenes_.draw(ui);
    Rect room = ui.bounds().inset(story_margin, 16);
    const Rect column =
        room.cut_left(std::min(ui.size("story.width") + 2 * story_margin, room.w), story_margin);
    draw_panel(ui, column);
    if (!has_picture && room.w >= narrowest_map)
      map_.draw(ui, room, option_, [this](std::size_t option) { option_ = option; });
  }

  std::optional<std::string> music() const override {
    return scenes_.music().value_or(stage().is_ending() ? "ending" : "title");
  }

 private:
  const Campaign::Stage& stage() const { return journey_.stage(); }

  Wording wording() const {
    if (stage().rules)
      return {.caption = "story.battle", .way_on = "story.begin", .icon = "battle"};
    if (stage().is_choice())
      return {.caption = "story.choice", .way_on = "story.choose", .icon = "play"};
    return {.caption = "story.end", .way_on = "story.leave", .icon = "quit"};
  }

  void go_on() {
    if (stage().is_ending()) return app_.pop();
    if (stage().is_choice())
      return shell_.arrive_at(journey_after(journey_, stage().options[option_]));
    Result<Battle> opening = open_battle(journey_);
    if (!opening) return shell_.problems.report("open", opening.diagnostics());
    app_.replace(make_play_screen(shell_, shell_.new_game(std::move(*opening)), journey_));
  }

  void look_back() {
    if (!journey_.earlier.empty()) app_.push(make_earlier_battles(shell_, journey_, nullptr));
  }

  void look_at_history() {
    if (scenes_.has_history()) scenes_.open_history();
  }

  void open_roster() {
    if (!company_.members.empty()) app_.push(make_roster_screen(shell_, journey_, company_));
  }

  void draw_panel(Ui& ui, Rect column) {
    const TextStyle prose{.zoom = 1.1F};
    const float width = column.w - 2 * story_margin;
    const float spare = column.h - 2 * story_margin - heading_and_buttons;
    const float told = ui.text_height(stage().story, width, prose);
    const MemberStrip strip(journey_, company_);
    const float wanted =
        stage().is_choice() ? options_height(ui, width) : strip.height(width, spare - told);
    const float below = std::min(wanted, spare - std::min(told, least_story));

    Rect box = column.centred(column.w, column.h - std::max(0.F, spare - below - told - 1));
    ui.panel(box);
    box = box.inset(story_margin);
    ui.label(box.cut_top(18),
             ui.say(wording().caption, {{"campaign", journey_.campaign->name},
                                        {"number", journey_.progress.battles_fought + 1}}),
             {"strong", ui.color("accent")});
    const float zoom = std::clamp(box.w / (ui.text_width(stage().name, {"title"}) + 16), 0.5F, 1.F);
    ui.label(box.cut_top(52, 10), stage().name, {.font = "title", .zoom = zoom});
    draw_buttons(ui, box.cut_bottom(ui.size("row"), 14));
    const Rect foot = box.cut_bottom(below, 18);
    story_.draw(ui, box, stage().story, prose);
    if (stage().is_choice())
      draw_options(ui, foot);
    else
      strip.draw(ui, foot);
  }

  void draw_buttons(Ui& ui, Rect row) {
    const float gap = ui.size("gap");
    const auto small_button = [&](const char* icon, const char* name, const char* key,
                                  std::function<void()> run) {
      ui.button(row.cut_right(row.h + 8, gap),
                {.on_press = std::move(run),
                 .icon = icon,
                 .action = name,
                 .tip = ui.say("with_key", {{"action", ui.say(name)}, {"key", ui.key_for(key)}})});
    };
    if (!stage().is_ending()) small_button("quit", "story.leave", "cancel", [this] { app_.pop(); });
    if (!journey_.earlier.empty())
      small_button("undo", "action.earlier", "undo", [this] { look_back(); });
    if (scenes_.has_history())
      small_button("talk", "action.history", "log", [this] { look_at_history(); });
    if (!company_.members.empty()) {
      ui.button(row.cut_right((row.w - gap) / 2, gap), {.label = ui.say("roster.heading"),
                                                        .on_press = [this] { open_roster(); },
                                                        .icon = "shield",
                                                        .action = "next"});
    }
    ui.button(row, {.label = ui.say(wording().way_on),
                    .on_press = [this] { go_on(); },
                    .icon = wording().icon,
                    .action = "confirm",
                    .primary = true});
  }

  float meaning_height(Ui& ui, float width) const {
    float height = 0;
    for (const Campaign::Alternative& option : stage().options)
      height = std::max(height, ui.text_height(option.description, width) + 10);
    return height;
  }

  float options_height(Ui& ui, float width) const {
    return ui.menu_height(stage().options.size()) + meaning_height(ui, width);
  }

  void draw_options(Ui& ui, Rect room) {
    Rect meaning = room.cut_bottom(std::min(meaning_height(ui, room.w), room.h / 2));
    meaning.cut_top(9);
    ui.paragraph(meaning, stage().options[option_].description, {"body", ui.color("accent")});
    std::vector<Button> buttons;
    for (const Campaign::Alternative& option : stage().options) {
      const std::size_t place = buttons.size();
      buttons.push_back({.label = option.name,
                         .on_press = [this, place] { option_ = place; },
                         .icon = place == option_ ? "check" : "right",
                         .selected = place == option_});
    }
    ui.menu(room, std::move(buttons), first_option_);
  }

  Shell& shell_;
  Journey journey_;
  Company company_;
  CampaignMap map_;
  StoryScenes scenes_;
  bool opens_company_;
  int language_revision_ = shell_.languages.revision();
  ScrollingText story_;
  std::size_t option_ = 0;
  int first_option_ = 0;
};

}  // namespace

ScreenPointer make_story_screen(Shell& shell, Journey journey, bool opens_company) {
  return std::make_unique<Story>(shell, std::move(journey), opens_company,
                                 opens_company ? all_lines : 0);
}

}  // namespace gridstep::view

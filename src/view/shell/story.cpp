// Between the battles of a campaign: the story so far, who is left, and the ending.
#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "io/save/checksum.hpp"
#include "platform/files.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

constexpr float portrait_side = 52;
constexpr float member_width = 186;

/// One of the player's units, as the story screen shows it.
struct Member {
  std::string name;
  std::string note;
  Sprite portrait;
  Color color;
  bool fallen = false;
};

/// As against what is only there to be guarded.
bool is_fighter(const Query& battle, UnitId unit) {
  return on_players_side(battle, unit) && !battle.abilities_of(unit).empty() &&
         battle.rules().teams[battle.unit(unit).team].control == Control::human;
}

/// A unit as it stands once a battle's opening triggers have run, since they may change its stats.
struct Recruit {
  std::shared_ptr<const Battle> battle;
  UnitId unit;
};

/// Those who will fight the next battle; at an ending, all who have fought.
std::vector<Recruit> muster(const Journey& journey) {
  std::vector<Recruit> company;
  std::set<std::string> seen;
  const Campaign::Stage& now = journey.stage();
  for (const Campaign::Stage& stage : journey.campaign->stages) {
    if (!stage.rules || (now.rules && &stage != &now)) continue;
    const auto battle = std::make_shared<Battle>(opening_with(stage.rules, journey.progress));
    battle->settle();
    for (const std::string_view id : stage.rules->names(IdKind::unit_name).all()) {
      const UnitId unit = battle->query().named(id);
      const bool wanted = now.rules || journey.progress.units.contains(fold(id));
      if (wanted && is_fighter(battle->query(), unit) && seen.insert(fold(id)).second)
        company.push_back({battle, unit});
    }
  }
  return company;
}

class Story : public Screen {
 public:
  Story(Shell& shell, Journey journey)
      : Screen(shell.app), shell_(shell), journey_(std::move(journey)), company_(muster(journey_)) {
    shell_.rule_files.watch(files_of(*journey_.campaign));
  }

  void update(int /*elapsed_ms*/) override {
    if (!shell_.rule_files.take_change()) return;
    const Result<Journey> fresh = reload_journey(journey_, shell_.registry);
    shell_.problems.report("reload", fresh ? Diagnostics() : fresh.diagnostics());
    if (fresh) app_.replace(make_story_screen(shell_, *fresh));
  }

  void input(const Input& input) override {
    story_.scroll_by(input);
    if (input.pressed("confirm")) go_on();
    if (input.pressed("undo")) look_back();
    if (input.cancels()) app_.pop();
  }

  void draw(Ui& ui) override {
    ui.begin_pointer_only();  // Each button has its key, and up and down scroll the text.
    draw_title_art(ui);
    const Campaign::Stage& stage = journey_.stage();
    const std::vector<Member> members = company(ui);
    const TextStyle prose{.zoom = 1.1F};
    const float width = std::min(ui.size("story.width"), ui.bounds().w - 88);
    const int across = std::max(1, static_cast<int>(width / member_width));
    const int rows = std::min(2, (static_cast<int>(members.size()) + across - 1) / across);
    const float company_height = static_cast<float>(rows) * (portrait_side + 8);
    const float height = ui.text_height(stage.story, width, prose) + company_height + 208;

    Rect box = ui.bounds().centred(width + 48, std::min(height, ui.bounds().h - 32));
    box.x = std::min(box.x, ui.bounds().w * 0.05F);
    ui.fill(box, ui.color("panel").faded(0.94F), ui.size("radius"));
    ui.outline(box, ui.color("edge"), 1, ui.size("radius"));
    box = box.inset(24);
    ui.label(box.cut_top(18),
             ui.say(is_ending() ? "story.end" : "story.battle",
                    {{"campaign", journey_.campaign->name},
                     {"number", journey_.progress.battles_fought + 1}}),
             {"strong", ui.color("accent")});
    const float zoom = std::clamp(box.w / (ui.text_width(stage.name, {"title"}) + 16), 0.5F, 1.F);
    ui.label(box.cut_top(52, 10), stage.name, {.font = "title", .zoom = zoom});
    draw_buttons(ui, box.cut_bottom(ui.size("row"), 14));
    Rect roster = box.cut_bottom(company_height, 18);
    story_.draw(ui, box, stage.story, prose);

    Rect row;
    for (int place = 0; place < rows * across && place < std::ssize(members); ++place) {
      if (place % across == 0) row = roster.cut_top(portrait_side, 8);
      const Rect room = row.cut_left(width / static_cast<float>(across));
      const auto left = std::ssize(members) - place;
      if (place + 1 == rows * across && left > 1)
        ui.label(room, ui.say("story.more", {{"count", left}}), {"body", ui.color("dim")});
      else
        draw_member(ui, room, members[place]);
    }
  }

 private:
  bool is_ending() const { return !journey_.stage().rules; }

  void go_on() {
    app_.pop();
    if (is_ending()) return;
    Result<Battle> opening = open_battle(journey_);
    if (!opening) return shell_.problems.report("open", opening.diagnostics());
    Game game(std::move(*opening));
    app_.push(make_play_screen(shell_, std::move(game), journey_));
  }

  void look_back() {
    if (!journey_.earlier.empty()) app_.push(make_earlier_battles(shell_, journey_, nullptr));
  }

  void draw_buttons(Ui& ui, Rect row) {
    if (!journey_.earlier.empty()) {
      ui.button(row.cut_right(row.h + 8, ui.size("gap")),
                {.on_press = [this] { look_back(); },
                 .icon = "undo",
                 .action = "earlier",
                 .tip = ui.say("with_key", {{"action", ui.say("action.earlier")},
                                            {"key", ui.key_for("undo")}})});
    }
    const float width = (row.w - ui.size("gap")) / 2;
    if (!is_ending()) {
      ui.button(row.cut_left(width, ui.size("gap")), {.label = ui.say("story.begin"),
                                                      .on_press = [this] { go_on(); },
                                                      .icon = "battle",
                                                      .action = "confirm",
                                                      .primary = true});
    }
    ui.button(row.cut_left(width), {.label = ui.say("story.leave"),
                                    .on_press = [this] { app_.pop(); },
                                    .icon = "quit",
                                    .action = "cancel",
                                    .primary = is_ending()});
  }

  std::vector<Member> company(Ui& ui) const {
    std::vector<Member> members;
    members.reserve(company_.size());
    for (const Recruit& recruit : company_)
      members.push_back(member(ui, *recruit.battle, recruit.unit));
    return members;
  }

  Member member(Ui& ui, const Battle& battle, UnitId unit) const {
    const Query query = battle.query();
    const Rules& rules = battle.rules();
    Member found{name_of(query, unit),
                 {},
                 portrait_of(ui, query, unit),
                 color_of(ui, rules, query.unit(unit).team),
                 !query.alive(unit)};
    if (found.fallen) {
      found.note = ui.say("story.fallen");
      return found;
    }
    const auto note = [&](StatId stat) {
      append(found.note, ui.say("story.stat", {{"stat", name_of(ui.skin(), rules, stat)},
                                               {"value", query.base_stat(unit, stat)}}));
    };
    note(stats::hp);
    for (const std::string& name : journey_.campaign->carry.stats) {
      const auto stat = rules.find<StatId>(name);
      if (stat && stat != stats::hp && stat != stats::max_hp && query.has_stat(unit, stat))
        note(stat);
    }
    return found;
  }

  static void draw_member(Ui& ui, Rect room, const Member& member) {
    ui.tooltip(room, member.name + "\n" + member.note);
    const Rect frame = room.cut_left(portrait_side, 8);
    ui.fill(frame, ui.color("trough"), ui.size("radius"));
    ui.sprites().draw(member.portrait, frame.inset(2),
                      {.tint = Color{}.faded(member.fallen ? 0.3F : 1), .team = member.color});
    if (member.fallen) ui.icon("skull", frame.centred(26, 26));
    room.cut_right(6);
    ui.label(room.cut_top(21), member.name, {"strong", ui.color(member.fallen ? "dim" : "text")});
    ui.paragraph(room, member.note, {"tiny", ui.color("dim")});
  }

  Shell& shell_;
  Journey journey_;
  std::vector<Recruit> company_;
  ScrollingText story_;
};

class Resume : public Page {
 public:
  Resume(Shell& shell, Journey afresh, std::filesystem::path kept)
      : Page(shell.app), shell_(shell), afresh_(std::move(afresh)), kept_(std::move(kept)) {}

  void draw(Ui& ui) override {
    const float width = ui.size("settings.width");
    const std::string text = ui.say("resume.question");
    const float height = ui.text_height(text, width - 40);
    Rect room = draw_frame(ui, width, frame_height + height + 14 + ui.menu_height(2),
                           afresh_.campaign->name);
    draw_back_button(ui, room);
    ui.paragraph(room.cut_top(height, 14), text, {"body", ui.color("dim")});
    ui.menu(room,
            {{.label = ui.say("title.continue"),
              .on_press = [this] { shell_.open_file(kept_); },
              .icon = "play",
              .primary = true},
             {.label = ui.say("resume.afresh"),
              .on_press = [this] { start_over(); },
              .icon = "restart"}},
            scroll_);
  }

 private:
  void start_over() {
    const auto aside = shell_.folder.unused("saves", afresh_.campaign->name);
    const Result<std::string> text = read_file(kept_, most_save_bytes);
    const Status written = text ? UserFolder::write(aside, *text) : text.diagnostics();
    shell_.problems.report("save", written.diagnostics());
    if (written) shell_.arrive_at(afresh_);
  }

  Shell& shell_;
  Journey afresh_;
  std::filesystem::path kept_;
  int scroll_ = 0;
};

}  // namespace

ScreenPointer make_story_screen(Shell& shell, Journey journey) {
  return std::make_unique<Story>(shell, std::move(journey));
}

ScreenPointer make_resume_screen(Shell& shell, Journey afresh, std::filesystem::path kept) {
  return std::make_unique<Resume>(shell, std::move(afresh), std::move(kept));
}

}  // namespace gridstep::view

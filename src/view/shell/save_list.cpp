// Everything that can be loaded, the newest first.
#include <algorithm>
#include <chrono>

#include "core/text.hpp"
#include "view/board/miniature.hpp"
#include "view/host/host.hpp"
#include "view/shell/campaign_map.hpp"
#include "view/shell/confirmation.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

std::string say_age(const Ui& ui, std::filesystem::file_time_type written) {
  const auto age = std::filesystem::file_time_type::clock::now() - written;
  const long long minutes = std::chrono::duration_cast<std::chrono::minutes>(age).count();
  constexpr long long hour = 60, day = 24 * hour;
  if (minutes < 2) return ui.say("age.now");
  if (minutes < 2 * hour) return ui.say("age.minutes", {{"count", minutes}});
  if (minutes < 2 * day) return ui.say("age.hours", {{"count", minutes / hour}});
  return ui.say("age.days", {{"count", minutes / day}});
}

std::string icon_of_shelf(UserFolder::Shelf shelf) {
  if (shelf == UserFolder::Shelf::saves) return "save";
  return shelf == UserFolder::Shelf::autosaves ? "clock" : "check";
}

std::string say_written(const Ui& ui, const UserFolder::Entry& entry) {
  return ui.say("saves." + icon_of_shelf(entry.shelf), {{"age", say_age(ui, entry.written)}});
}

class SaveNaming : public Page {
 public:
  SaveNaming(Shell& shell, UserFolder::Entry entry)
      : Page(shell.app), shell_(shell), entry_(std::move(entry)) {
    name_.text = entry_.title;
  }

  void draw(Ui& ui) override {
    Rect room = draw_frame(ui, ui.size("settings.width"), frame_height + ui.menu_height(2),
                           ui.say("saves.name"));
    draw_back_button(ui, room);
    ui.text_field(room.cut_top(ui.size("row"), ui.size("gap")), name_, entry_.title,
                  [this] { accept(); });
    ui.button(room, {.label = ui.say("ok"), .on_press = [this] { accept(); }, .primary = true});
  }

 private:
  void accept() {
    if (!trim(name_.text).empty())
      shell_.problems.report("save", shell_.folder.rename(entry_, name_.text).diagnostics());
    app_.pop();
  }

  Shell& shell_;
  UserFolder::Entry entry_;
  TextField name_;
};

/// The chosen save's buttons are in its own row, and follow it in the order of the keys, so that
/// the way to them crosses no other save.
class SaveList : public Page {
 public:
  explicit SaveList(Shell& shell)
      : Page(shell.app), shell_(shell), entries_(shell.folder.entries()) {}

  void update(int /*elapsed_ms*/) override {
    stale_ |= std::exchange(revision_, shell_.folder_revision) != shell_.folder_revision;
    if (!std::exchange(stale_, false)) return;
    const std::filesystem::path before = entries_.empty() ? "" : chosen().file;
    entries_ = shell_.folder.entries();
    const auto same = std::ranges::find(entries_, before, &UserFolder::Entry::file);
    if (same != entries_.end() && same - entries_.begin() == chosen_) return;
    if (same != entries_.end()) chosen_ = static_cast<int>(same - entries_.begin());
    focus.index = chosen_ = std::clamp(chosen_, 0, std::max(0, count() - 1));
    tapped_.reset();
  }

  void draw(Ui& ui) override {
    Rect room =
        draw_frame(ui, ui.size("saves.width"), ui.size("page.height"), ui.say("action.load"));
    draw_back_button(ui, room);
    const std::string place = ui.say(shell_.ask_for_file ? "saves.in_browser" : "saves.place",
                                     {{"folder", shell_.folder.root().string()}});
    const TextStyle small{"small", ui.color("dim")};
    const float text_height = std::min(ui.text_height(place, room.w, small), room.h / 4);
    Rect foot = room.cut_bottom(shell_.ask_for_file ? ui.size("row") : text_height, 10);

    if (entries_.empty()) {
      ui.label(room, ui.say("saves.empty"), {"body", ui.color("dim"), Align::centre});
    } else {
      const Rect beside = room.cut_right(room.w * 0.3F, 16);
      draw_list(ui, room);
      draw_chosen(ui, beside);
    }
    if (shell_.ask_for_file)
      ui.button(foot.cut_right(foot.h * 4, ui.size("gap")),
                {.label = ui.say("saves.open"), .on_press = shell_.ask_for_file, .icon = "load"});
    ui.paragraph(foot, place, small);
  }

 private:
  int count() const { return static_cast<int>(entries_.size()); }
  const UserFolder::Entry& chosen() const { return entries_[chosen_]; }

  /// A finger cannot hover, so its first tap on a save only chooses it.
  void press(int place) {
    if (!app_.ui().touched() || std::exchange(tapped_, place) == place)
      shell_.open_file(entries_[place].file);
  }

  void ask_for_name() {
    app_.push(std::make_unique<SaveNaming>(shell_, chosen()));
    stale_ = true;
  }

  void ask_to_delete() {
    const Ui& ui = app_.ui();
    ask_first(app_, {.action = ui.say("saves.delete"),
                     .question = ui.say(
                         "saves.delete.question",
                         {{"title", chosen().title}, {"written", say_written(ui, chosen())}}),
                     .run = [this, entry = chosen()] {
                       shell_.problems.report("delete", UserFolder::remove(entry).diagnostics());
                       stale_ = true;
                     }});
  }

  std::vector<Button> buttons_of_chosen(const Ui& ui) {
    std::vector<Button> buttons;
    if (shell_.download)
      buttons.push_back({ui.say("saves.download"), [this] { shell_.download(chosen().file); }});
    buttons.push_back({ui.say("saves.rename"), [this] { ask_for_name(); }});
    buttons.push_back({ui.say("saves.delete"), [this] { ask_to_delete(); }});
    return buttons;
  }

  /// Chooses the save that has the focus. The places of those below it count its buttons.
  void follow_focus(int buttons) {
    if (focus.index < chosen_) chosen_ = focus.index;
    if (focus.index > chosen_ + buttons && focus.index < count() + buttons)
      chosen_ = focus.index -= buttons;
  }

  void draw_list(Ui& ui, Rect room) {
    const std::vector<Button> buttons = buttons_of_chosen(ui);
    follow_focus(static_cast<int>(buttons.size()));
    const float gap = ui.size("gap");
    const float step = ui.size("row") + gap;
    const int shown = std::max(3, static_cast<int>((room.h + gap) / step));
    // The arrows reach only what is in view, so both of the chosen save's neighbours must be.
    if (ui.device() != Device::mouse)
      scroll_ = std::clamp(scroll_, chosen_ + 2 - shown, chosen_ - 1);
    ui.scroll_area(room, scroll_, count() - shown);
    room.h = ui.menu_height(shown);
    ui.scroll_bar(room.cut_right(4, 6), scroll_, shown, count());

    const Canvas::Clip clipped(ui, room);
    const float each = ui.size("saves.button");
    for (int place = 0; place < count(); ++place) {
      const UserFolder::Entry& entry = entries_[place];
      Rect row{room.x, room.y + step * static_cast<float>(place - scroll_), room.w, step - gap};
      Rect end = row.cut_right(static_cast<float>(buttons.size()) * (each + gap) - gap, gap);
      ui.button(row, {.label = entry.title,
                      .on_press = [this, place] { press(place); },
                      .icon = icon_of_shelf(entry.shelf),
                      .selected = place == chosen_});
      if (place == chosen_) {
        for (const Button& button : buttons) ui.button(end.cut_left(each, gap), button);
      } else {
        ui.label(end.inset(gap, 0), say_written(ui, entry), {"small", ui.color("dim")});
      }
    }
  }

  void draw_chosen(Ui& ui, Rect room) {
    const UserFolder::Entry& entry = chosen();
    ui.well(room);
    room = room.inset(12);
    ui.label(room.cut_top(26), entry.title, {"strong", ui.color("accent")});
    ui.label(room.cut_top(20, 8), say_written(ui, entry), {"small", ui.color("dim")});
    if (std::exchange(pictured_, entry.file) != entry.file) take_picture(entry);
    if (picture_) draw_map(ui, room, picture_->query());
    if (map_) map_->draw(ui, room.inset(5), 0, [](std::size_t) {});
  }

  /// The battle as it was left; between two of a campaign's, its map.
  void take_picture(const UserFolder::Entry& entry) {
    picture_.reset();
    map_.reset();
    const Result<Playthrough> opened = shell_.read(entry.file);
    if (opened && opened->game) picture_ = public_view(*opened->game);
    if (opened && !opened->game) map_.emplace(opened->journey.value());
  }

  Shell& shell_;
  std::vector<UserFolder::Entry> entries_;
  bool stale_ = false;  ///< A save may have been renamed or deleted, here or in another window.
  int revision_ = shell_.folder_revision;
  int chosen_ = 0;
  std::optional<int> tapped_;
  std::filesystem::path pictured_;
  std::optional<Battle> picture_;
  std::optional<CampaignMap> map_;
  int scroll_ = 0;
};

}  // namespace

ScreenPointer make_save_list(Shell& shell) { return std::make_unique<SaveList>(shell); }

}  // namespace gridstep::view

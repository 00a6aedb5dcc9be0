// Everything that can be loaded, the newest first.
#include <chrono>

#include "core/text.hpp"
#include "view/battle/viewpoint.hpp"
#include "view/board/miniature.hpp"
#include "view/shell/campaign_map.hpp"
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

/// Asks for a save's new name, or whether to delete it.
class SaveQuestion : public Page {
 public:
  enum class Kind { rename, remove };

  SaveQuestion(Shell& shell, UserFolder::Entry entry, Kind kind)
      : Page(shell.app), shell_(shell), entry_(std::move(entry)), kind_(kind) {
    name_.text = entry_.title;
  }

  void draw(Ui& ui) override {
    const bool renames = kind_ == Kind::rename;
    Rect room = draw_frame(ui, ui.size("settings.width"), frame_height + ui.menu_height(2),
                           ui.say(renames ? "saves.name" : "saves.delete"));
    draw_back_button(ui, room);
    const Rect first = room.cut_top(ui.size("row"), ui.size("gap"));
    if (renames) ui.text_field(first, name_, entry_.title, [this] { accept(); });
    if (!renames) ui.paragraph(first, ui.say("saves.delete.question", {{"title", entry_.title}}));
    ui.button(room, {.label = ui.say(renames ? "ok" : "saves.delete"),
                     .on_press = [this] { accept(); },
                     .primary = true});
  }

 private:
  void accept() {
    if (kind_ == Kind::remove)
      shell_.problems.report("delete", UserFolder::remove(entry_).diagnostics());
    else if (!trim(name_.text).empty())
      shell_.problems.report("save", shell_.folder.rename(entry_, name_.text).diagnostics());
    app_.pop();
  }

  Shell& shell_;
  UserFolder::Entry entry_;
  Kind kind_;
  TextField name_;
};

class SaveList : public Page {
 public:
  explicit SaveList(Shell& shell)
      : Page(shell.app), shell_(shell), entries_(shell.folder.entries()) {}

  void update(int /*elapsed_ms*/) override {
    if (std::exchange(stale_, false)) entries_ = shell_.folder.entries();
  }

  void draw(Ui& ui) override {
    Rect room =
        draw_frame(ui, ui.size("saves.width"), ui.size("page.height"), ui.say("action.load"));
    draw_back_button(ui, room);
    draw_whereabouts(ui, room);
    if (entries_.empty()) {
      ui.label(room, ui.say("saves.empty"), {"body", ui.color("dim"), Align::centre});
      return;
    }

    const Rect beside = room.cut_right(room.w * 0.38F, 16);
    std::vector<Button> buttons;
    for (const UserFolder::Entry& entry : entries_) {
      const std::string kind = entry.shelf == UserFolder::Shelf::saves       ? "save"
                               : entry.shelf == UserFolder::Shelf::autosaves ? "clock"
                                                                             : "check";
      buttons.push_back({.label = entry.title,
                         .on_press = [this, &entry] { press(entry); },
                         .icon = kind,
                         .detail = ui.say("saves." + kind, {{"age", say_age(ui, entry.written)}}),
                         .selected = buttons.size() == chosen_});
    }
    ui.menu(room, std::move(buttons), scroll_);
    if (focus.index < std::ssize(entries_) && std::exchange(chosen_, focus.index) != chosen_)
      app_.wake_in(0);
    chosen_ = std::min(chosen_, entries_.size() - 1);
    draw_chosen(ui, beside, entries_[chosen_]);
  }

 private:
  /// A finger cannot hover, so its first tap on a save only chooses it.
  void press(const UserFolder::Entry& entry) {
    if (app_.ui().touched() && &entry != tapped_) {
      tapped_ = &entry;
    } else {
      shell_.open_file(entry.file);
    }
  }

  void draw_whereabouts(Ui& ui, Rect& room) {
    const std::string place = ui.say(shell_.ask_for_file ? "saves.in_browser" : "saves.place",
                                     {{"folder", shell_.folder.root().string()}});
    const TextStyle small{"small", ui.color("dim")};
    const float text_height = std::min(ui.text_height(place, room.w, small), room.h / 4);
    Rect foot = room.cut_bottom(shell_.ask_for_file ? ui.size("row") : text_height, 10);
    const auto button = [&](const char* phrase, const char* icon, std::function<void()> run) {
      ui.button(
          foot.cut_right(foot.h * 4, ui.size("gap")),
          {.label = ui.say(phrase), .on_press = std::move(run), .icon = icon, .focusable = false});
    };
    if (shell_.ask_for_file) button("saves.open", "load", shell_.ask_for_file);
    if (shell_.download && !entries_.empty())
      button("saves.download", "save", [this] { shell_.download(entries_[chosen_].file); });
    ui.paragraph(foot, place, small);
  }

  void draw_chosen(Ui& ui, Rect room, const UserFolder::Entry& entry) {
    const float gap = ui.size("gap");
    const auto ask = [&](SaveQuestion::Kind kind) {
      return [this, entry, kind] {
        app_.push(std::make_unique<SaveQuestion>(shell_, entry, kind));
        stale_ = true;
      };
    };
    ui.fill(room, ui.color("trough"), ui.size("radius"));
    room = room.inset(12);
    ui.label(room.cut_top(26, 4), entry.title, {"strong", ui.color("accent")});
    Rect row = room.cut_bottom(ui.size("row"), 12);
    ui.button(row.cut_left((row.w - gap) / 2, gap), {.label = ui.say("saves.rename"),
                                                     .on_press = ask(SaveQuestion::Kind::rename),
                                                     .icon = "star"});
    ui.button(row, {.label = ui.say("saves.delete"),
                    .on_press = ask(SaveQuestion::Kind::remove),
                    .icon = "cross"});
    if (std::exchange(pictured_, entry.file) != entry.file) take_picture(entry);
    if (picture_) draw_map(ui, room, picture_->query());
    if (map_) map_->draw(ui, room.inset(5), 0, [](std::size_t) {});
  }

  /// The battle as it was left; between two of a campaign's, its map.
  void take_picture(const UserFolder::Entry& entry) {
    picture_.reset();
    map_.reset();
    const Result<Playthrough> opened = open_playthrough(entry.file, shell_.registry);
    if (opened && opened->game) picture_ = as_seen(opened->game->battle());
    if (opened && !opened->game) map_.emplace(opened->journey.value());
  }

  Shell& shell_;
  std::vector<UserFolder::Entry> entries_;
  bool stale_ = false;  ///< A save may have been renamed or deleted.
  std::size_t chosen_ = 0;
  const UserFolder::Entry* tapped_ = nullptr;
  std::filesystem::path pictured_;
  std::optional<Battle> picture_;
  std::optional<CampaignMap> map_;
  int scroll_ = 0;
};

}  // namespace

ScreenPointer make_save_list(Shell& shell) { return std::make_unique<SaveList>(shell); }

}  // namespace gridstep::view

// Everything that can be loaded, the newest first.
#include <chrono>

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

class SaveList : public Page {
 public:
  explicit SaveList(Shell& shell)
      : Page(shell.app), shell_(shell), entries_(shell.folder.entries()) {}

  void draw(Ui& ui) override {
    Rect room =
        draw_frame(ui, ui.size("saves.width"), ui.size("page.height"), ui.say("action.load"));
    draw_back_button(ui, room);
    const std::string place = ui.say("saves.place", {{"folder", shell_.folder.root().string()}});
    const TextStyle small{"small", ui.color("dim")};
    ui.paragraph(room.cut_bottom(std::min(ui.text_height(place, room.w, small), room.h / 4), 10),
                 place, small);
    if (entries_.empty())
      ui.label(room, ui.say("saves.empty"), {"body", ui.color("dim"), Align::centre});

    std::vector<Button> buttons;
    for (const UserFolder::Entry& entry : entries_) {
      const std::string kind = entry.shelf == UserFolder::Shelf::saves       ? "save"
                               : entry.shelf == UserFolder::Shelf::autosaves ? "clock"
                                                                             : "check";
      buttons.push_back({.label = entry.title,
                         .on_press = [this, &entry] { shell_.open_file(entry.file); },
                         .icon = kind,
                         .detail = ui.say("saves." + kind, {{"age", say_age(ui, entry.written)}})});
    }
    ui.menu(room, std::move(buttons), scroll_);
  }

 private:
  Shell& shell_;
  std::vector<UserFolder::Entry> entries_;
  int scroll_ = 0;
};

}  // namespace

ScreenPointer make_save_list(Shell& shell) { return std::make_unique<SaveList>(shell); }

}  // namespace gridstep::view

// Asks whether to go on with a campaign that has been begun, or to begin it again.
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

class Resume : public Page {
 public:
  Resume(Shell& shell, Journey afresh)
      : Page(shell.app), shell_(shell), afresh_(std::move(afresh)) {}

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
              .on_press = [this] { go_on(); },
              .icon = "play",
              .primary = true},
             {.label = ui.say("resume.afresh"),
              .on_press = [this] { shell_.arrive_at(afresh_); },
              .icon = "restart"}},
            scroll_);
  }

 private:
  void go_on() {
    const std::filesystem::path kept = shell_.progress_in(*afresh_.campaign);
    if (kept.empty()) return app_.pop();  // Another window has finished or deleted it.
    shell_.open(adopt_progress(kept, afresh_.campaign, shell_.registry), kept);
  }

  Shell& shell_;
  Journey afresh_;
  int scroll_ = 0;
};

}  // namespace

ScreenPointer make_resume_screen(Shell& shell, Journey afresh) {
  return std::make_unique<Resume>(shell, std::move(afresh));
}

}  // namespace gridstep::view

// Asks whether to go on with a campaign that has been begun, or to begin it again.
#include "io/save/checksum.hpp"
#include "platform/files.hpp"
#include "view/shell/page.hpp"
#include "view/shell/screens.hpp"

namespace gridstep::view {
namespace {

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

ScreenPointer make_resume_screen(Shell& shell, Journey afresh, std::filesystem::path kept) {
  return std::make_unique<Resume>(shell, std::move(afresh), std::move(kept));
}

}  // namespace gridstep::view

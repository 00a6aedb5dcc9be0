#include "view/shell/confirmation.hpp"

#include <memory>
#include <utility>

#include "view/shell/page.hpp"

namespace gridstep::view {
namespace {

class ConfirmationPage : public Page {
 public:
  ConfirmationPage(App& app, Confirmation asked) : Page(app), asked_(std::move(asked)) {}

  void draw(Ui& ui) override {
    const float width = ui.size("settings.width");
    const float gap = ui.size("gap");
    const float height = ui.text_height(asked_.question, width - 40);
    Rect room = draw_frame(ui, width, frame_height + height + 18 + ui.size("row"), asked_.action);
    Rect row = room.cut_bottom(ui.size("row"), 18);
    ui.paragraph(room, asked_.question);
    ui.button(
        row.cut_left((row.w - gap) / 2, gap),
        {.label = ui.say("action.cancel"), .on_press = [this] { app_.pop(); }, .action = "cancel"});
    ui.button(row, {.label = asked_.action,
                    .on_press = [this] { app_.pop(), asked_.run(); },
                    .icon = "warning"});
  }

 private:
  Confirmation asked_;
};

}  // namespace

void ask_first(App& app, Confirmation confirmation) {
  app.push(std::make_unique<ConfirmationPage>(app, std::move(confirmation)));
}

}  // namespace gridstep::view

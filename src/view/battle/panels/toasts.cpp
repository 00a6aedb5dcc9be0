// Short messages at the foot of the board.
#include "view/battle/session.hpp"

namespace gridstep::view {
namespace {

class Toasts : public Panel {
 public:
  using Panel::Panel;

  void hear(const Event& event) override {
    if (const auto* faulted = event.as<events::Faulted>())
      session_.toast(to_string(faulted->fault), "bad");
  }

  void draw(Ui& ui) override {
    const std::int64_t now = session_.app().now();
    const float padding = ui.size("padding");
    Rect room = session_.layout().board.inset(padding);
    for (auto toast = session_.toasts().rbegin(); toast != session_.toasts().rend(); ++toast) {
      session_.app().wake_in(static_cast<int>(toast->until - now));
      const TextStyle style{"strong", ui.color(toast->color)};
      const float width = std::min(ui.text_width(toast->text, style), room.w * 0.8F);
      const float height =
          std::min(ui.text_height(toast->text, width, style), 4 * ui.line_height(style));
      const Rect box = room.cut_bottom(height + padding, ui.size("gap"))
                           .centred(width + 3 * padding, height + padding);
      ui.fill(box, ui.color("tooltip"), ui.size("radius"));
      ui.outline(box, ui.color(toast->color), 1, ui.size("radius"));
      ui.paragraph(box.centred(width, height), toast->text, style);
    }
  }
};

}  // namespace

std::unique_ptr<Panel> make_toasts(Session& session) { return std::make_unique<Toasts>(session); }

}  // namespace gridstep::view

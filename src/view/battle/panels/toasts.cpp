// Short messages at the foot of the sidebar.
#include "view/battle/session.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

constexpr float most_toast_lines = 8;

class Toasts : public Panel {
 public:
  using Panel::Panel;

  void hear(const Event& event) override {
    if (const auto* faulted = event.as<events::Faulted>())
      session_.toast(say_fault(faulted->fault), "bad");
  }

  void draw(Ui& ui) override {
    const std::int64_t now = session_.app().now();
    const float padding = ui.size("padding");
    // Over the end of the log, where they hide no cell.
    const Layout whole(ui);
    Rect room = whole.sidebar;
    for (auto toast = session_.toasts().rbegin(); toast != session_.toasts().rend(); ++toast) {
      session_.app().wake_in(static_cast<int>(toast->until - now));
      const TextStyle style{"strong", ui.color(toast->color)};
      const float width = room.w - 2 * padding;
      const float height = std::min(ui.text_height(toast->text, width, style),
                                    most_toast_lines * ui.line_height(style));
      const Rect box = room.cut_bottom(height + 2 * padding, ui.size("gap"));
      ui.fill(box, ui.color("tooltip"), ui.size("radius"));
      ui.outline(box, ui.color(toast->color), 2, ui.size("radius"));
      ui.paragraph(box.centred(width, height), toast->text, style);
    }
  }
};

}  // namespace

std::unique_ptr<Panel> make_toasts(Session& session) { return std::make_unique<Toasts>(session); }

}  // namespace gridstep::view

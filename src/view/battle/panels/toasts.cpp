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

  /// The room is taken before the cards and the log take theirs, so that nothing is covered.
  void draw_under_units(Ui& ui) override {
    Rect& room = session_.sidebar_room();
    const float padding = ui.size("padding");
    boxes_.clear();
    for (const Toast& toast : session_.toasts()) {
      const TextStyle style = style_of(ui, toast);
      const float height = std::min(ui.text_height(toast.text, room.w - 2 * padding, style),
                                    most_toast_lines * ui.line_height(style));
      boxes_.emplace_back(toast, room.cut_bottom(height + 2 * padding, ui.size("gap")));
    }
  }

  void draw(Ui& ui) override {
    const float padding = ui.size("padding");
    for (const auto& [toast, box] : boxes_) {
      session_.app().wake_in(static_cast<int>(toast.until - session_.app().now()));
      ui.fill(box, ui.color("tooltip"), ui.size("radius"));
      ui.outline(box, ui.color(toast.color), 2, ui.size("radius"));
      ui.paragraph(box.centred(box.w - 2 * padding, box.h - 2 * padding + 0.5F), toast.text,
                   style_of(ui, toast));
    }
  }

 private:
  static TextStyle style_of(const Ui& ui, const Toast& toast) {
    return {"strong", ui.color(toast.color)};
  }

  std::vector<std::pair<Toast, Rect>> boxes_;
};

}  // namespace

std::unique_ptr<Panel> make_toasts(Session& session) { return std::make_unique<Toasts>(session); }

}  // namespace gridstep::view

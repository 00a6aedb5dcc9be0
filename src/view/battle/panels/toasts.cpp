// Short messages at the foot of the sidebar.
#include "view/battle/hud.hpp"
#include "view/battle/words.hpp"
#include "view/board/panel.hpp"

namespace gridstep::view {
namespace {

constexpr float most_toast_lines = 8;

class Toasts : public Panel {
 public:
  Toasts(App& app, Hud& hud) : app_(app), hud_(hud) {}

  void hear(const Event& event) override {
    if (const auto* faulted = event.as<events::Faulted>())
      hud_.toast(say_fault(faulted->fault), "bad");
  }

  /// The room is taken before the cards and the log take theirs, so that nothing is covered.
  void draw_under_units(Ui& ui) override {
    Rect& room = hud_.sidebar_room();
    const float padding = ui.size("padding");
    boxes_.clear();
    for (const Toast& toast : hud_.toasts()) {
      const TextStyle style = style_of(ui, toast);
      const float height = std::min(ui.text_height(toast.text, room.w - 2 * padding, style),
                                    most_toast_lines * ui.line_height(style));
      boxes_.emplace_back(toast, room.cut_bottom(height + 2 * padding, ui.size("gap")));
    }
  }

  void draw(Ui& ui) override {
    const float padding = ui.size("padding");
    for (const auto& [toast, box] : boxes_) {
      app_.wake_in(static_cast<int>(toast.until - app_.now()));
      TextStyle style = style_of(ui, toast);
      const Color ink = ui.tip_box(box, ui.color(toast.color));
      if (ink != ui.color("text")) style.color = ink;
      ui.paragraph(box.centred(box.w - 2 * padding, box.h - 2 * padding + 0.5F), toast.text, style);
    }
  }

 private:
  static TextStyle style_of(const Ui& ui, const Toast& toast) {
    return {"strong", ui.color(toast.color)};
  }

  App& app_;
  Hud& hud_;
  std::vector<std::pair<Toast, Rect>> boxes_;
};

}  // namespace

std::unique_ptr<Panel> make_toasts(App& app, Hud& hud) {
  return std::make_unique<Toasts>(app, hud);
}

}  // namespace gridstep::view

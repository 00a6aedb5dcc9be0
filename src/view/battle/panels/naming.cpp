// The dialog that names a recipe, to keep it on the action bar.
#include "core/text.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/session.hpp"

namespace gridstep::view {
namespace {

class Naming : public Panel {
 public:
  using Panel::Panel;

  void jumped() override { close(); }

  bool input(const Input& input) override {
    if (!session_.naming()) return false;
    if (input.cancels()) close();
    return true;
  }

  void draw(Ui& ui) override {
    if (!session_.naming()) return;
    ui.veil();
    ui.begin_modal(focus_);
    const float row = ui.size("row");
    const float gap = ui.size("gap");
    Rect box = ui.bounds().centred(ui.size("dialog.width") + 60, 2 * row + 96);
    ui.solid_panel(box);
    box = box.inset(20);
    ui.label(box.cut_top(30, 12), ui.say("composer.name"), {"heading"});
    ui.text_field(box.cut_top(row, 14), field_, usual_name(), [this] { accept(); });
    ui.button(box.cut_left((box.w - gap) / 2, gap), {.label = ui.say("composer.keep"),
                                                     .on_press = [this] { accept(); },
                                                     .icon = "star",
                                                     .primary = true});
    ui.button(
        box,
        {.label = ui.say("action.cancel"), .on_press = [this] { close(); }, .action = "cancel"});
  }

 private:
  std::string usual_name() const {
    return say_recipe(session_.skin(), session_.rules(), session_.naming()->recipe);
  }

  void accept() {
    const std::string typed(trim(field_.text));
    const std::string name = typed.empty() ? usual_name() : typed;
    session_.app().settings.recipes.push_back(keep(session_.rules(), *session_.naming(), name));
    session_.toast(session_.skin().say("composer.kept", {{"name", name}}), "good");
    close();
  }

  void close() {
    session_.ask_for_name({});
    field_ = {};
    focus_ = {};
  }

  TextField field_;
  Focus focus_;
};

}  // namespace

std::unique_ptr<Panel> make_naming(Session& session) { return std::make_unique<Naming>(session); }

}  // namespace gridstep::view

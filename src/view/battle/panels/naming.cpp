// The dialog that names a recipe, to keep it on the action bar.
#include "core/text.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/recipes.hpp"
#include "view/battle/selection.hpp"

namespace gridstep::view {
namespace {

class Naming : public Panel {
 public:
  Naming(App& app, const Playback& playback, Selection& selection, Hud& hud)
      : app_(app), playback_(playback), selection_(selection), hud_(hud) {}

  void jumped() override { close(); }

  bool input(const Input& input) override {
    if (!selection_.naming()) return false;
    if (input.cancels()) close();
    return true;
  }

  void draw(Ui& ui) override {
    if (!selection_.naming()) return;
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
    return say_recipe(app_.skin(), playback_.rules(), selection_.naming()->recipe);
  }

  void accept() {
    const std::string typed(trim(field_.text));
    const std::string name = typed.empty() ? usual_name() : typed;
    app_.settings.recipes.push_back(keep(playback_.rules(), *selection_.naming(), name));
    hud_.toast(app_.skin().say("composer.kept", {{"name", name}}), "good");
    close();
  }

  void close() {
    selection_.ask_for_name({});
    field_ = {};
    focus_ = {};
  }

  App& app_;
  const Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  TextField field_;
  Focus focus_;
};

}  // namespace

std::unique_ptr<Panel> make_naming(App& app, const Playback& playback, Selection& selection,
                                   Hud& hud) {
  return std::make_unique<Naming>(app, playback, selection, hud);
}

}  // namespace gridstep::view

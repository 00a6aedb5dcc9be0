#include "view/battle/battle_screen.hpp"

namespace gridstep::view {

void BattleScreen::input(const Input& input) {
  const Panels& panels = session_.panels();
  for (auto panel = panels.rbegin(); panel != panels.rend(); ++panel) {
    if ((*panel)->input(input)) return;
  }
  const Tool* const tool = session_.tool(input.action);
  if (tool != nullptr && input.pressed(tool->action)) tool->run();
}

void BattleScreen::draw(Ui& ui) {
  session_.lay_out();
  // A screen that lies on top may have changed the game, and this one gets no updates meanwhile.
  session_.look_ahead();
  ui.begin_pointer_only();
  {
    const Canvas::Clip clipped(ui, session_.layout().board);
    for (const auto layer :
         {&Panel::draw_under_units, &Panel::draw_units, &Panel::draw_over_units}) {
      for (const auto& panel : session_.panels()) (*panel.*layer)(ui);
    }
  }
  for (const auto& panel : session_.panels()) panel->draw(ui);
}

}  // namespace gridstep::view

// In the computer's phase: who is acting, and on whom.
#include "view/battle/session.hpp"
#include "view/board/art.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class SpotlightPanel : public Panel {
 public:
  using Panel::Panel;

  void draw_under_units(Ui& ui) override {
    const auto [unit, aim] = session_.stage().spotlight();
    if (session_.human_phase() || session_.at_rest() || !session_.stage().actors().has(unit))
      return;
    const Actor& actor = session_.stage().actors()[unit];
    if (!actor.present) return;
    const Camera& camera = session_.camera();
    const Color color = color_of(ui, session_.rules(), session_.witnessed().unit(unit).team);
    draw_tile(ui, camera, actor.cell, color.faded(0.45F), color.lighter(0.5F));
    if (aim == nowhere || aim == actor.cell) return;
    draw_tile(ui, camera, aim, ui.color("aim").faded(0.35F), ui.color("aim"));
    if (session_.rules().grid.distance(actor.cell, aim) > 1)
      draw_dots(ui, camera.ground(actor.cell), camera.ground(aim), 0, color.lighter(0.5F));
  }
};

}  // namespace

std::unique_ptr<Panel> make_spotlight(Session& session) {
  return std::make_unique<SpotlightPanel>(session);
}

}  // namespace gridstep::view

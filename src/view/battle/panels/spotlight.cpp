// In another player's phase: who is acting, and on whom.
#include "view/battle/playback.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class SpotlightPanel : public Panel {
 public:
  SpotlightPanel(const Board& board, const Playback& playback)
      : board_(board), playback_(playback) {}

  void draw_under_units(Ui& ui) override {
    const auto [unit, aim] = board_.stage().spotlight();
    if (playback_.own_phase() || playback_.at_rest()) return;
    const Camera& camera = board_.camera();
    const Query battle = playback_.query();
    const UnitId target = battle.unit_at(aim);
    if (aim != nowhere && (!unit || target != unit))
      draw_tile(ui, camera, target ? battle.footprint(target) : aim, ui.color("aim").faded(0.35F),
                ui.color("aim"));
    if (!board_.stage().actors().has(unit)) return;
    const Actor& actor = board_.stage().actors()[unit];
    if (!actor.present) return;
    const Color color = color_of(ui, playback_.rules(), actor.team);
    draw_tile(ui, camera, actor.footprint(), color.faded(0.45F), color.lighter(0.5F));
    if (aim != nowhere && playback_.rules().grid.gap(actor.footprint(), aim) > 1)
      draw_dots(ui, camera.ground(actor.footprint()), camera.ground(aim), 0, color.lighter(0.5F));
  }

 private:
  const Board& board_;
  const Playback& playback_;
};

}  // namespace

std::unique_ptr<Panel> make_spotlight(const Board& board, const Playback& playback) {
  return std::make_unique<SpotlightPanel>(board, playback);
}

}  // namespace gridstep::view

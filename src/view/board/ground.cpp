// The landscape, and on a key, each cell's height.
#include "view/board/ground.hpp"

namespace gridstep::view {
namespace {

constexpr float smallest_numbered_cell = 22;

class Ground : public Panel {
 public:
  explicit Ground(const Board& board) : board_(board) {}

  void draw_under_units(Ui& /*ui*/) override {
    const Query battle = board_.query();
    landscape_.of(board_).draw(scene_of(board_, battle));
  }

  void draw_over_units(Ui& ui) override {
    const Camera& camera = board_.camera();
    if (!camera.flattened() || camera.cell_size() < smallest_numbered_cell) return;
    const Query battle = board_.query();
    for (const Cell cell : camera.visible_cells()) {
      if (battle.unit_at(cell) || battle.blocks(cell, Terrain::move)) continue;
      ui.label(Rect::around(camera.ground(cell), camera.cell_size(), 0),
               std::to_string(battle.height(cell)),
               {.font = "caption", .align = Align::centre, .halo = true});
    }
  }

 private:
  const Board& board_;
  LandscapeCache landscape_;
};

}  // namespace

Scene scene_of(const Board& board, const Query& battle) {
  App& app = board.app();
  return {.painter = app.ui(),
          .camera = board.camera(),
          .battle = battle,
          .now = app.settings.reduced_motion ? 0 : app.now(),
          .is_unseen = [&board](Cell cell) { return board.is_dark(cell); },
          .changes_in =
              [&app](int ms) {
                if (!app.settings.reduced_motion) app.wake_in(ms);
              }};
}

std::unique_ptr<Panel> make_ground(const Board& board) { return std::make_unique<Ground>(board); }

}  // namespace gridstep::view

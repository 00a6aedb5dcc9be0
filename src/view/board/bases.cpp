// The base on which a large unit stands, which shows the cells that it holds.
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"
#include "view/board/pose.hpp"

namespace gridstep::view {
namespace {

class Bases : public Panel {
 public:
  explicit Bases(const Board& board) : board_(board) {}

  void draw_under_units(Ui& ui) override {
    const Camera& camera = board_.camera();
    for (const Actor& actor : board_.stage().actors()) {
      if (!actor.footprint().is_large()) continue;
      const float opacity = pose_of(actor, board_.stage().now(), true).opacity;
      if (opacity <= 0) continue;
      const Color color = color_of(ui, board_.rules(), actor.team);
      draw_tile(ui, camera, actor.footprint(), color.darker(0.5F).faded(0.22F * opacity),
                color.faded(0.85F * opacity), actor.place - camera.place(actor.footprint()));
    }
  }

 private:
  const Board& board_;
};

}  // namespace

std::unique_ptr<Panel> make_bases(const Board& board) { return std::make_unique<Bases>(board); }

}  // namespace gridstep::view

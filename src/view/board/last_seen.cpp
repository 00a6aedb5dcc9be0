// Under fog: where each enemy that is out of sight was last seen.
#include <algorithm>

#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/figure.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

constexpr float ghost_opacity = 0.42F;

class LastSeen : public Panel {
 public:
  explicit LastSeen(const Board& board) : board_(board) {}

  void draw_under_units(Ui& ui) override {
    for (const Sighting& sighting : board_.battle().state().sightings)
      if (is_lost(sighting)) draw_ghost(ui, sighting);
  }

  void draw_over_units(Ui& ui) override {
    for (const Sighting& sighting : board_.battle().state().sightings) {
      if (!is_lost(sighting) || !cells_of(sighting).contains(board_.annotations().cursor)) continue;
      const Rect square = board_.camera().square(cells_of(sighting));
      const std::string text = ui.say(
          "fog.last_seen", {{"unit", name_in(sighting)}, {"round", std::max(1, sighting.round)}});
      draw_chip(ui, {square.centre().x, square.y - 6},
                {.text = text, .color = ui.color("last_seen")});
    }
  }

 private:
  Footprint cells_of(const Sighting& sighting) const {
    const auto& types = board_.rules().unit_types;
    return types.has(sighting.type) ? types[sighting.type].footprint(sighting.cell) : sighting.cell;
  }

  bool is_lost(const Sighting& sighting) const {
    if (!board_.has_fog() || sighting.side != board_.battle().state().known_to) return false;
    // While news plays out, one that was in view may have moved on or died since it was noted.
    if (sighting.in_view) return false;
    const auto& actors = board_.stage().actors();
    if (actors.has(sighting.unit) && actors[sighting.unit].present) return false;
    const Query battle = board_.query();
    return battle.unit(sighting.unit).away == Away::unseen && !sighting.gone &&
           !battle.unit_at(sighting.cell);
  }

  /// The battle holds only a blank for it, but the scenario's own units keep their names.
  std::string name_in(const Sighting& sighting) const {
    const Rules& rules = board_.rules();
    if (rules.placements.has(sighting.unit)) return name_of(board_.query(), sighting.unit);
    return name_of(rules.unit_types[sighting.type]);
  }

  void draw_ghost(Ui& ui, const Sighting& sighting) const {
    const Camera& camera = board_.camera();
    const Footprint cells = cells_of(sighting);
    if (!camera.sees(cells)) return;
    const Rect square = camera.square(cells);
    // Where the side can see that it has gone, only the question mark is left.
    bool may_be_there = true;
    for (const Cell cell : cells) may_be_there &= board_.is_dark(cell);
    if (may_be_there)
      draw_figure(ui, camera, sprite_of(ui, board_.query(), sighting.unit, sighting.type), cells,
                  {.tint = ui.color("last_seen").faded(ghost_opacity), .silhouette = true});
    ui.label(square, ui.say("fog.mark"),
             {.font = "heading",
              .color = ui.color("last_seen"),
              .align = Align::centre,
              .halo = true,
              .zoom = std::min(1.F, square.w / 56)});
  }

  const Board& board_;
};

}  // namespace

std::unique_ptr<Panel> make_last_seen(const Board& board) {
  return std::make_unique<LastSeen>(board);
}

}  // namespace gridstep::view

// What can be done: where the chosen unit can walk, what it can aim at, and the cursor.
#include <algorithm>

#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class Highlights : public Panel {
 public:
  Highlights(const Board& board, const Playback& playback, const Selection& selection)
      : board_(board), playback_(playback), selection_(selection) {}

  void draw_under_units(Ui& ui) override {
    const Outlook& outlook = selection_.outlook();
    const Camera& camera = board_.camera();
    draw_tiles(ui, camera, outlook.destinations, ui.color("walk"));
    const Color aim = ui.color("aim");
    draw_area(ui, camera, outlook.reach, aim.faded(0.13F), aim);
    for (const Cell cell : targets()) draw_target(ui, cell);
    if (selection_.choosing().at<ChooseUnit>()) draw_hovered_range(ui);
    if (const UnitId unit = selection_.choosing().unit();
        unit && board_.stage().actors().has(unit)) {
      draw_tile(ui, camera, board_.stage().actors()[unit].footprint(),
                ui.color("accent").faded(0.35F), ui.color("accent"));
    }
    draw_path(ui);
  }

  /// The corners lie under the units, so that they hide no number.
  void draw_units(Ui& ui) override {
    const Camera& camera = board_.camera();
    for (const Cell cell : targets()) {
      if (singles_out(cell)) draw_brackets(ui, camera, marked_at(cell), ui.color("aim"));
    }
    if (selection_.cursor() != nowhere && camera.sees(selection_.cursor()))
      draw_brackets(ui, camera, under_cursor(), ui.color("focus"));
  }

 private:
  /// While a walk is pointed at, they are those that it would bring within reach.
  const std::vector<Cell>& targets() const {
    const Outlook& outlook = selection_.outlook();
    return outlook.path && !outlook.approach ? outlook.targets_after : outlook.targets;
  }

  bool aims_at(Aim aim) const {
    if (selection_.choosing().draft().verb == Command::Verb::face) return aim == Aim::direction;
    const AbilityId ability = selection_.choosing().draft().ability;
    return ability && playback_.rules().abilities[ability].aim == aim;
  }

  /// Where any cell will do, those with a unit on them are no more targets than the rest.
  bool singles_out(Cell target) const {
    return playback_.query().unit_at(target) && !aims_at(Aim::cell) && !aims_at(Aim::direction);
  }

  Footprint marked_at(Cell cell) const {
    const Query battle = playback_.query();
    return singles_out(cell) ? battle.footprint(battle.unit_at(cell)) : cell;
  }

  /// All that a click would be about: a large unit, or the place that it would walk to.
  Footprint under_cursor() const {
    const Outlook& outlook = selection_.outlook();
    const std::optional<Command>& walk = outlook.proposal.command;
    if (walk && outlook.path && !outlook.approach)
      return playback_.query().footprint(walk->unit, walk->cell);
    // The keys' cursor must show each of its steps.
    return board_.app().ui().device() == Device::mouse ? marked_at(selection_.cursor())
                                                       : selection_.cursor();
  }

  void draw_target(Ui& ui, Cell cell) const {
    if (!board_.camera().sees(cell)) return;
    const Color color = ui.color("aim");
    const Camera& camera = board_.camera();
    const Point middle = camera.ground(cell);
    const float size = camera.cell_size();
    if (aims_at(Aim::cell)) return ui.disc(middle, size / 16, color);
    draw_tile(ui, camera, marked_at(cell), color.faded(0.45F), color.faded(0.6F));
    if (!aims_at(Aim::direction)) return;
    const Footprint from = playback_.query().footprint(selection_.choosing().unit());
    const Point ahead =
        camera.projection().way(playback_.rules().grid.heading_between(from, cell)).unit() *
        (size * 0.2F);
    draw_arrow(ui, middle - ahead, middle + ahead, size / 12, color.lighter(0.4F));
  }

  /// Where the unit under the cursor could walk: now if it is its phase, and else in its next.
  void draw_hovered_range(Ui& ui) const {
    const Query battle = playback_.query();
    const UnitId unit = battle.unit_at(selection_.cursor());
    if (!unit || !playback_.ready()) return;
    // It would wash out the cells that it may be deployed on.
    if (playback_.deploying() && battle.unit(unit).team == battle.deciding_team()) return;
    std::vector<Destination> found;
    const bool own = takes_orders(battle, unit);
    if (own && !battle.check_walker(unit)) return;
    battle.destinations(unit, own ? battle.moves_left(unit) : battle.stat(unit, stats::move),
                        found);
    if (found.empty()) return;
    std::vector<Cell> cells;
    found.push_back({.cell = battle.unit(unit).cell});
    for (const Destination& destination : found)
      for (const Cell cell : battle.footprint(unit, destination.cell)) cells.push_back(cell);
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    const Color color = color_of(ui, battle.rules(), battle.unit(unit).team);
    draw_area(ui, board_.camera(), cells, color.faded(0.22F), color.lighter(0.3F));
  }

  void draw_path(Ui& ui) const {
    const Outlook& outlook = selection_.outlook();
    if (!outlook.path || !outlook.proposal.command) return;
    const Camera& camera = board_.camera();
    const float width = std::max(3.F, camera.cell_size() / 12);
    const Query battle = playback_.query();
    const UnitId walker = outlook.proposal.command->unit;
    if (const Footprint end = battle.footprint(walker, outlook.proposal.command->cell);
        end.is_large())
      draw_tile(ui, camera, end, ui.color("focus").faded(0.25F), ui.color("focus").faded(0.7F));
    for (const bool shadow : {true, false}) {
      Point from = camera.ground(battle.footprint(walker));
      for (const Cell cell : outlook.path->cells) {
        const Point to = camera.ground(battle.footprint(walker, cell));
        ui.line(from, to, shadow ? width + 3 : width, ui.color(shadow ? "halo" : "focus"));
        from = to;
      }
    }
  }

  const Board& board_;
  const Playback& playback_;
  const Selection& selection_;
};

}  // namespace

std::unique_ptr<Panel> make_highlights(const Board& board, const Playback& playback,
                                       const Selection& selection) {
  return std::make_unique<Highlights>(board, playback, selection);
}

}  // namespace gridstep::view

// What can be done: where the chosen unit can walk, what it can aim at, and the cursor.
#include <algorithm>

#include "view/battle/session.hpp"
#include "view/board/art.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class Highlights : public Panel {
 public:
  using Panel::Panel;

  void draw_under_units(Ui& ui) override {
    const Outlook& outlook = session_.outlook();
    const Camera& camera = session_.camera();
    draw_tiles(ui, camera, outlook.destinations, ui.color("walk"));
    const Color aim = ui.color("aim");
    draw_area(ui, camera, outlook.reach, aim.faded(0.13F), aim);
    for (const Cell cell : targets()) draw_target(ui, cell);
    if (!session_.choosing().unit()) draw_hovered_range(ui);
    if (const UnitId unit = session_.choosing().unit();
        unit && session_.stage().actors().has(unit)) {
      draw_tile(ui, camera, session_.stage().actors()[unit].cell, ui.color("accent").faded(0.35F),
                ui.color("accent"));
    }
    draw_path(ui);
  }

  /// The corners lie under the units, so that they hide no number.
  void draw_units(Ui& ui) override {
    const Camera& camera = session_.camera();
    for (const Cell cell : targets()) {
      if (singles_out(cell)) draw_brackets(ui, camera, cell, ui.color("aim"));
    }
    if (session_.cursor() != nowhere && camera.sees(session_.cursor()))
      draw_brackets(ui, camera, session_.cursor(), ui.color("focus"));
  }

 private:
  /// While a walk is pointed at, they are those that it would bring within reach.
  const std::vector<Cell>& targets() const {
    const Outlook& outlook = session_.outlook();
    return outlook.path && !outlook.approach ? outlook.targets_after : outlook.targets;
  }

  bool aims_at(Aim aim) const {
    if (session_.choosing().draft().verb == Command::Verb::face) return aim == Aim::direction;
    const AbilityId ability = session_.choosing().draft().ability;
    return ability && session_.rules().abilities[ability].aim == aim;
  }

  /// Where any cell will do, those with a unit on them are no more targets than the rest.
  bool singles_out(Cell target) const {
    return session_.query().unit_at(target) && !aims_at(Aim::cell) && !aims_at(Aim::direction);
  }

  void draw_target(Ui& ui, Cell cell) const {
    if (!session_.camera().sees(cell)) return;
    const Color color = ui.color("aim");
    const Camera& camera = session_.camera();
    const Point middle = camera.ground(cell);
    const float size = camera.cell_size();
    if (aims_at(Aim::cell)) return ui.disc(middle, size / 16, color);
    draw_tile(ui, camera, cell, color.faded(0.45F), color.faded(0.6F));
    if (!aims_at(Aim::direction)) return;
    const Cell from = session_.query().unit(session_.choosing().unit()).cell;
    const Point ahead =
        camera.projection().way(session_.rules().grid.heading(from, cell)).unit() * (size * 0.2F);
    draw_arrow(ui, middle - ahead, middle + ahead, size / 12, color.lighter(0.4F));
  }

  /// Where the unit under the cursor could walk: now if it is its phase, and else in its next.
  void draw_hovered_range(Ui& ui) const {
    const Query battle = session_.query();
    const UnitId unit = battle.unit_at(session_.cursor());
    if (!unit || !session_.ready()) return;
    // It would wash out the cells that it may be deployed on.
    if (session_.deploying() && battle.unit(unit).team == battle.deciding_team()) return;
    std::vector<Destination> found;
    const bool own = takes_orders(battle, unit);
    if (own && !battle.check_walker(unit)) return;
    battle.destinations(unit, own ? battle.moves_left(unit) : battle.stat(unit, stats::move),
                        found);
    if (found.empty()) return;
    std::vector<Cell> cells{session_.cursor()};
    for (const Destination& destination : found) cells.push_back(destination.cell);
    std::sort(cells.begin(), cells.end());
    const Color color = color_of(ui, battle.rules(), battle.unit(unit).team);
    draw_area(ui, session_.camera(), cells, color.faded(0.22F), color.lighter(0.3F));
  }

  void draw_path(Ui& ui) const {
    const Outlook& outlook = session_.outlook();
    if (!outlook.path || !outlook.proposal.command) return;
    const Camera& camera = session_.camera();
    const float width = std::max(3.F, camera.cell_size() / 12);
    for (const bool shadow : {true, false}) {
      Point from = camera.ground(session_.query().unit(outlook.proposal.command->unit).cell);
      for (const Cell cell : outlook.path->cells) {
        const Point to = camera.ground(cell);
        ui.line(from, to, shadow ? width + 3 : width, ui.color(shadow ? "halo" : "focus"));
        from = to;
      }
    }
  }
};

}  // namespace

std::unique_ptr<Panel> make_highlights(Session& session) {
  return std::make_unique<Highlights>(session);
}

}  // namespace gridstep::view

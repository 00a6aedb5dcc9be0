// The cells that announced casts will strike, and on a key, all that the enemy could strike.
#include <algorithm>
#include <map>

#include "view/battle/session.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

class Threats : public Panel {
 public:
  explicit Threats(Session& session) : Panel(session) {
    session.add_tool({.action = "danger",
                      .icon = "danger",
                      .run = [this] { shows_danger_ = !shows_danger_; },
                      .active = [this] { return shows_danger_; },
                      .on_bar = true});
  }

  void draw_under_units(Ui& ui) override {
    const Camera& camera = session_.camera();
    if (shows_danger_ && session_.ready()) {
      if (std::exchange(revision_, session_.revision()) != session_.revision()) {
        danger_ = danger_zone(session_.battle(), session_.query().deciding_team());
        std::erase_if(danger_,
                      [&](Cell cell) { return session_.query().blocks(cell, Terrain::move); });
      }
      const Color color = ui.color("danger");
      draw_area(ui, camera, danger_, color.faded(0.15F), color.lighter(0.15F));
      for (const Cell cell : danger_) {
        if (!camera.sees(cell)) continue;
        const Rect square = camera.square(cell);
        ui.icon("danger", square.centred(square.w * 0.34F, square.w * 0.34F), Color{}.faded(0.85F));
      }
    }
    for (const Announcement& cast : session_.outlook().announced) {
      std::vector<Cell> cells = cast.cells;
      std::sort(cells.begin(), cells.end());
      draw_hatched_area(ui, camera, cells, color_of(ui, cast));
    }
  }

  void draw_over_units(Ui& ui) override {
    const Camera& camera = session_.camera();
    const Query battle = foreseen();
    std::map<UnitId, int> damage;
    for (const Announcement& cast : session_.outlook().announced) {
      if (!battle.state().units.has(cast.caster)) continue;
      for (const auto& [unit, amount] : cast.damage) damage[unit] += amount;
      const Point from = camera.square(battle.unit(cast.caster).cell).centre();
      const Point to = camera.to_screen(centre_of(cast.cells));
      if (cast.cells.empty() || (to - from).length() < camera.cell_size() / 2) continue;
      const Point ahead = (to - from).unit() * camera.cell_size();
      if ((to - from).length() < camera.cell_size() * 1.6F) {
        draw_arrow(ui, from + ahead * 0.36F, from + ahead * 0.72F, camera.cell_size() / 13,
                   color_of(ui, cast));
      } else {
        draw_dots(ui, from + ahead * 0.3F, to, camera.cell_size() / 2, color_of(ui, cast));
      }
    }
    for (const auto& [unit, amount] : damage) {
      if (!battle.state().units.has(unit) || !camera.sees(battle.unit(unit).cell) || amount <= 0)
        continue;
      const bool deadly = amount >= battle.stat(unit, stats::hp);
      const Rect square = camera.square(battle.unit(unit).cell);
      draw_chip(ui, square.centre() + Point{square.w * 0.12F, square.w * 0.14F},
                {{ui.sprites().named(deadly ? "icons/skull" : "icons/warning")},
                 ui.say("loss", {{"amount", amount}}),
                 ui.color("damage")});
    }
  }

 private:
  /// The battle that the announcements are about.
  Query foreseen() const {
    const auto& forecast = session_.outlook().forecast;
    return forecast ? forecast->after.query() : session_.query();
  }

  Point centre_of(const std::vector<Cell>& cells) const {
    Point sum;
    for (const Cell cell : cells)
      sum = sum + session_.camera().place(cell) * (1 / static_cast<float>(cells.size()));
    return sum;
  }

  Color color_of(const Ui& ui, const Announcement& cast) const {
    const Query battle = foreseen();
    const bool own = battle.state().units.has(cast.caster) && takes_orders(battle, cast.caster);
    return ui.color(own ? "channel" : "threat");
  }

  bool shows_danger_ = false;
  int revision_ = -1;
  std::vector<Cell> danger_;
};

}  // namespace

std::unique_ptr<Panel> make_threats(Session& session) { return std::make_unique<Threats>(session); }

}  // namespace gridstep::view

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
                      .run = [this] { toggle(); },
                      .active = [this] { return shows_danger_; },
                      .on_bar = true});
  }

  void draw_under_units(Ui& ui) override {
    const Camera& camera = session_.camera();
    if (shows_danger_ && session_.ready()) draw_danger(ui);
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
  void toggle() {
    shows_danger_ = !shows_danger_;
    if (!shows_danger_ || !session_.ready()) return;
    const Skin& skin = session_.skin();
    const Danger& zone = danger();
    if (!zone.possible.empty()) session_.toast(skin.say("danger.legend"));
    if (!zone.complete) session_.toast(skin.say("danger.partial"), "warning");
    if (zone.complete && zone.certain.empty() && zone.possible.empty())
      session_.toast(skin.say("danger.none"), "good");
  }

  const Danger& danger() {
    if (std::exchange(revision_, session_.revision()) == session_.revision()) return danger_;
    const Query battle = session_.query();
    danger_ = danger_to(session_.battle(), battle.deciding_team());
    const auto solid = [&](Cell cell) { return battle.blocks(cell, Terrain::move); };
    std::erase_if(danger_.certain, solid);
    std::erase_if(danger_.possible, solid);
    return danger_;
  }

  /// Certain reach is filled in, and what is only possible has a dotted edge.
  void draw_danger(Ui& ui) {
    const Camera& camera = session_.camera();
    const Color color = ui.color("danger");
    const Danger& zone = danger();
    draw_area(ui, camera, zone.certain, color.faded(0.15F), color.lighter(0.15F));
    for (const Cell cell : zone.certain) {
      if (!camera.sees(cell)) continue;
      const Rect square = camera.square(cell);
      ui.icon("danger", Rect::around(camera.ground(cell), square.w * 0.34F, square.w * 0.34F),
              Color{}.faded(0.85F));
    }
    for (const Cell cell : zone.possible) {
      if (!camera.sees(cell)) continue;
      const Point middle = camera.ground(cell);
      std::vector<Point> corners = camera.outline(cell);
      for (Point& corner : corners) corner = mix(corner, middle, 0.12F);
      for (std::size_t place = 0; place < corners.size(); ++place)
        draw_dots(ui, corners[place], corners[(place + 1) % corners.size()], 0,
                  color.lighter(0.3F));
    }
  }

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
  Danger danger_;
};

}  // namespace

std::unique_ptr<Panel> make_threats(Session& session) { return std::make_unique<Threats>(session); }

}  // namespace gridstep::view

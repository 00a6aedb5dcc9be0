#include "effects/shapes.hpp"

#include <fmt/format.h>

#include <limits>

#include "effects/effects.hpp"
#include "model/words.hpp"
#include "sim/board/crossing.hpp"

namespace gridstep {
namespace {

class Cover {
 public:
  Cover(Context& battle, const Query& view, const ShapeRules& outline, bool units_only, bool shown,
        std::vector<Candidate>& found)
      : battle_(battle),
        view_(view),
        scope_(battle.scope()),
        grid_(battle.rules().grid),
        outline_(outline),
        units_only_(units_only),
        shown_(shown),
        found_(found) {}

  void add(Cell cell, UnitId unit = {}) {
    if (grid_.contains(cell))
      found_.push_back({{unit, cell}, battle_.distance(own_footprint(battle_), cell)});
  }

  /// All of its cells.
  void add_unit(UnitId unit) {
    for (const Cell cell : battle_.footprint(unit)) add(cell, unit);
  }

  void self() { scope_.self ? add_unit(scope_.self) : add(scope_.origin); }

  void passengers() {
    if (!scope_.self) return;
    for (const UnitId unit : view_.passengers_of(scope_.self))
      found_.push_back({{unit, own_cell(battle_)}, static_cast<int>(found_.size())});
  }

  void inherit() {
    const std::vector<Pick>& picked = battle_.cast().picked;
    const std::int32_t first = scope_.pick >= 0 ? scope_.pick : battle_.cast().last_pick;
    for (std::size_t at = first; at < picked.size() && picked[at].cell != nowhere; ++at)
      picked[at].unit ? add_unit(picked[at].unit) : add(picked[at].cell);
  }

  void all() {
    battle_.spend_work(grid_.area() / 2);
    const bool is_nowhere = own_cell(battle_) == nowhere;
    const Footprint own = own_footprint(battle_);
    for (int index = 0; index < grid_.area(); ++index) {
      const Cell cell = grid_.cell(index);
      if (units_only_ && !battle_.unit_at(cell)) continue;
      found_.push_back({{{}, cell}, is_nowhere ? 0 : battle_.distance(own, cell)});
    }
  }

  void area() {
    const bool is_on_self = scope_.self && scope_.target == scope_.self &&
                            own_footprint(battle_).contains(scope_.focus);
    const Footprint centre =
        outline_.around == Around::self || is_on_self ? own_footprint(battle_) : scope_.focus;
    Scope asked = scope_;
    asked.tags = asked.tags.passed_on();
    const std::int32_t radius =
        battle_.modify(scope_.self, stats::radius, value_or(outline_.radius, 1), asked);
    if (centre.anchor == nowhere || radius < 0) return;
    scan(centre, radius, [&](Cell cell) {
      if (reaches(centre, cell)) found_.push_back({{{}, cell}, grid_.gap(centre, cell)});
    });
  }

  void cone() {
    const std::int32_t range = value_or(outline_.range, 1), angle = value_or(outline_.angle, 90);
    const Cell origin = scope_.origin;
    if (scope_.heading == Cell() || range < 0) return;
    scan(origin, range, [&](Cell cell) {
      if (cell != origin && grid_.in_cone(scope_.heading, grid_.heading(origin, cell), angle) &&
          reaches(origin, cell))
        add(cell);
    });
  }

  void line() {
    const std::int32_t range = value_or(outline_.range, 1);
    if (scope_.heading == Cell()) return;
    const Line shot = battle_.shot(scope_.origin, scope_.heading);
    Cell last = shot.start;
    for (int number = 1; number <= range; ++number) {
      const Cell next = shot[number];
      if (!crossing(battle_, last, next, Travel::shot)) return;
      add(last = next);
    }
  }

  /// A breadth-first flood fill, with `found_` as its queue.
  void connected() {
    const std::int32_t range = value_or(outline_.range, std::numeric_limits<std::int32_t>::max());
    if (!grid_.contains(scope_.focus)) return;
    found_.push_back({{{}, scope_.focus}, 0});
    if (!conducts(scope_.focus)) return;
    std::vector<bool> tried(grid_.area());
    battle_.spend_work(grid_.area() / 64);
    tried[grid_.index(scope_.focus)] = true;
    for (std::size_t at = 0; at < found_.size() && found_[at].rank < range; ++at)
      for (const Cell direction : grid_.directions()) {
        const Cell from = found_[at].pick.cell, next = grid_.shifted(from, direction);
        if (!crossing(battle_, from, next, Travel::flood) || tried[grid_.index(next)]) continue;
        tried[grid_.index(next)] = true;
        if (conducts(next)) found_.push_back({{{}, next}, found_[at].rank + 1});
      }
  }

 private:
  std::int32_t value_or(Expr expr, std::int32_t fallback) const {
    return expr ? battle_.value(expr) : fallback;
  }
  void scan(Footprint centre, int radius, const auto& visit) const {
    std::int64_t cells = 0;
    grid_.for_each_near(centre, radius, [&](Cell cell) {
      ++cells;
      visit(cell);
    });
    // Passing over a cell is quick.
    battle_.spend_work(cells / 2);
  }
  /// What is only shown counts as no work, since watching must not change a result.
  bool reaches(Footprint from, Cell cell) const {
    const bool wanted = !units_only_ || battle_.unit_at(cell);
    if (!wanted && !shown_) return false;
    const Rules::Uses& uses = battle_.rules().uses;
    if (wanted && outline_.sight && (uses.sight_blockers || uses.heights || grid_.hexagonal()))
      battle_.spend_work(2 * grid_.gap(from, cell));
    return !outline_.sight || battle_.sees(from, Footprint(cell));
  }
  bool conducts(Cell cell) const {
    return view_.holds(outline_.through, turned_to(battle_, cell, view_.unit_at(cell)));
  }

  Context& battle_;
  const Query& view_;
  const Scope& scope_;
  const Grid& grid_;
  const ShapeRules& outline_;
  bool units_only_;
  bool shown_;
  std::vector<Candidate>& found_;
};

}  // namespace

Words words(Shape) {
  return word_list<"single self inherit all passengers area cone line connected">;
}
Words words(Around) { return word_list<"focus self">; }

void ShapeRules::declare(Declaration& declare) {
  declare(
      "shape", shape,
      "`single` is the focus. `inherit` is the enclosing pick, or the last one made in this cast. "
      "`all` is the whole map. `passengers` are those that `self` carries. `cone` and `line` run "
      "along the heading. `connected` is the focus, "
      "and all that joins it "
      "through cells where `through` holds.");
  declare("radius", radius, "Of an area; 1 by default.");
  declare("around", around, "The centre of an area.");
  declare("range", range,
          "Of a cone or a line, where it is 1 by default; or the most steps of a connected shape.");
  declare("angle", angle, "Of a cone, in degrees; 90 by default.");
  declare("through", through,
          "Whether a connected shape spreads through the focus, with its unit as `target`.");
  declare("sight", sight, "An area or a cone reaches only cells that its centre or origin sees.");
}

std::string ShapeRules::find_error() const {
  const auto unused = [&](std::string_view attribute) {
    return fmt::format("shape '{}' has no use for '{}'", word(shape), attribute);
  };
  if (radius && shape != Shape::area) return unused("radius");
  if (range && shape < Shape::cone) return unused("range");
  if (angle && shape != Shape::cone) return unused("angle");
  if (shape == Shape::connected) return through ? "" : "a connected shape needs 'through'";
  return through ? unused("through") : "";
}

Cell own_cell(Context& battle) {
  const Scope& scope = battle.scope();
  return scope.self ? battle.unit(scope.self).cell : scope.origin;
}

Footprint own_footprint(Context& battle) {
  const Scope& scope = battle.scope();
  return scope.self ? battle.footprint(scope.self) : Footprint(scope.origin);
}

void cover(Context& battle, const Query& view, const ShapeRules& outline, bool units_only,
           bool shown, std::vector<Candidate>& found) {
  Cover cells(battle, view, outline, units_only, shown, found);
  switch (outline.shape) {
    case Shape::single: return cells.add(battle.scope().focus);
    case Shape::self: return cells.self();
    case Shape::passengers: return cells.passengers();
    case Shape::inherit: return cells.inherit();
    case Shape::all: return cells.all();
    case Shape::area: return cells.area();
    case Shape::cone: return cells.cone();
    case Shape::line: return cells.line();
    case Shape::connected: return cells.connected();
  }
}

}  // namespace gridstep

// Moving units other than by walking.
#include "effects/effects.hpp"
#include "model/words.hpp"
#include "sim/board/movement.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/board/walking.hpp"
#include "sim/machine.hpp"

namespace gridstep {
namespace {

enum class PushFrom : std::uint8_t { origin, focus };
Words words(PushFrom) { return word_list<"origin focus">; }

/// No unit can go further than this, so longer distances need no more bits.
std::int16_t cells_within_map(const Context& battle, std::int64_t distance) {
  const Grid& grid = battle.rules().grid;
  return static_cast<std::int16_t>(std::clamp<std::int64_t>(distance, 0, grid.width + grid.height));
}

bool is_one_step(const Grid& grid, Cell heading) { return grid.direction(heading) == heading; }

/// The other units on a unit's cells, were it there, in reading order. Each comes with the first
/// such cell that `counts`.
std::vector<Pick> units_in_way(const Query& battle, UnitId unit, Cell anchor, const auto& counts) {
  std::vector<Pick> found;
  for (const Cell cell : battle.footprint(unit, anchor))
    if (const UnitId other = battle.unit_at(cell);
        other && other != unit && std::ranges::count(found, other, &Pick::unit) == 0 &&
        counts(other, cell))
      found.push_back({other, cell});
  return found;
}

struct Push {
  static constexpr std::string_view name = "push";
  struct Attributes {
    Expr distance;
    Expr bump;
    PushFrom from{};
    Who who;

    void declare(Declaration& declare) {
      declare.help = "Moves a unit away a cell at a time, until something stops it.";
      declare.may = {May::harm, May::read_place, May::move_others};
      declare("distance", distance, "Cells; a negative number pulls.").otherwise("1");
      declare("bump", bump,
              "Damage, tagged `bump`, to a unit that is stopped and to the unit in its way.");
      declare("from", from,
              "What it moves away from: the origin, or the focus of the enclosing scope.");
      declare_who(declare, who);
    }
  };

  bool operator()(Context& battle) const;
};

struct Bump {
  static constexpr std::string_view name = "bump";
  static constexpr bool follows_through = true;
  UnitId unit;

  bool operator()(Context& battle) const {
    if (log_hit(battle, unit))
      battle.damage(unit, battle.value(battle.attributes<Push::Attributes>().bump), tags::bump);
    return true;
  }
  static bool is_sound(const StepSite& site) { return site.mid_command && site.is_under<Push>(); }
  void fields(auto& visit) { visit("unit", unit); }
};

/// Moves a pushed unit one cell, then lets that cell's triggers run before going on.
struct Slide {
  static constexpr std::string_view name = "slide";
  static constexpr bool follows_through = true;
  UnitId unit;
  Cell at;
  Cell direction;
  std::int16_t left = 0;

  bool operator()(Context& battle) {
    if (left-- <= 0 || !battle.alive(unit) || battle.unit(unit).cell != at) return true;
    const Cell from = std::exchange(at, battle.rules().grid.shifted(at, direction));
    const auto is_open = [&](Cell cell) {
      return can_be_pushed(battle, unit, cell - at + from, cell);
    };
    bool moves = battle.fits(unit, at);
    for (const Cell cell : battle.footprint(unit, at)) moves = moves && is_open(cell);
    if (moves) {
      battle.relocate(unit, at, Motion::forced);
      return false;
    }
    battle.emit(events::Bumped{unit, at});
    if (battle.attributes<Push::Attributes>().bump) {
      battle.insert(Bump{unit});
      // A barred step is a wall, whoever stands behind it.
      std::vector<Pick> others = units_in_way(battle, unit, at, [&](UnitId, Cell cell) {
        return is_open(cell) && !battle.is_divided(battle.footprint(unit, at));
      });
      if (others.empty()) others.emplace_back();
      for (const Pick& other : others) battle.insert(Bump{other.unit});
    }
    return true;
  }
  bool is_sound(const StepSite& site) const {
    return site.mid_command && site.is_under<Push>() && is_one_step(site.rules.grid, direction);
  }
  void fields(auto& visit) {
    visit("unit", unit), visit("at", at), visit("direction", direction), visit("left", left);
  }
};

bool Push::operator()(Context& battle) const {
  const auto& push = battle.attributes<Attributes>();
  const UnitId unit = battle.subject(push.who);
  if (!unit) return true;
  Scope asked = battle.scope();
  asked.target = unit;
  asked.tags = asked.tags.passed_on();
  const Cell from = push.from == PushFrom::origin ? asked.origin : asked.centre;
  if (from == nowhere || !battle.check_bans(unit, Action::push, asked)) return true;
  const std::int64_t distance = battle.value(push.distance);
  const Cell at = battle.unit(unit).cell;
  const Grid& grid = battle.rules().grid;
  const UnitId pusher = battle.unit_at(from);
  const auto [pushing, pushed] =
      grid.nearest(pusher ? battle.footprint(pusher) : from, battle.footprint(unit));
  const Cell direction =
      grid.direction(distance < 0 ? grid.heading(pushed, pushing) : grid.heading(pushing, pushed));
  if (direction != Cell())
    battle.insert(Slide{unit, at, direction, cells_within_map(battle, std::abs(distance))});
  return true;
}

struct Dash {
  static constexpr std::string_view name = "dash";
  struct Attributes {
    Expr distance;
    bool through = false;
    Expr speed;

    void declare(Declaration& declare) {
      declare.help =
          "`self` rushes along the heading. The children run on each cell that it comes to.";
      declare.may = {May::read_place, May::move_self};
      declare.needs_self = true;
      declare.holds_effects = true;
      declare("distance", distance, "Cells.").otherwise("1");
      declare("through", through, "It passes over units, as far as the last free cell.");
      declare_speed(declare, speed);
    }
  };

  Cell stands = nowhere;  ///< The cell that it holds.
  Cell at;                ///< The cell that it has come to, which another unit may hold.
  Cell direction;
  std::int16_t left = 0;
  std::int16_t pace = 0;
  bool under_way = false;
  UnitId met;  ///< The last large unit that it has run into, which it may be pushing along.

  bool operator()(Context& battle) {
    const UnitId self = battle.scope().self;
    if (!battle.alive(self)) return true;
    if (stands == nowhere) set_out(battle);
    if (battle.unit(self).cell != stands || direction == Cell()) return true;

    const Cell next = battle.rules().grid.shifted(at, direction);
    const UnitId other = battle.unit_in_way(self, next);
    const bool through = battle.attributes<Attributes>().through;
    if (left <= 0 || !Movement(battle, self).can_dash(at, next) || (through && !can_land(battle)))
      return true;
    const bool stopped = other && !through;
    if (!stopped && !std::exchange(under_way, true)) {
      battle.turn(self, direction);
      battle.emit(events::Striding{self, at, next, Motion::dash, pace});
      battle.wait_millis(pace);
      return false;
    }
    under_way = false;
    const Footprint before = battle.footprint(self, std::exchange(at, next));
    --left;
    const std::vector<Pick> newly = units_in_way(battle, self, next, [&](UnitId unit, Cell) {
      return unit != met && !battle.footprint(unit).overlaps(before);
    });
    if (!other) battle.relocate(self, stands = next, Motion::dash);
    for (const Pick& each : newly) {
      if (battle.footprint(each.unit).is_large()) met = each.unit;
      battle.run_children(turned_to(battle, each.cell, each.unit));
    }
    if (newly.empty()) battle.run_children(turned_to(battle, next, {}));
    return stopped;
  }

  void set_out(Context& battle) {
    const auto& dash = battle.attributes<Attributes>();
    stands = at = battle.unit(battle.scope().self).cell;
    direction = battle.rules().grid.direction(battle.scope().heading);
    left = cells_within_map(battle, battle.value(dash.distance));
    pace = pace_at(battle, dash.speed);
  }

  bool can_land(Context& battle) const {
    const Movement dasher(battle, battle.scope().self);
    Cell cell = at;
    for (int ahead = 0; ahead < left; ++ahead) {
      const Cell next = battle.rules().grid.shifted(cell, direction);
      if (!dasher.can_dash(cell, next)) return false;
      if (!battle.unit_in_way(battle.scope().self, next)) return true;
      cell = next;
    }
    return false;
  }

  bool is_sound(const StepSite& site) const {
    return stands == nowhere ||
           (site.rules.grid.contains(at) && is_one_step(site.rules.grid, direction));
  }
  void fields(auto& visit) {
    visit("stands", stands), visit("at", at), visit("direction", direction), visit("left", left);
    visit("pace", pace), visit("under_way", under_way), visit.added("met", met);
  }
};

struct Teleport {
  static constexpr std::string_view name = "teleport";
  struct Attributes {
    static void declare(Declaration& declare) {
      declare.help = "`self` goes to the focus, if it fits there.";
      declare.may = {May::read_place, May::move_self};
      declare.needs_self = true;
    }
  };

  bool operator()(Context& battle) const {
    const Scope& scope = battle.scope();
    if (scope.self && scope.focus != battle.unit(scope.self).cell)
      battle.relocate(scope.self, scope.focus, Motion::teleport);
    return true;
  }
};

struct Swap {
  static constexpr std::string_view name = "swap";
  struct Attributes {
    Who who;

    void declare(Declaration& declare) {
      declare.help = "`self` changes places with a unit, if each fits at the other's cell.";
      declare.may = {May::read_place, May::move_self, May::move_others};
      declare.needs_self = true;
      declare_who(declare, who);
    }
  };

  bool operator()(Context& battle) const {
    const UnitId self = battle.scope().self;
    const UnitId other = battle.subject(battle.attributes<Attributes>().who);
    if (!other || other == self || !battle.alive(self) || !battle.can_swap(self, other))
      return true;
    const Cell here = battle.unit(self).cell, there = battle.unit(other).cell;
    swap_units(battle.rules(), battle.edit(), self, other);
    tell_of_move(battle, self, here, Motion::teleport);
    tell_of_move(battle, other, there, Motion::teleport);
    return true;
  }
};

struct TurnToward {
  static constexpr std::string_view name = "face";
  struct Attributes {
    Who who;
    Which toward;
    void declare(Declaration& declare) {
      declare.help = "Turns a unit, if the scenario has `<facing/>`.";
      declare.may = {May::read_place};
      declare_who(declare, who);
      declare("toward", toward, "The unit or cell that it turns toward; by default, the origin.")
          .giving({Entity::Kind::unit, Entity::Kind::cell});
    }
    static std::string advise(const Rules& rules, NodeId) {
      return rules.facing || rules.map.empty()
                 ? ""
                 : "<face> does nothing unless the scenario has <facing/>";
    }
  };

  bool operator()(Context& battle) const {
    const auto& [who, toward] = battle.attributes<Attributes>();
    const UnitId unit = battle.subject(who);
    const Footprint cells =
        toward ? footprint_of(battle, battle.entity(toward)) : battle.scope().origin;
    if (unit && cells.anchor != nowhere)
      battle.turn(unit, battle.rules().grid.heading_between(battle.footprint(unit), cells));
    return true;
  }
};

}  // namespace

void add_motion_effects(Registry& registry) {
  registry.add_effects<Push, Dash, Teleport, Swap, TurnToward>();
  registry.add_steps<Slide, Bump>();
}

}  // namespace gridstep

// Things that fly, each in a lane of its own.
#include "core/limits.hpp"
#include "effects/effects.hpp"
#include "effects/spells.hpp"
#include "model/words.hpp"
#include "sim/board/crossing.hpp"

namespace gridstep {
namespace {

enum class LaunchFrom : std::uint8_t { origin, focus };
Words words(LaunchFrom) { return word_list<"origin focus">; }

enum class Directions : std::uint8_t { one, four, six, eight };
Words words(Directions) { return word_list<"1 4 6 8">; }

enum class FlyUntil : std::uint8_t { stopped, focus };
Words words(FlyUntil) { return word_list<"stopped focus">; }

struct Projectile {
  static constexpr std::string_view name = "projectile";
  struct Attributes {
    Expr range;
    Expr speed;
    LaunchFrom from{};
    Directions directions{};
    Affects affects{};
    Expr pierce;
    FlyUntil until{};
    bool arc = false;
    std::string sprite;

    void declare(Declaration& declare) {
      declare.help =
          "Flies a cell at a time while the cast waits. Its children run on each unit that it "
          "hits, or else on the cell where it ends.";
      declare.may = {May::read_place};
      declare.holds_effects = true;
      declare("range", range, "The most cells flown; by default, to the edge.");
      declare_speed(declare, speed);
      declare("from", from, "Where it starts.");
      declare("directions", directions,
              "1 follows the heading. The others leave together, clockwise from up; among hexes, "
              "all six ways.");
      declare("affects", affects, "Whom it hits. Others are flown past.");
      declare("pierce", pierce, "How many units it passes through.").otherwise("0");
      declare("until", until, "With `focus`, it flies no further than the focus.");
      declare("arc", arc, "It is lobbed over everything, to the focus.");
      declare("sprite", sprite, "Its picture.").for_asset(AssetKind::picture);
    }
    std::string settle(Rules& rules, NodeId node) const {
      rules.nodes[node].sprite = sprite;
      return directions == Directions::six && !rules.grid.hexagonal() && !rules.map.empty()
                 ? "only a map of hexes has 6 directions"
                 : "";
    }
  };

  bool operator()(Context& battle) const;
};

struct Flight {
  static constexpr std::string_view name = "flight";
  Line line;
  std::int16_t flown = 0;
  std::int16_t range = 0;
  std::int16_t pace = 0;
  std::int32_t pierce = 0;
  bool under_way = false;
  bool just_hit = false;
  UnitId met;  ///< The large unit that it last came to or set out from, which it does not hit.

  bool operator()(Context& battle) {
    const auto& projectile = battle.attributes<Projectile::Attributes>();
    line.tiling = battle.rules().grid.tiling;  // It is the map's, and so is not saved.
    const Cell next = line[flown + 1];
    const Cell last = line[flown];
    if (flown >= range ||
        !crossing(battle, last, next, projectile.arc ? Travel::lob : Travel::shot)) {
      if (!just_hit) land(battle, {});
      return true;
    }
    if (!std::exchange(under_way, true)) {
      battle.emit(events::ProjectileFlying{last, next, pace, line, flown + 1,
                                           projectile.arc ? range : 0, battle.node(),
                                           running_link(battle)});
      battle.wait_millis(pace);
      return false;
    }
    under_way = false;
    ++flown;
    const UnitId unit = projectile.arc && flown < range ? UnitId() : battle.unit_at(next);
    if (unit && unit == met) return false;
    if (unit && battle.footprint(unit).is_large()) met = unit;
    just_hit = unit && battle.affects(projectile.affects, battle.scope().party(), unit);
    if (just_hit) land(battle, unit);
    return just_hit && pierce-- <= 0;
  }

  void land(Context& battle, UnitId target) const {
    Scope scope = turned_to(battle, line[flown], target);
    scope.origin = line.start;
    scope.heading = line.heading;
    scope.fixed_heading = true;
    battle.run_children(scope);
  }

  bool is_sound(const StepSite& site) const {
    return site.is_under<Projectile>() && site.rules.grid.contains(line.start) &&
           line.heading != nowhere && range <= 2 * limits::map_side && flown >= 0 &&
           flown <= range && pierce >= 0;
  }
  void fields(auto& visit) {
    visit("start", line.start), visit("heading", line.heading), visit("higher", line.higher);
    visit("flown", flown), visit("range", range), visit("pace", pace), visit("pierce", pierce);
    visit("under_way", under_way), visit("just_hit", just_hit), visit.added("met", met);
  }
};

bool Projectile::operator()(Context& battle) const {
  const auto& projectile = battle.attributes<Attributes>();
  const Scope& scope = battle.scope();
  const Grid& grid = battle.rules().grid;
  const Cell start = projectile.from == LaunchFrom::origin ? scope.origin : scope.focus;
  if (!grid.contains(start)) return true;
  const int longest = grid.hexagonal() ? 2 * limits::map_side : limits::map_side;
  int range = projectile.range ? std::clamp(battle.value(projectile.range), 0, longest) : longest;
  Cell heading = scope.heading;
  if (projectile.arc || projectile.until == FlyUntil::focus) {
    if (scope.focus == nowhere) return true;
    if (scope.focus != start) heading = grid.heading(start, scope.focus);
    range = std::min(range, grid.line(start, grid.heading(start, scope.focus)).length());
  }

  Flight flight;
  // It does not hit the unit that it sets out from.
  if (const UnitId there = battle.unit_at(start);
      there && !projectile.arc && battle.footprint(there).is_large())
    flight.met = there;
  flight.pace = pace_at(battle, projectile.speed);
  flight.pierce = std::max(battle.value(projectile.pierce), 0);
  const auto launch = [&](Cell toward) {
    flight.line = battle.shot(start, toward);
    flight.range = static_cast<std::int16_t>(toward == Cell() ? 0 : range);
    battle.fork(Step::of(flight, scope, battle.node()), Lane::Link::projectile);
  };
  if (projectile.directions == Directions::one)
    launch(heading);
  else
    std::ranges::for_each(
        Grid{.diagonals = projectile.directions == Directions::eight, .tiling = grid.tiling}
            .directions(),
        launch);
  return true;
}

}  // namespace

void add_projectile_effects(Registry& registry) {
  registry.add_effects<Projectile>();
  registry.add_steps<Flight>();
}

}  // namespace gridstep

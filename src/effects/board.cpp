// New units, new ground and its owners.
#include <algorithm>

#include "core/limits.hpp"
#include "effects/effects.hpp"
#include "sim/board/cells.hpp"
#include "sim/items.hpp"
#include "sim/machine.hpp"
#include "sim/muster.hpp"
#include "sim/triggers.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

struct Spawn {
  static constexpr std::string_view name = "spawn";
  struct Attributes {
    UnitTypeId type;
    TeamId team;
    UnitNameId id;
    PlayerId ai;
    Expr computed_type;
    Expr computed_team;

    void declare(Declaration& declare) {
      declare.help = "Puts a new unit on the focus, if it fits there. It can act at once.";
      declare.may = {May::read_place, May::change_units};
      declare("type", type, "Its unit type, or an `{EXPR}` that names one.")
          .required()
          .brought_about()
          .or_computed(computed_type);
      declare("team", team, "Its team, or an `{EXPR}` that names one; by default, `us`.")
          .brought_about()
          .or_computed(computed_team);
      declare("id", id, "A name for the latest unit that this brought.").naming().brought_about();
      declare("ai", ai, "Its computer player, in place of its type's.");
    }
    std::string settle(Rules& rules, NodeId node) const {
      if (id && id.index < std::ssize(rules.placements))
        return "a <unit> is already called '" + rules.name(id) + "'";
      if (!team && !computed_team && !rules.nodes[node].has_self)
        return "<spawn> needs a 'team' here, where there is no self to take it from";
      return {};
    }
  };

  bool operator()(Context& battle) const {
    const auto& spawn = battle.attributes<Attributes>();
    const Scope& scope = battle.scope();
    const UnitTypeId type = battle.id_named(spawn.type, spawn.computed_type);
    if (!type || !battle.fits(type, scope.focus)) return true;
    const TeamId team =
        battle.id_named(spawn.team ? spawn.team : battle.us(scope), spawn.computed_team);
    if (!team && spawn.computed_team) return true;
    if (!team) battle.fault(battle.where(), "<spawn> has no 'team', and no self to take it from");
    if (std::ssize(battle.state().units) >= limits::units)
      battle.fault(battle.where(), "over the limit of 4,096 units");

    const UnitType& kind = battle.rules().unit_types[type];
    if (std::ssize(battle.state().items) + std::ssize(kind.items) + count_cards(kind.cards) >
        limits::items)
      battle.fault(battle.where(), "over the limit of 30,000 items");
    Placement placement;
    placement.type = type;
    placement.team = team;
    placement.at = scope.focus;
    placement.ai = spawn.ai;
    const UnitId unit = add_unit(battle.rules(), battle.edit(), placement);
    if (spawn.id) battle.edit().spawned[spawn.id.index - battle.rules().placements.size()] = unit;
    battle.emit(events::Spawned{unit, scope.focus});
    face_first_way(battle, unit);
    announce(battle, about(battle, Happening::spawned, unit, scope.tags.passed_on()));
    return true;
  }
};

struct ChangeTerrain {
  static constexpr std::string_view name = "change-terrain";
  struct Attributes {
    TerrainId to;

    void declare(Declaration& declare) {
      declare.help =
          "Changes the focus cell, but never to a terrain that blocks `move` under a unit.";
      declare.may = {May::read_place, May::change_ground};
      declare("to", to, "The new terrain.").required().brought_about();
    }
  };

  bool operator()(Context& battle) const {
    const Rules& rules = battle.rules();
    const TerrainId to = battle.attributes<Attributes>().to;
    const Cell cell = battle.scope().focus;
    if (!rules.grid.contains(cell)) return true;
    Tile& tile = battle.edit().tiles[rules.grid.index(cell)];
    if (tile.terrain == to || (tile.unit && (rules.terrains[to].blocks & Terrain::move) != 0))
      return true;
    battle.emit(events::TerrainChanged{cell, tile.terrain, to});
    tile.terrain = to;
    forget_cell_stats(battle.edit(), cell);
    if (tile.unit) keep_under_modified_caps(battle, tile.unit);
    return true;
  }
};

struct ChangeEdge {
  static constexpr std::string_view name = "change-edge";
  struct Attributes {
    Which from;
    Which toward;
    TerrainId to;
    void declare(Declaration& declare) {
      declare.help =
          "Sets or removes the edge on the side that two cells share, but never so as to cut a "
          "large unit in two.";
      declare.may = {May::read_place, May::change_ground};
      constexpr Flags<Entity::Kind> places{Entity::Kind::unit, Entity::Kind::cell};
      declare("from", from, "The one cell or unit; by default, the origin.").giving(places);
      declare("toward", toward, "The other; by default, the focus.").giving(places);
      declare("to", to, "The edge's new terrain. Without it, the edge is removed.").brought_about();
    }
    static std::string settle(Rules& rules, NodeId) {
      rules.uses.edges = true;
      return {};
    }
  };

  bool operator()(Context& battle) const {
    const auto& [from, toward, to] = battle.attributes<Attributes>();
    const Grid& grid = battle.rules().grid;
    const auto end_of = [&](Which given, Cell otherwise) {
      return given ? footprint_of(battle, battle.entity(given)) : otherwise;
    };
    const Footprint first = end_of(from, battle.scope().origin);
    const auto [a, b] = grid.nearest(first, end_of(toward, battle.scope().focus));
    const int index = grid.border_index(a, b);
    if (index < 0 || battle.edge(a, b) == to) return true;
    const TerrainId before = std::exchange(battle.edit().edges[index], to);
    const UnitId unit = battle.unit_at(a);
    if (unit && battle.is_divided(battle.footprint(unit)))
      battle.edit().edges[index] = before;
    else
      battle.emit(events::EdgeChanged{grid.border(index), before, to});
    return true;
  }
};

struct Own {
  static constexpr std::string_view name = "own";
  struct Attributes {
    Which by;
    void declare(Declaration& declare) {
      declare.help = "Sets the `owner` of the focus cell.";
      declare.may = {May::read_place, May::change_ground};
      declare("by", by, "The team, such as `us`. Without one, the cell has no owner.")
          .giving({Entity::Kind::team});
    }
  };

  bool operator()(Context& battle) const {
    const Cell cell = battle.scope().focus;
    if (!battle.rules().grid.contains(cell)) return true;
    const TeamId from = battle.owner(cell),
                 to = battle.entity(battle.attributes<Attributes>().by).team();
    if (from == to) return true;
    battle.spend_work(std::ssize(battle.state().owners) / 4);
    set_owner(battle.edit(), cell, to);
    battle.emit(events::OwnerChanged{cell, from, to});
    if (const UnitId unit = battle.unit_at(cell)) keep_under_modified_caps(battle, unit);
    return true;
  }
};

struct ChangeHeight {
  static constexpr std::string_view name = "change-height";
  struct Attributes {
    Expr to;
    void declare(Declaration& declare) {
      declare.help = "Sets the height of the focus cell.";
      declare.may = {May::read_place, May::change_ground};
      declare("to", to, "The new height, which is kept between 0 and 35.").required();
    }
    static std::string settle(Rules& rules, NodeId) {
      rules.uses.heights = true;
      return {};
    }
  };

  bool operator()(Context& battle) const {
    const Rules& rules = battle.rules();
    const Cell cell = battle.scope().focus;
    if (!rules.grid.contains(cell)) return true;
    const std::int32_t from = battle.height(cell);
    const std::int32_t to =
        std::clamp(battle.value(battle.attributes<Attributes>().to), 0, limits::height);
    if (to == from) return true;
    std::vector<HeightChange>& changes = battle.edit().heights;
    battle.spend_work(std::ssize(changes));
    std::erase_if(changes, [&](const HeightChange& change) { return change.cell == cell; });
    if (to != battle.height(cell))
      changes.insert(std::ranges::upper_bound(changes, cell, {}, &HeightChange::cell), {cell, to});
    battle.emit(events::HeightChanged{cell, from, to});
    return true;
  }
};

}  // namespace

void add_board_effects(Registry& registry) {
  registry.add_effects<Spawn, ChangeTerrain, ChangeHeight, ChangeEdge, Own>();
}

}  // namespace gridstep

// New units and new ground.
#include <algorithm>

#include "core/limits.hpp"
#include "effects/effects.hpp"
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

    void declare(Declaration& declare) {
      declare.help = "Puts a new unit on the focus, if that is free. It can act at once.";
      declare.may = {May::read_place, May::change_units};
      declare("type", type, "Its unit type.").required().brought_about();
      declare("team", team, "Its team; by default, that of `self`.").brought_about();
      declare("id", id, "A name for the latest unit that this brought.").naming().brought_about();
      declare("ai", ai, "Its computer player, in place of its type's.");
    }
    std::string settle(Rules& rules, NodeId node) const {
      if (id && id.index < std::ssize(rules.placements))
        return "a <unit> is already called '" + rules.name(id) + "'";
      if (!team && !rules.nodes[node].has_self)
        return "<spawn> needs a 'team' here, where there is no self to take it from";
      return {};
    }
  };

  bool operator()(Context& battle) const {
    const auto& spawn = battle.attributes<Attributes>();
    const Scope& scope = battle.scope();
    if (!battle.fits(spawn.type, scope.focus)) return true;
    if (!spawn.team && !scope.self)
      battle.fault(battle.where(), "<spawn> has no 'team', and no self to take it from");
    if (std::ssize(battle.state().units) >= limits::units)
      battle.fault(battle.where(), "over the limit of 4,096 units");

    if (std::ssize(battle.state().items) + std::ssize(battle.rules().unit_types[spawn.type].items) >
        limits::items)
      battle.fault(battle.where(), "over the limit of 30,000 items");
    Placement placement;
    placement.type = spawn.type;
    placement.team = spawn.team ? spawn.team : battle.unit(scope.self).team;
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
    if (tile.unit) keep_under_modified_caps(battle, tile.unit);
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
  registry.add_effects<Spawn, ChangeTerrain, ChangeHeight>();
}

}  // namespace gridstep

#include "io/scenario/modes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace gridstep {
namespace {

void read_deployment(Loading& loading, Piece piece) {
  Rules& rules = loading.rules;
  Deployment& deployment = rules.deployment.emplace(loading.read<Deployment>(piece));
  deployment.where = piece.where();
  std::set<Cell> seen;
  for (const Piece child : loading.children(piece)) {
    const Cell cell = loading.read<CellSetting>(child).at;
    if (!child->children.empty() || child->attribute("owner") != nullptr)
      loading.error(child.where(),
                    "a <cell> in a <deploy> takes only 'at'; give its owner and stats in a <cell> "
                    "outside it");
    if (cell == nowhere) continue;
    const auto refuse = [&](std::string_view why) {
      loading.error(child.where(), fmt::format("the cell {} {}", to_string(cell), why));
    };
    if (!seen.insert(cell).second) refuse("is listed twice");
    deployment.cells.push_back(cell);
    if (rules.map.empty() || loading.is_draft) continue;
    if (!rules.grid.contains(cell))
      refuse("is off the map");
    else if (const TerrainId ground = rules.map[rules.grid.index(cell)];
             ground && (rules.terrains[ground].blocks & Terrain::move) != 0)
      refuse(fmt::format("is inside '{}', where no unit can be", rules.name(ground)));
  }
  if (piece->children.empty()) return loading.error(piece.where(), "<deploy> needs a <cell>");
  const auto cells = static_cast<std::int32_t>(deployment.cells.size());
  deployment.most = deployment.most == 0 ? cells : std::min(deployment.most, cells);
  std::set<UnitNameId> needed;
  for (const UnitNameId name : deployment.required) {
    const UnitId unit(name.index);
    if (!rules.placements.has(unit))
      loading.error(
          piece.where("required"),
          fmt::format("'{}' is spawned later, and so cannot be required", rules.name(name)));
    else if (rules.placements[unit].at == nowhere)
      needed.insert(name);
  }
  if (std::ssize(needed) > deployment.most)
    loading.error(piece.where("required"),
                  fmt::format("{} units are required, but only {} may be deployed", needed.size(),
                              deployment.most));
}

void check_reserve(Loading& loading) {
  const Rules& rules = loading.rules;
  for (const Piece unit : loading.unplaced) {
    const auto team = rules.find<TeamId>(unit->get("team"));
    const bool is_first = !team || team == rules.first_team;
    if (is_first && (rules.deployment || loading.book_alone)) continue;
    loading.error(unit.where(), rules.deployment
                                    ? "<unit> needs 'at', since only the first team is deployed"
                                    : "<unit> needs 'at'");
  }
}

}  // namespace

void read_modes(Loading& loading, const std::vector<Piece>& pieces) {
  Rules& rules = loading.rules;
  for (const Piece piece : pieces) {
    // Two rule books may both need it.
    if (piece->name != "facing") continue;
    loading.read_leaf<FacingTag>(piece);
    rules.facing = true;
  }
  if (const std::optional<Piece> turns = loading.sole(pieces, "turns")) {
    TurnRules& given = rules.turns.emplace(loading.read_leaf<TurnRules>(*turns));
    given.where = turns->where();
    if (given.next && (given.order || given.rate))
      loading.error(given.where,
                    "'next' takes the place of 'order' and 'rate'; give one or the other");
  }
  if (const std::optional<Piece> fog = loading.sole(pieces, "fog"))
    rules.fog.emplace(loading.read_leaf<Fog>(*fog)).where = fog->where();
  if (const std::optional<Piece> deployment = loading.sole(pieces, "deploy"))
    read_deployment(loading, *deployment);
  if (!loading.is_draft) check_reserve(loading);
  for (const Placement& unit : rules.placements)
    if (unit.facing != nowhere && !rules.facing && !loading.book_alone)
      loading.warn(unit.where, "'facing' does nothing unless the scenario has <facing/>");
}

}  // namespace gridstep

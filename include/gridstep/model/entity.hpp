#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include "gridstep/core/grid.hpp"
#include "gridstep/core/ids.hpp"

namespace gridstep {

/// A unit, a team, a cell or an item: whatever can have stats or hold items. It is false when it is
/// missing. Its `code` is how an expression holds it.
struct Entity {
  enum class Kind : std::uint8_t { unit, team, cell, item };
  std::int32_t code = 0;

  constexpr Entity() = default;
  constexpr Entity(UnitId id) : Entity(Kind::unit, id.index) {}
  constexpr Entity(TeamId id) : Entity(Kind::team, id.index) {}
  constexpr Entity(ItemId id) : Entity(Kind::item, id.index) {}
  /// The cell must be on the map, or `nowhere`.
  constexpr Entity(Cell at) : Entity(Kind::cell, at == nowhere ? -1 : at.y * row + at.x) {}
  static constexpr Entity coded(std::int32_t value) {
    Entity entity;
    entity.code = value;
    return entity;
  }

  constexpr explicit operator bool() const { return code != 0; }
  constexpr Kind kind() const { return static_cast<Kind>(code >> span_bits); }
  // Each gives nothing for one of another kind.
  constexpr UnitId unit() const { return UnitId(number(Kind::unit)); }
  constexpr TeamId team() const { return TeamId(number(Kind::team)); }
  constexpr ItemId item() const { return ItemId(number(Kind::item)); }
  constexpr Cell cell() const {
    const int place = number(Kind::cell);
    return place < 0 ? nowhere : Cell(place & (row - 1), place >> row_bits);
  }
  friend constexpr auto operator<=>(Entity, Entity) = default;

  void fields(auto& visit) {
    UnitId as_unit = unit();
    TeamId as_team = team();
    Cell as_cell = cell();
    ItemId as_item = item();
    visit("unit", as_unit), visit("team", as_team), visit("cell", as_cell), visit("item", as_item);
    const bool in_bounds = as_cell.x >= 0 && as_cell.x < row && as_cell.y >= 0 && as_cell.y < row;
    const Entity found = std::max(
        {Entity(as_unit), Entity(as_team), Entity(in_bounds ? as_cell : nowhere), Entity(as_item)});
    if (found != *this) *this = found;
  }

 private:
  static constexpr int row_bits = 10, span_bits = 24;
  static constexpr std::int32_t row = 1 << row_bits, span = 1 << span_bits;

  constexpr Entity(Kind of, int place)
      : code(place < 0 ? 0 : static_cast<int>(of) * span + place + 1) {}
  constexpr int number(Kind wanted) const {
    return kind() == wanted ? (code & (span - 1)) - 1 : -1;
  }
};

}  // namespace gridstep

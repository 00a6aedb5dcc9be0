#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "gridstep/sim/query.hpp"
#include "sim/board/crossing.hpp"

namespace gridstep {

/// A cell of the map with its index, which a search then need not work out again.
struct Spot {
  Cell cell;
  std::int32_t index;
};

/// What one step comes to. It is false if the step is barred.
struct Passage {
  std::int32_t price = 0;
  bool stops = false;  ///< It takes all the moves that are left, so no path goes on from it.
  bool rests = true;   ///< A walk may end there, if the cell is free.
  explicit operator bool() const { return price > 0; }
};

/// How one unit moves, for as long as the battle does not change. Every walk, highlight, slot and
/// search goes by `step`.
///
/// A step is judged by the map (`crossing`), then by the unit's step rules in order, and last by
/// who stands in the way. What depends only on the unit's type and the terrain is read from a table
/// that was made on loading. The remaining rules are run for each step, but only once for all the
/// steps that they cannot tell apart. Each cell of a large unit is judged so, and the worst counts.
class Movement {
 public:
  /// A plan for later turns leaves the other units out, since they will have moved.
  /// In fog, a walk is given as if only the units that its side now sees were there.
  enum class Units : std::uint8_t { block, ignored, block_if_seen };
  static constexpr std::int32_t anywhere = std::numeric_limits<std::int32_t>::max();

  /// If no step will be asked about that ends further than `within` from the unit, saying so lets
  /// it leave out the rules that only matter near others.
  Movement(const Query& battle, UnitId unit, Units others = Units::block,
           std::int32_t within = anywhere)
      : battle_(battle),
        tiles_(battle.state().tiles.data()),
        unit_(unit),
        side_(battle.side_of(unit)),
        flies_(battle.flies(unit)),
        others_(others),
        size_(battle.type_of(unit).size),
        prices_(battle.rules().step_costs[flies_ ? 1 : 0].data()) {
    if (!battle.rules().step_rules.empty()) gather_rules(within);
    if (is_irregular()) ruled_ = everywhere;
  }

  /// That unit is taken to have left its cells.
  void leave_out(UnitId absent) { absent_ = absent; }

  /// A step of its anchor onto or over a neighbouring cell.
  Passage step(Spot from, Spot to) const {
    if (!ruled_.contains(to.cell)) return {price(from, to)};
    return size_ == Extent() ? cell_step(from.cell, to.cell, tiles_[to.index])
                             : large_step(from, to);
  }
  /// The same, where `to` may be off the map.
  Passage step(Cell from, Cell to) const {
    const Grid& grid = battle_.rules().grid;
    if (!grid.contains(to)) return {};
    return step({from, grid.index(from)}, {to, grid.index(to)});
  }
  /// Unless this is so, no step stops or denies rest, and `price` is all of `step`.
  bool is_ruled() const { return ruled_.first.x <= ruled_.last.x; }
  std::int32_t price(Spot from, Spot to) const {
    const Tile tile = tiles_[to.index];
    return tile.unit && is_in_the_way(tile.unit) ? 0 : price_if_empty(from, to);
  }
  std::int32_t price_if_empty(Spot from, Spot to) const {
    return cuts_corner(battle_, from.cell, to.cell, travel()) ? 0
                                                              : price_of(tiles_[to.index].terrain);
  }
  std::int32_t price_of(TerrainId terrain) const { return prices_[terrain.index]; }
  bool is_in_the_way(UnitId other) const {
    if (others_ == Units::ignored || other == unit_ || other == absent_) return false;
    return (!side_ || battle_.side_of(other) != side_) && (others_ == Units::block || sees(other));
  }
  /// Whether it would rather not step there.
  bool avoids(Cell anchor) const {
    return battle_.rules().uses.avoided_ground && battle_.is_avoided({anchor, size_});
  }

  /// Whether a dash can take that step. It minds neither corners nor units.
  bool can_dash(Cell from, Cell to) const;
  /// Whether the unit walks on the cell's terrain, as far as that alone tells.
  bool can_tread(Cell cell) const {
    return battle_.rules().grid.contains(cell) && prices_[battle_.tile(cell).terrain.index] != 0;
  }

  /// The same unit as if there were no step rules.
  Movement without_rules() const;
  /// The last rule that makes a step worse than it would be without rules, or null.
  const StepRule* rule_against(Cell from, Cell to, bool ends_there) const;

 private:
  /// The cells from one corner to another; at first, none.
  struct Box {
    Cell first{INT16_MAX, INT16_MAX};
    Cell last{INT16_MIN, INT16_MIN};

    bool contains(Cell cell) const {
      return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
    void take_in(Cell centre, int radius);
  };
  static const Box everywhere;
  /// What the pending rules made of all the steps that have one key.
  struct Answer {
    std::int32_t key = -1;
    StepTerms terms;
  };
  /// A rule that no table has answered, with what lends it.
  struct Pending {
    static constexpr std::size_t most_near = 6;
    const StepRule* rule;
    UnitId source;
    ItemId item;
    /// If it holds only within `radius` of some units, and they are few, where those stand.
    std::int32_t radius = -1;
    std::size_t near_count = 0;
    std::array<Cell, most_near> near;

    bool may_hold_at(const Grid& grid, Cell cell) const;
  };

  Travel travel() const { return flies_ ? Travel::flight : Travel::walk; }
  /// A step's price is not that of one cell's terrain, even with no step rules.
  bool is_irregular() const { return size_ != Extent() || !battle_.state().edges.empty(); }
  bool sees(UnitId other) const;
  void gather_rules(std::int32_t within);
  void add_pending(const StepRule& rule, UnitId source, ItemId item, std::int32_t within);
  Passage large_step(Spot from, Spot to) const;
  /// The step of one of its cells.
  Passage cell_step(Cell from, Cell to, Tile tile) const;
  /// The same for all steps that the pending rules cannot tell apart; or -1.
  std::int32_t key_of(Cell from, Cell to, TerrainId terrain) const;
  StepTerms terms_of(Cell from, Cell to, TerrainId terrain, Crossing way) const;
  const StepRule* rule_against_cell(Cell from, Cell to, bool ends_there) const;

  const Query& battle_;
  const Tile* tiles_;
  UnitId unit_;
  UnitId absent_;
  TagId side_;
  bool flies_;
  Units others_;
  StepRule::Varies varies_{};  ///< The most of any pending rule.
  Box ruled_;                  ///< Outside it, `price` is all of `step`.
  Extent size_;
  const std::int32_t* prices_;  ///< For each terrain; 0 where it is barred.
  const StepTable* table_ = nullptr;
  std::vector<Pending> pending_;
  mutable std::vector<Answer> answers_;  ///< A small hash table; empty if none would serve twice.
};

/// Whether the map and the `for="push"` rules let one cell of a unit be pushed on to the next,
/// whoever stands there.
bool can_be_pushed(const Query& battle, UnitId unit, Cell from, Cell to);

}  // namespace gridstep

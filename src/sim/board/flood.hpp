#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Where one unit may step, and what each step costs it.
class Walker {
 public:
  Walker(const Query& battle, UnitId unit)
      : battle_(battle),
        unit_(unit),
        costs_(battle.rules().step_costs[battle.flies(unit) ? 1 : 0].data()) {}

  bool can_tread(Cell cell) const {
    return battle_.rules().grid.contains(cell) && costs_[battle_.tile(cell).terrain.index] != 0;
  }
  /// The cost of stepping onto or over a cell of the map, or 0 if the way is closed.
  std::int32_t cost(const Tile& tile) const {
    if (tile.unit && tile.unit != unit_ && !battle_.allies(unit_, tile.unit)) return 0;
    return costs_[tile.terrain.index];
  }
  /// The same for a step from a neighbouring cell, which may not cut a corner.
  std::int32_t cost(Cell from, Cell to) const {
    return battle_.rules().grid.contains(to) && !cuts_corner(battle_, from, to)
               ? cost(battle_.tile(to))
               : 0;
  }
  static bool cuts_corner(const Query& battle, Cell from, Cell to) {
    return from.x != to.x && from.y != to.y &&
           (battle.blocks({from.x, to.y}, Terrain::move) ||
            battle.blocks({to.x, from.y}, Terrain::move));
  }

 private:
  const Query& battle_;
  UnitId unit_;
  const std::int32_t* costs_;
};

/// Dijkstra's search, for costs that belong to cells and not to the steps between them. A cell's
/// first total is then its last, and steps of the usual cost need only a plain queue. Keep one and
/// use it again: a search costs only what it reaches.
class Flood {
 public:
  struct Reached {
    std::int64_t total;
    Cell cell;
    bool operator>(const Reached& other) const {
      return total != other.total ? total > other.total : cell > other.cell;
    }
  };

  void start(const Grid& grid, Cell cell, std::int64_t total) {
    if (++visit_ == 0 || std::ssize(labels_) < grid.area()) {
      labels_.assign(grid.area(), {});
      visit_ = 1;
    }
    usual_.assign(1, {total, cell});
    dear_.clear();
    next_ = 0;
    labels_[grid.index(cell)] = {total, visit_};
  }

  /// Takes the cheapest cell that has not been spread from, if there is one.
  bool pop(Reached& cheapest) {
    if (next_ < usual_.size() && (dear_.empty() || usual_[next_].total <= dear_.front().total)) {
      cheapest = usual_[next_++];
      return true;
    }
    if (dear_.empty()) return false;
    std::ranges::pop_heap(dear_, std::greater<>());
    cheapest = dear_.back();
    dear_.pop_back();
    return true;
  }

  /// `usual` says that the step cost the least that any step can.
  void push(int index, Reached reached, bool usual) {
    labels_[index] = {reached.total, visit_};
    if (usual) return usual_.push_back(reached);
    dear_.push_back(reached);
    std::ranges::push_heap(dear_, std::greater<>());
  }

  bool has(int index) const { return labels_[index].visit == visit_; }
  std::int64_t total(int index) const { return labels_[index].total; }

 private:
  struct Label {
    std::int64_t total = 0;
    std::uint32_t visit = 0;
  };

  std::vector<Label> labels_;
  std::vector<Reached> usual_;
  std::vector<Reached> dear_;
  std::size_t next_ = 0;
  std::uint32_t visit_ = 0;
};

}  // namespace gridstep

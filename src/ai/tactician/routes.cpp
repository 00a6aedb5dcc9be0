#include "ai/tactician/routes.hpp"

#include <algorithm>
#include <functional>

#include "sim/board/flood.hpp"

namespace gridstep::ai {

int detour_for(Value gain) {
  return gain >= 0 ? 0 : 4 + static_cast<int>(std::min(-gain, life) * 32 / life);
}

int free_moves(const Query& battle, UnitId unit) {
  const int moves = battle.moves_left(unit);
  return moves > 0 && battle.check_walker(unit) ? moves : 0;
}

void Routes::explore(Evaluator& evaluator, UnitId unit, int moves) {
  const Query battle = evaluator.query();
  unit_ = unit;
  grid_ = battle.rules().grid;
  labels_.resize(grid_.area());
  met_harm_ = false;
  stops_.clear();
  const Cell home = battle.unit(unit).cell;
  ways_.assign(1, Stop{{home, 0}});
  open_.assign(1, {0, 0});
  labels_[grid_.index(home)] = {++visit_, -1, 0, 0, 0};

  const bool exact = moves > 0 && evaluator.analysis().stepping_is_placed(battle, unit);
  const std::size_t most = 256 + 1'000'000 / battle.state().units.size();
  while (!open_.empty() && stops_.size() < most) {
    std::ranges::pop_heap(open_, std::greater<>());
    const int way = open_.back().second;
    open_.pop_back();
    const Stop& here = ways_[way];
    Label& label = labels_[grid_.index(here.cell)];
    if (label.stop < 0) {
      label.stop = static_cast<int>(stops_.size());
      stops_.push_back(here);
    } else if (here.detour < stops_[label.stop].detour) {
      stops_[label.stop] = here;
    } else {
      continue;
    }
    if (here.cost < moves) spread(evaluator, way, moves, exact);
  }
}

void Routes::spread(Evaluator& evaluator, int from, int moves, bool exact) {
  const Query battle = evaluator.query();
  const Walker walker(battle, unit_);
  const Stop here = ways_[from];
  for (const Cell direction : grid_.directions()) {
    const Cell cell = here.cell + direction;
    const int cost = walker.cost(here.cell, cell);
    if (cost == 0 || cost > moves - here.cost) continue;
    Label& label = labels_[grid_.index(cell)];
    const bool is_new = label.visit != visit_;
    // A cell that a friend holds is passed over, but is entered if the friend makes way.
    if (is_new) label = {visit_, -1, 0, 0, evaluator.stepping(unit_, cell, exact)};
    const Value gain = label.stepping;
    const Stop next{{cell, here.cost + cost},
                    here.detour + detour_for(gain),
                    here.harm - std::min<Value>(gain, 0),
                    std::max<Value>(gain, 0),
                    from};
    met_harm_ |= gain < 0;
    if (is_deadly(gain) || (!is_new && next.detour >= label.detour && next.cost >= label.cost))
      continue;
    label.detour = next.detour, label.cost = next.cost;
    open_.emplace_back(next.cost, static_cast<int>(ways_.size()));
    std::ranges::push_heap(open_, std::greater<>());
    ways_.push_back(next);
  }
}

const Routes::Stop* Routes::find(Cell cell) const {
  const Label& label = labels_[grid_.index(cell)];
  return label.visit == visit_ && label.stop >= 0 ? &stops_[label.stop] : nullptr;
}

Command Routes::move_to(const Query& battle, const Stop& stop) const {
  Command move = Command::move(unit_, stop.cell);
  if (!met_harm_) return move;
  std::vector<Cell> cells{stop.cell};
  for (int way = stop.previous; way > 0; way = ways_[way].previous)
    cells.push_back(ways_[way].cell);
  std::ranges::reverse(cells);
  const std::optional<Path> usual = battle.path(unit_, stop.cell, battle.moves_left(unit_));
  if (!usual || usual->cells != cells) move.via.assign(cells.begin(), cells.end() - 1);
  return move;
}

}  // namespace gridstep::ai

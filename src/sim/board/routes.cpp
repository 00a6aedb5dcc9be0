#include "sim/board/routes.hpp"

#include <algorithm>

#include "sim/board/reach.hpp"
#include "sim/board/walk_search.hpp"

namespace gridstep {
namespace {

/// More than the lesser of cost and detour comes to in one phase.
constexpr std::int64_t first_in_rank = 1 << 16;
/// A unit that can cross the map in one move looks at only the nearest cells; fewer in a crowd.
constexpr std::size_t fewest_stops = 256, stops_for_all_units = 1'000'000;

}  // namespace

void Routes::explore(const Query& battle, UnitId unit, int moves, const Tolls& tolls) {
  unit_ = unit;
  grid_ = battle.rules().grid;
  labels_.resize(grid_.area());
  ++visit_;
  met_harm_ = false;
  stops_.clear();
  ways_.clear();
  // The cheapest ways reach the most cells. Where one is harmful, a longer one may do too.
  search(battle, moves, tolls, first_in_rank, 1);
  if (met_harm_) search(battle, moves, tolls, 1, first_in_rank);
}

void Routes::search(const Query& battle, int moves, const Tolls& tolls, std::int64_t cost_factor,
                    std::int64_t detour_factor) {
  const Movement movement(battle, unit_);
  const std::size_t most =
      ways_.size() + fewest_stops +
      stops_for_all_units / std::max<std::size_t>(battle.state().on_board.size(), 1);
  const Cell home = battle.unit(unit_).cell;
  CellLabel& first = labels_[grid_.index(home)];
  if (first.visit != visit_) first = {.visit = visit_};
  first.search = ++search_;
  first.way = {{home, 0}};

  const auto weigh = [&](Spot from, Spot to) -> std::int64_t {
    const CellLabel& here = labels_[from.index];
    const Passage passage = movement.step(from, to);
    const std::int32_t price = moves_taken(passage, moves - here.way.cost);
    if (price == 0) return 0;
    CellLabel& there = labels_[to.index];
    // A cell that a friend holds is passed over, but is entered if the friend makes way.
    if (there.visit != visit_) there = {.visit = visit_, .step = tolls(to.cell)};
    const int detour = there.step.detour;
    met_harm_ |= detour > 0;
    if (there.step.is_barred) return 0;
    const std::int64_t weight = price * cost_factor + detour * detour_factor;
    if (there.search == search_ && there.weight <= here.weight + weight) return weight;
    there.search = search_;
    there.weight = here.weight + weight;
    there.rests = passage.rests;
    there.way = {{to.cell, here.way.cost + price}};
    there.way.detour = here.way.detour + detour;
    there.way.harm = here.way.harm - std::min<std::int64_t>(there.step.gain, 0);
    there.way.last_step = there.step.gain;
    there.way.displaced = there.step.displaces;
    there.way.previous = here.settled;
    return weight;
  };
  const Borrowed<WalkSearch> walk;
  walk->start(grid_, WalkSearch::no_limit, cost_factor);
  walk->add_source(home);
  walk->run(weigh, [&](Spot spot, std::int64_t) {
    CellLabel& label = labels_[spot.index];
    settle(label);
    if (ways_.size() >= most) return WalkSearch::Onward::finish;
    const bool goes_on = label.way.cost < moves && !label.way.displaced;
    return goes_on ? WalkSearch::Onward::spread : WalkSearch::Onward::dead_end;
  });
}

void Routes::settle(CellLabel& label) {
  label.settled = static_cast<int>(ways_.size());
  ways_.push_back(label.way);
  if (!label.rests) return;
  if (label.stop < 0) {
    label.stop = static_cast<int>(stops_.size());
    stops_.push_back(label.way);
  } else if (label.way.detour < stops_[label.stop].detour) {
    stops_[label.stop] = label.way;
  }
}

const Routes::Stop* Routes::find(Cell cell) const {
  const CellLabel& label = labels_[grid_.index(cell)];
  return label.visit == visit_ && label.stop >= 0 ? &stops_[label.stop] : nullptr;
}

Command Routes::move_to(const Query& battle, const Stop& stop) const {
  Command move = Command::move(unit_, stop.cell);
  if (!met_harm_) return move;
  std::vector<Cell> cells;
  for (const Stop* way = &stop; way->previous >= 0; way = &ways_[way->previous])
    cells.push_back(way->cell);
  std::ranges::reverse(cells);
  const std::optional<Path> usual = battle.path(unit_, stop.cell, battle.moves_left(unit_));
  if (!cells.empty() && (!usual || usual->cells != cells))
    move.via.assign(cells.begin(), cells.end() - 1);
  return move;
}

}  // namespace gridstep

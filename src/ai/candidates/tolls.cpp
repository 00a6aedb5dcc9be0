#include "ai/candidates/tolls.hpp"

#include <algorithm>

#include "play/trial/hashing.hpp"
#include "sim/board/distance_field.hpp"
#include "sim/traits.hpp"
#include "sim/triggers.hpp"

namespace gridstep::ai {
namespace {

constexpr int detour_for_displacing = 12, detour_for_avoided = 2, detour_for_enemy = 4,
              longest_detour = 200;

bool hears_steps(const std::vector<Trigger>& triggers) {
  return std::ranges::any_of(triggers, [](const Trigger& trigger) {
    return trigger.event == Happening::moved || trigger.event == Happening::leaving;
  });
}

}  // namespace

std::uint64_t ground_of(const Query& battle, Cell cell) {
  std::uint64_t key = mixed(battle.tile(cell).terrain.index, battle.owner(cell).index);
  for (const Holding& mark : marks_on(battle, cell))
    key = mixed(mixed(key, mark.state.index), battle.side_behind(mark.giver()).index);
  if (battle.rules().uses.items)
    if (const std::span<const ItemId> heap = battle.items_of(cell); !heap.empty())
      key = mixed(key, battle.item(heap.front()).type.index);
  return key;
}

bool Tolls::may_be_heard(const Query& battle, UnitId unit, Cell cell) const {
  const Rules& rules = battle.rules();
  const auto has_triggers = [&](const Holding& mark) {
    return !rules.states[mark.state].traits.triggers.empty();
  };
  return !battle.terrain(cell).traits.triggers.empty() ||
         std::ranges::any_of(marks_on(battle, cell), has_triggers) ||
         (is_heard(battle, Happening::moved) &&
          (hears_steps(rules.triggers) || hears_steps(battle.type_of(unit).traits.triggers)));
}

Toll Tolls::of(const Battle& battle, UnitId unit, Cell cell) {
  const Query query = battle.query();
  const Footprint cells = query.footprint(unit, cell);
  if (!query.rules().grid.contains_all(cells)) return {};
  Toll toll;
  if (cells.any([&](Cell each) { return may_be_heard(query, unit, each); })) {
    // What is deadly to one of a kind may not be to another.
    std::uint64_t key = mixed(query.unit(unit).type.index, query.base_stat(unit, stats::hp));
    for (const Cell each : cells)
      key = mixed(key, static_cast<std::int64_t>(ground_of(query, each)));
    const auto [known, is_new] = known_.try_emplace(key);
    if (is_new) known->second = try_step(battle, unit, cell);
    toll = known->second;
  }
  if (query.rules().uses.avoided_ground && query.is_avoided(cells))
    toll.detour = std::max(toll.detour, detour_for_avoided);
  return toll;
}

Toll Tolls::try_step(const Battle& battle, UnitId unit, Cell cell) {
  constexpr int plenty_of_moves = 1000;
  const Query after = trial_.query();
  if (!can_place(battle.query(), unit, cell)) return {};
  trial_.load(battle, TrialDice::middling());
  trial_.refresh(unit);
  trial_.edit().place(unit, cell);
  trial_.edit().set_moves_spent(unit, -plenty_of_moves);
  if (!trial_.step_back(unit)) return {};
  const auto own_worth = [&] { return appraiser_.utility().of_unit(after, unit); };
  const Value before = own_worth();
  if (!trial_.give(Command::move(unit, cell))) return {};
  Toll toll{.gain = own_worth() - before,
            .displaces = after.alive(unit) && after.unit(unit).cell != cell,
            .is_barred = !after.unit(unit).is_living()};
  // A crossing of many turns means stopping on it too, unless that would be deadly.
  Value harm = -toll.gain;
  if (after.alive(unit) && appraiser_.analysis().hears_time()) {
    const Value on_arrival = own_worth();
    trial_.pass_rounds(1);
    if (after.alive(unit))
      harm += (on_arrival - own_worth()) / std::max(after.stat(unit, stats::move), 1);
    else
      toll.detour = std::clamp(battle.query().stat(unit, stats::move), 1, longest_detour);
  }
  if (toll.displaces) toll.detour = detour_for_displacing;
  if (harm > 0)
    toll.detour += static_cast<int>(std::min<Value>(harm / step_worth + 1, longest_detour));
  return toll;
}

void Tolls::explore(const Battle& battle, UnitId unit, int moves, Routes& routes) {
  routes.explore(battle.query(), unit, moves, [&](Cell cell) { return of(battle, unit, cell); });
  appraiser_.meter().spend_ticks(std::ssize(routes.stops()));
}

std::vector<std::int32_t> Tolls::for_all_cells(const Battle& battle, UnitId unit) {
  const Query query = battle.query();
  const Grid& grid = battle.rules().grid;
  std::vector<std::int32_t> tolls(grid.area());
  const Rules::Uses& uses = battle.rules().uses;
  if (uses.events != 0 || uses.avoided_ground)
    for (int y = 0; y < grid.height; ++y)
      for (int x = 0; x < grid.width; ++x) {
        const Toll toll = of(battle, unit, {x, y});
        tolls[grid.index({x, y})] = toll.is_barred ? DistanceField::closed : toll.detour;
      }
  for (const UnitId other : battle.state().on_board)
    if (!query.allies(unit, other))
      for (const Cell cell : query.footprint(other))
        if (std::int32_t& toll = tolls[grid.index(cell)]; toll != DistanceField::closed)
          toll = query.side_of(other) ? toll + detour_for_enemy : DistanceField::closed;
  return tolls;
}

}  // namespace gridstep::ai

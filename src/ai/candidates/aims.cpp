#include "ai/candidates/aims.hpp"

#include <algorithm>
#include <unordered_map>

#include "ai/candidates/tolls.hpp"
#include "play/trial/hashing.hpp"
#include "play/trial/threats/kit.hpp"

namespace gridstep::ai {
namespace {

/// Listing stops at the cell that takes it past so many uses.
constexpr std::size_t most_listed = 1200;
constexpr int longest_line = 12;
/// The same aim is kept from so many cells; from more, if its effects ask where the caster stands.
constexpr int most_stands = 3, most_stands_if_placed = 24;
/// An aim at nothing comes after those at something from so many cells.
constexpr int stands_before_aimless = 2;

/// What an aim is likely to touch.
struct Mark {
  std::uint64_t key = 0;  ///< The same for aims that are likely to come out alike.
  int interest = 0;
};

int interest_in(const Appraiser& appraiser, const Query& battle, AbilityId ability, UnitId unit) {
  if (!unit) return 0;
  const int weight = appraiser.utility().weight_of(battle, unit);
  const bool is_hurt = battle.base_stat(unit, stats::hp) < battle.base_stat(unit, stats::max_hp);
  if (is_attack(battle.rules(), ability) == (weight > 0)) return 1;
  return 4 * std::max(std::abs(weight), 1) + (is_hurt ? 2 : 0);
}

Mark mark_of(const Appraiser& appraiser, const Query& battle, const Command& use) {
  const Grid& grid = battle.rules().grid;
  const Aim aim = battle.rules().abilities[use.ability].aim;
  const auto interest = [&](UnitId unit) {
    return unit == use.unit && aim != Aim::ally ? 0
                                                : interest_in(appraiser, battle, use.ability, unit);
  };
  if (use.target) return {mixed(1, use.target.index), 1 + 2 * interest(use.target)};
  if (aim == Aim::direction) {
    const Cell from = grid.nearest(battle.footprint(use.unit), use.cell).first;
    const Cell heading = grid.direction(grid.heading(from, use.cell));
    Cell cell = use.cell;
    for (int far = 0; far < longest_line && grid.contains(cell);
         ++far, cell = grid.shifted(cell, heading))
      if (const UnitId unit = battle.unit_at(cell))
        return {mixed(mixed(2, unit.index), far == 0 ? 0 : 1), (far == 0 ? 3 : 1) * interest(unit)};
    return {mixed(3, static_cast<std::int64_t>(ground_of(battle, use.cell)))};
  }
  const Cell centre =
      aim == Aim::cell ? use.cell : (use.unit ? battle.unit(use.unit).cell : nowhere);
  if (centre == nowhere) return {0, 1};
  Mark mark{aim == Aim::cell ? mixed(4, Entity(centre).code) : ground_of(battle, centre),
            aim == Aim::cell ? interest(battle.unit_at(centre)) : 1};
  if (is_attack(battle.rules(), use.ability) || aim == Aim::self)
    grid.for_each_within(centre, 1, [&](Cell cell) {
      const UnitId unit = battle.unit_at(cell);
      if (!unit || unit == use.unit) return;
      mark.interest += interest(unit) / 2;
      if (aim == Aim::self) mark.key = mixed(mark.key, unit.index);
    });
  return mark;
}

}  // namespace

std::vector<Option> list_options(Appraiser& appraiser, const Battle& battle, Entity caster,
                                 AbilityId ability, std::span<const Destination> stands,
                                 const std::function<Value(Cell)>& pull) {
  struct Ranked {
    Option option;
    int tier;
    Value interest;
  };
  std::vector<Ranked> ranked;
  std::unordered_map<std::uint64_t, int> times_seen;
  Trial trial(battle, appraiser.meter());
  const Query there = trial.query();
  const int most =
      may(battle.rules(), ability, May::read_place) ? most_stands_if_placed : most_stands;
  std::vector<Command> uses;
  for (std::size_t stand = 0, listed = 0; stand < stands.size() && listed < most_listed; ++stand) {
    if (const UnitId unit = caster.unit()) {
      trial.edit().place(unit, stands[stand].cell);
      trial.edit().set_moves_spent(unit,
                                   battle.state().units[unit].moves_spent + stands[stand].cost);
    }
    uses.clear();
    there.list_uses(caster, ability, uses);
    listed += uses.size();
    appraiser.meter().spend_ticks(2 + std::ssize(uses));
    for (Command& use : uses) {
      Mark mark = mark_of(appraiser, there, use);
      Command means = use;
      means.target = {}, means.cell = nowhere;
      const auto way = static_cast<std::int64_t>(hash_of(means));
      int tier = times_seen[mixed(mark.key, way)]++;
      if (tier >= most) continue;
      if (mark.interest == 0 && use.cell != nowhere &&
          times_seen[mixed(ground_of(there, use.cell), way)]++ == 0)
        mark.interest = 1;
      if (mark.interest == 0) tier += stands_before_aimless;
      const Value interest = mark.interest * victory + (use.cell != nowhere ? pull(use.cell) : 0);
      ranked.push_back({{std::move(use), stand, mark.interest > 0}, tier, interest});
    }
  }
  std::ranges::stable_sort(ranked, {},
                           [](const Ranked& each) { return std::pair(each.tier, -each.interest); });
  std::vector<Option> options;
  options.reserve(ranked.size());
  for (Ranked& each : ranked) options.push_back(std::move(each.option));
  return options;
}

}  // namespace gridstep::ai

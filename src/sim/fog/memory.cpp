#include "sim/fog/memory.hpp"

#include <algorithm>

#include "sim/fog/knowledge.hpp"
#include "sim/fog/sight.hpp"
#include "sim/machine.hpp"

namespace gridstep {
namespace {

bool has_joined(const Battle& known, UnitId unit) {
  const Placement& placement = known.rules().placements[unit];
  return placement.at != nowhere && known.query().holds(placement.condition);
}

}  // namespace

Memory::Memory(const Battle& known) : known_(known) {
  const Rules& rules = known.rules();
  const State& now = known.state();
  if (!now.known_to || !rules.fog) return;
  const Battle opening(known.shared_rules());
  State& state = remembered_.emplace(now);
  state.is_memory = true;
  for (const UnitId id : now.units.ids()) {
    Unit& unit = state.units[id];
    if (unit.away != Away::unseen) continue;
    const Sighting* const seen = find_sighting(now, id, now.known_to);
    if (seen != nullptr && seen->type) {
      unit.type = seen->type;
      unit.team = seen->team;
      state.stats.copy_row(id.index, now.sighted_stats, seen - now.sightings.data(),
                           rules.stats.size());
    } else if (rules.placements.has(id) && (seen != nullptr || has_joined(known, id))) {
      unit.type = rules.placements[id].type;
      // One of the side's own is unseen only once it has changed sides.
      const TeamId team = rules.placements[id].team;
      if (rules.teams[team].side != now.known_to) unit.team = team;
      state.stats.copy_row(id.index, opening.state().stats, id.index, rules.stats.size());
      hide_secret_stats(rules, state.stats, id.index);
    } else {
      continue;
    }
    if (seen != nullptr) unit.cell = seen->cell;
    unit.alive = seen != nullptr && !seen->is_seen_off();
    unit.away = seen == nullptr ? Away::unplaced : seen->withdrew ? Away::withdrawn : Away::no;
    if (unit.is_dead()) state.stats.set(id.index * rules.stats.size() + stats::hp.index, 0);
    if (unit.alive || seen == nullptr)
      state.on_board.insert(std::ranges::upper_bound(state.on_board, id), id);
  }
}

bool is_out_of_sight(const Query& memory, Entity holder) {
  if (holder.cell() != nowhere)
    return !Sight(memory).watches(memory.state().known_to, holder.cell());
  const UnitId unit = holder.unit();
  // A unit that is only remembered holds no cell.
  return unit && (memory.unit(unit).away == Away::unplaced ||
                  (memory.alive(unit) && memory.unit_at(memory.unit(unit).cell) != unit));
}

std::optional<bool> Memory::holds(const Expression& condition) const {
  const auto read = [&](const State& state) -> std::optional<bool> {
    try {
      return Query(known_.rules(), state, true).evaluate(condition) != 0;
    } catch (const CannotTell&) {
      return std::nullopt;
    }
  };
  if (!remembered_) return read(known_.state());
  if (const std::optional<bool> answer = read(*remembered_)) return answer;
  // A loop that asks where units are goes by those whose places are known.
  State placed = *remembered_;
  std::erase_if(placed.on_board, [&](UnitId id) { return !placed.units[id].alive; });
  return read(placed);
}

std::string Memory::fill_in(std::string_view text) const {
  try {
    return Query(known_.rules(), remembered_ ? *remembered_ : known_.state()).fill_in(text);
  } catch (const CannotTell&) {
    return known_.query().fill_in(text);
  }
}

}  // namespace gridstep

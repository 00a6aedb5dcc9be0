// The numbers and bars that are shown on the board.

#include <vector>

#include "sim/traits.hpp"

namespace gridstep {

std::vector<BadgeReading> Query::badges(Entity bearer) const {
  // A query of its own, which counts no work and throws no fault, so that no result can change.
  const Query quiet(rules_, state_);
  std::vector<BadgeReading> found;
  const auto read = [&](const Traits& traits, const Scope& scope) {
    for (const Badge& badge : traits.badges) {
      if (!quiet.holds(badge.condition, scope)) continue;
      if (badge.replaces != Badge::Replaces::nothing)
        std::erase_if(found, [&](const BadgeReading& earlier) {
          return earlier.badge->replaces == badge.replaces;
        });
      BadgeReading& reading = found.emplace_back(BadgeReading{&badge});
      reading.value = quiet.evaluate(badge.value, scope);
      if (badge.most) reading.most = quiet.evaluate(badge.most, scope);
    }
  };

  if (const UnitId id = bearer.unit()) {
    const Cell cell = unit(id).cell;
    for_own_traits(quiet, id, [&](const HeldTraits& held) {
      read(held.traits, {.self = id,
                         .target = id,
                         .source = held.holding.source,
                         .focus = cell,
                         .origin = cell,
                         .item = held.item});
    });
  } else if (const ItemId held = bearer.item()) {
    const Entity holder = item(held).holder;
    read(item_type(held).traits,
         {.self = holder.unit(), .focus = holder.cell(), .item = held, .team = holder.team()});
  } else if (const Cell cell = bearer.cell(); rules_.grid.contains(cell)) {
    Scope scope{.target = unit_at(cell), .focus = cell, .origin = cell};
    read(terrain(cell).traits, scope);
    for (const Holding& mark : marks_on(quiet, cell)) {
      scope.self = scope.source = mark.source;
      scope.team = mark.team;
      read(rules_.states[mark.state].traits, scope);
    }
  }
  return found;
}

}  // namespace gridstep

#pragma once

#include <cstdint>

#include "gridstep/model/command.hpp"

namespace gridstep {

/// Mixes a number into a hash. The order of the two matters, and equal ones do not cancel.
constexpr std::uint64_t mixed(std::uint64_t hash, std::int64_t number) {
  hash = (hash * 0xBF58476D1CE4E5B9 + 0x94D049BB133111EB + static_cast<std::uint64_t>(number)) *
         0x9E3779B97F4A7C15;
  return hash ^ (hash >> 32U);
}

/// Commands that are equal have the same one.
inline std::uint64_t hash_of(const Command& command) {
  std::uint64_t key = static_cast<std::uint64_t>(command.verb) + 1;
  for (const int part : {+command.unit.index, +command.ability.index, +command.target.index,
                         +command.cell.x, +command.cell.y, +command.item.position,
                         +command.item.type.index, +command.team.index, command.hold.value_or(-1)})
    key = mixed(key, part);
  for (const Cell cell : command.via) key = mixed(mixed(key, cell.x), cell.y);
  for (const SpellLink& link : command.recipe)
    key = mixed(mixed(mixed(key, link.emission.index), link.form.index), link.element.index);
  return key;
}

}  // namespace gridstep

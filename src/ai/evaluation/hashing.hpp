#pragma once

#include <cstdint>

namespace gridstep::ai {

/// Mixes a number into a hash. The order of the two matters, and equal ones do not cancel.
constexpr std::uint64_t mixed(std::uint64_t hash, std::int64_t number) {
  hash = (hash * 0xBF58476D1CE4E5B9 + 0x94D049BB133111EB + static_cast<std::uint64_t>(number)) *
         0x9E3779B97F4A7C15;
  return hash ^ (hash >> 32U);
}

}  // namespace gridstep::ai

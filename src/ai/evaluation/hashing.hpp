#pragma once

#include <cstdint>

namespace gridstep::ai {

/// Mixes a number into a hash.
constexpr std::uint64_t mixed(std::uint64_t hash, std::int64_t number) {
  hash = (hash ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15;
  return hash ^ (hash >> 32U);
}

}  // namespace gridstep::ai

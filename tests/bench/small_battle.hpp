#pragma once

#include <cstdint>
#include <string>

/// The text of a battle of one to three units a side on about 6×4 cells, whose terrain, abilities,
/// states and goal are drawn by the seed.
std::string small_battle(std::uint64_t seed);

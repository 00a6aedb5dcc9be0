#pragma once

#include <filesystem>
#include <vector>

// How the folder of shipped scenarios is laid out.
namespace gridstep {

/// The `battle.xml` of each folder in `games`, in order of name.
std::vector<std::filesystem::path> shipped_games(const std::filesystem::path& scenarios);
/// In the order of the numbers that their names begin with.
std::vector<std::filesystem::path> shipped_puzzles(const std::filesystem::path& scenarios);

}  // namespace gridstep

#pragma once

#include <cstddef>
#include <cstdint>

// The documented limits. Each is the most that is allowed.
namespace gridstep::limits {

constexpr std::size_t file_bytes = std::size_t{16} << 20U;
constexpr int map_side = 512;
constexpr int units = 4096;
constexpr int nesting = 64;
constexpr int attributes = 64;
constexpr int included_files = 256;
constexpr int definitions = 30'000;  ///< Of each kind.
constexpr int stats = 1024;
constexpr int dice = 1000;  ///< In one roll.
constexpr int spell_links = 16;
constexpr int effects = 1'000'000;  ///< In one command.
/// In one command. A unit of work is about the cost of looking at one cell, lane or unit.
constexpr std::int64_t work = 300'000'000;
constexpr int turns = 1'000'000;  ///< In a duration.
constexpr int items = 30'000;     ///< Counting discarded ones.
constexpr int options = 256;      ///< In one `<ask>`.
constexpr int arguments = 16;
constexpr int locals = 256;            ///< That one expression can see.
constexpr int formula_size = 100'000;  ///< Operations, with all that it calls written out.
constexpr int nodes =
    1'000'000;  ///< Effects in the procedures, each once for each ability or trigger that calls it.
constexpr int turns_in_round = 1000;  ///< For one unit.
constexpr int stages = 100'000;       ///< Rounds, phases and turns that pass in one command.
constexpr int answers = 1000;         ///< In a row, by the computer.
constexpr int height = 35;
constexpr int unit_side = 8;  ///< Columns or rows of one unit.
constexpr int piles = 64;
constexpr int table_values = 1'000'000;  ///< In one table.
constexpr int lanes = 32'000;            ///< At one moment.

}  // namespace gridstep::limits

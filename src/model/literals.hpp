#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "gridstep/core/grid.hpp"
#include "gridstep/model/values.hpp"

// Values as scenarios and scripts write them. Each reads the whole text, or gives nothing.
namespace gridstep {

std::optional<bool> parse_boolean(std::string_view text);
/// `250ms`, `1.5s` or `2 turns`.
std::optional<Duration> parse_duration(std::string_view text);
/// `3` or `2-4`.
std::optional<Range> parse_range(std::string_view text);
/// `x,y`. One that is far off any map comes back as a nearer one that is still off it.
std::optional<Cell> parse_cell(std::string_view text);
/// `2` or `2x1`.
std::optional<Extent> parse_extent(std::string_view text);
/// `3,2 4,2`.
std::optional<Border> parse_border(std::string_view text);
/// `#rgb` or `#rrggbb`.
bool is_color(std::string_view text);
std::vector<std::string_view> split_list(std::string_view text);
/// A row of a `<table>`, or its `columns`, less any comment after a `#`.
std::vector<std::string_view> split_table_row(std::string_view line);

}  // namespace gridstep

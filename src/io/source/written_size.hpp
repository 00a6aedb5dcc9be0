#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "model/literals.hpp"

namespace gridstep {

/// The size of a unit type, for those who need it from files that have not loaded. `elements` point
/// to the children of their roots. What cannot be read is one cell.
Extent written_size(const auto& elements, std::string_view type) {
  for (int depth = 0; depth <= limits::nesting && !trim(type).empty(); ++depth) {
    const std::string id = fold(type);
    const auto found = std::ranges::find_if(elements, [&](const auto& each) {
      return each->name == "unit-type" && fold(each->get("id")) == id;
    });
    if (found == elements.end()) break;
    if (const auto size = parse_extent((*found)->get("size"))) return *size;
    type = (*found)->get("extends");
  }
  return {};
}

}  // namespace gridstep

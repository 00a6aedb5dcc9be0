#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "io/source/source_document.hpp"

// Arithmetic on splices, which knows nothing of XML.
namespace gridstep {

/// How many bytes two texts share at each end. Neither count splits a character or a CR LF.
struct SharedEnds {
  std::size_t front = 0;
  std::size_t back = 0;
};
SharedEnds shared_ends(std::string_view a, std::string_view b);

/// The smallest splices that do to `before` what `first` and then `second` did, to give `after`.
Splices combined(std::string_view before, const Splices& first, const Splices& second,
                 std::string_view after);

/// Where a byte is after some splices, if they leave it.
std::optional<std::size_t> followed(std::size_t offset, const Splices& splices);

}  // namespace gridstep

#pragma once

#include <vector>

#include "io/scenario/elements.hpp"

namespace gridstep {

/// Every element of a campaign's file, with the root first. The reader takes from these what each
/// needs and may hold.
const std::vector<ElementKind>& campaign_element_kinds();

}  // namespace gridstep

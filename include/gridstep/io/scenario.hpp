#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"
#include "gridstep/model/registry.hpp"
#include "gridstep/model/rules.hpp"

namespace gridstep {

using LoadedRules = Result<std::shared_ptr<const Rules>>;

/// Reads a scenario and all that it includes, or gives every fault that it can find.
LoadedRules load_scenario(const std::filesystem::path& file,
                          const Registry& registry = standard_registry());

/// The same for text. Messages name `file`, and includes are looked for beside it.
LoadedRules parse_scenario(std::string_view text,
                           const std::filesystem::path& file = "scenario.xml",
                           const Registry& registry = standard_registry());

/// The same for the `Rules::sources` of an earlier load. No file is read.
LoadedRules load_scenario(const std::vector<Source>& sources,
                          const Registry& registry = standard_registry());

}  // namespace gridstep

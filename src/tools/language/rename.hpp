#pragma once

#include <string_view>

#include "tools/language/workspace.hpp"

namespace gridstep {

/// Gives what is named at that offset a new id, in every file that shares it.
Result<Changes> rename_at(Workspace& workspace, const std::filesystem::path& file,
                          std::size_t offset, std::string_view id);

}  // namespace gridstep

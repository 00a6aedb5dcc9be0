#pragma once

#include <filesystem>
#include <string_view>

#include "tools/language/workspace.hpp"

namespace gridstep {

/// The id at that offset, if it is the author's to change; or why it is not.
Result<Span> renamable_at(Workspace& workspace, const std::filesystem::path& file,
                          std::size_t offset);

/// Gives what is named at that offset a new id, in every file that shares it. It refuses an id that
/// would change what any word means.
Result<Changes> rename_at(Workspace& workspace, const std::filesystem::path& file,
                          std::size_t offset, std::string_view id);

}  // namespace gridstep

#pragma once

#include <filesystem>

#include "tools/lsp/methods.hpp"

namespace gridstep::lsp {

/// A campaign's stages and the ways between them, as the studio's `Story` has them. The campaign
/// may have errors.
Result<Json> story_json(const Workspace& workspace, const std::filesystem::path& file);

}  // namespace gridstep::lsp

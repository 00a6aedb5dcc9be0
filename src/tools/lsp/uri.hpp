#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"

namespace gridstep::lsp {

/// Fails for any but a `file:` URI of this machine.
Result<std::filesystem::path> path_of_uri(std::string_view uri);
std::string uri_of(const std::filesystem::path& file);

}  // namespace gridstep::lsp

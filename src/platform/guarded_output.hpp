#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "gridstep/core/result.hpp"

namespace gridstep {

/// `write_file`, for a regular file that another program may be saving too. The disk can take a
/// while, so `may_replace` is asked only once the bytes are on it. Gives that answer.
Result<bool> write_file_if(const std::filesystem::path& path, std::string_view bytes,
                           const std::function<bool()>& may_replace);

}  // namespace gridstep

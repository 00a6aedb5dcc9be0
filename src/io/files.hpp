#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/limits.hpp"
#include "gridstep/core/result.hpp"

namespace gridstep {

/// The bytes of a regular file. Anything else, such as a pipe, could block or never end.
Result<std::string> read_file(const std::filesystem::path& path,
                              std::size_t most_bytes = limits::file_bytes);

/// Replaces a file all at once: after a crash or a full disk it is either as it was, or whole.
Status write_file(const std::filesystem::path& path, std::string_view bytes);

/// The folder that holds `scenarios/` and `ui/`: the installed one, or else the checkout.
std::filesystem::path data_directory();

}  // namespace gridstep

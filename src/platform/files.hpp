#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/limits.hpp"
#include "gridstep/core/result.hpp"

namespace gridstep {

/// The bytes of a regular file. Anything else, such as a pipe, could block or never end.
Result<std::string> read_file(const std::filesystem::path& path,
                              std::size_t most_bytes = limits::file_bytes);

/// Replaces a file all at once: after a crash or a full disk it is either as it was, or whole.
Status write_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether a name ends in `.xml`, and is not hidden.
bool is_xml_name(const std::filesystem::path& path);
/// Those directly in a folder, in order of name. A folder that cannot be read has none.
std::vector<std::filesystem::path> xml_files_in(const std::filesystem::path& folder);

/// The folder that holds `scenarios/` and `ui/`: the installed one, or else the checkout.
std::filesystem::path data_directory();
/// The same for every path to one file, and for a shipped file wherever the game is installed.
/// `data_directory() / portable_path(file)` is that file.
std::string portable_path(const std::filesystem::path& file);

}  // namespace gridstep

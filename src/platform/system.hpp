#pragma once

#include <filesystem>
#include <string_view>

#include "platform/descriptor.hpp"

// What `posix/` and `windows/` each supply to the rest of this folder. Where an operation fails,
// `errno` says why.
namespace gridstep::native {

/// As `open(2)`, for bytes and not for text.
int open_file(const std::filesystem::path& path, int flags);
bool exists(const std::filesystem::path& path);
bool may_write(const std::filesystem::path& path);

/// Writes the bytes to a file's open draft, and on to the disk.
bool fill_draft(const std::filesystem::path& file, const Descriptor& draft, std::string_view bytes);
/// Puts a draft that holds those bytes in the file's place.
bool replace_by_draft(const std::filesystem::path& file, const std::filesystem::path& draft_path,
                      std::string_view bytes);

/// Empty if it is unset.
std::filesystem::path path_in_environment(const char* variable);
/// Where applications keep a user's data; empty if the user has no home.
std::filesystem::path application_data();

}  // namespace gridstep::native

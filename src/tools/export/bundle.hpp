#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

namespace gridstep {

struct BundledFile {
  std::string bytes;
  bool program = false;
};
/// The files of an export, by their paths within it.
using Bundle = std::map<std::string, BundledFile>;

/// Adds a file, or all that is under a folder but for what is hidden.
Status add_to_bundle(Bundle& bundle, const std::string& place, const std::filesystem::path& source);

/// The same bytes for the same files, whenever it is made.
std::string zip_of(const Bundle& bundle);
/// Whether `zip_of` made it.
bool is_own_zip(std::string_view bytes);

/// Writes to a folder that is new, empty or an earlier export. Of an earlier one it replaces and
/// removes only the files that are still as it wrote them, and fails before it changes any other.
/// It fails too if one of those files has become one of the `inputs`.
Status write_folder(const Bundle& bundle, const std::filesystem::path& folder,
                    const std::vector<std::filesystem::path>& inputs);

}  // namespace gridstep

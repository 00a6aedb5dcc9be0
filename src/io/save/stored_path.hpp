#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "io/xml/xml.hpp"

// How a save or a progress file, the `holder`, names other files without being tied to one machine.
namespace gridstep {

struct StoredPath {
  std::string path;      ///< From the holder's folder, or in full if the holder had no place.
  bool shipped = false;  ///< It is from the data folder instead, wherever that is installed.
};

StoredPath store_path(const std::filesystem::path& file, const std::filesystem::path& holder);
/// Where that file is, if it has moved with its holder or not at all.
std::filesystem::path resolve_path(const StoredPath& stored, const std::filesystem::path& holder);

/// As the attributes `key` and `shipped`.
std::string path_attributes(std::string_view key, const StoredPath& stored);
StoredPath read_path(std::string_view key, const XmlElement& element);

/// A folder has moved, and presumably all that was around it. By default, nothing has.
struct Relocation {
  std::filesystem::path from;
  std::filesystem::path to;

  std::filesystem::path apply(const std::filesystem::path& file) const;
};

/// Looks for a file where it is expected, and then beside the holder, under as much of the end of
/// its path as will do. Gives nothing if it is in neither place.
std::optional<Relocation> trace_file(const std::filesystem::path& expected,
                                     const std::filesystem::path& holder);

}  // namespace gridstep

#pragma once

#include <filesystem>
#include <string>

#include "io/tiled/properties.hpp"

// A Tiled project holds the defaults of its classes, which Tiled shows but leaves out of its maps.
namespace gridstep::tiled {

bool is_project(const std::filesystem::path& file);

/// The nearest project in or above a map's folder, if it defines any class; or an empty path.
std::filesystem::path find_project(const std::filesystem::path& map);

Classes read_classes(const XmlElement& project, const std::string& file, Diagnostics& errors);

}  // namespace gridstep::tiled

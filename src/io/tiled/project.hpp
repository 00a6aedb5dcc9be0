#pragma once

#include <filesystem>
#include <string>

#include "io/tiled/properties.hpp"

// A Tiled project holds the defaults of its classes, which Tiled shows but leaves out of its maps.
namespace gridstep::tiled {

Classes read_classes(const XmlElement& project, const std::string& file, Diagnostics& errors);

/// A project beside a map or its scenario that may hold defaults for the map, or an empty path.
/// This is only for advice: a game reads no project but the one that it names.
std::filesystem::path project_to_suggest(const std::filesystem::path& map,
                                         const std::filesystem::path& scenario);

}  // namespace gridstep::tiled

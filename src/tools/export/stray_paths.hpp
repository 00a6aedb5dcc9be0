#pragma once

#include <filesystem>
#include <string>

#include "tools/export/root.hpp"

namespace gridstep {

/// Takes out of a document, in XML or JSON, what editors leave there that would tell of a folder
/// outside the root. Such paths are blanked, and a Tiled project keeps only its `propertyTypes`.
void blank_stray_paths(std::string& bytes, const std::filesystem::path& file, const GameRoot& root);

/// Leaves only the picture's name, where Aseprite wrote the whole path that it had for the artist.
void blank_artists_folders(std::string& bytes, const std::filesystem::path& sheet);

}  // namespace gridstep

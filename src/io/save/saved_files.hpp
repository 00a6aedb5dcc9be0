#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gridstep/model/rules.hpp"
#include "io/save/stored_path.hpp"

// The `<file>`s of a save, which hold the text of the rules but not their pictures.
namespace gridstep {

void write_sources(std::string& out, const std::vector<Source>& sources,
                   const std::filesystem::path& save);
/// Each has the path at which it is now found, if it is. `known` is tried first.
std::vector<Source> read_sources(const XmlElement& root, const std::filesystem::path& save,
                                 const Relocation& known);

/// The picture files that the rules name, as against the shipped pictures, which go by bare names.
std::vector<std::filesystem::path> own_pictures(const std::vector<Source>& sources);
Diagnostics warn_of_missing_pictures(const std::vector<Source>& sources, const std::string& save);

}  // namespace gridstep

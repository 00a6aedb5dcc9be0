#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "io/xml/xml.hpp"

// Tiled writes each of its files in XML or in JSON. Both come out as the same elements.
namespace gridstep {

/// Tells the two by the bytes, whatever the file is called. The document's text is the file's own,
/// so it parses to the same again; of a project, only the `propertyTypes` are kept.
Result<XmlDocument> parse_tiled_file(std::string_view bytes, const std::string& file);
Result<XmlDocument> read_tiled_file(const std::filesystem::path& path);

}  // namespace gridstep

#pragma once

#include <string>
#include <string_view>

#include "io/xml/xml.hpp"

// Files that Gridstep writes for itself, and that are refused if anything else changes them.
namespace gridstep {

constexpr std::size_t most_save_bytes = std::size_t{256} << 20U;

/// Fills in the first `checksum="…"` of a text, which must be the root's and may be empty.
std::string with_checksum(std::string text);

/// Parses such a file, or says whether it is cut short, of another kind, newer or edited. Line
/// ends, indents and the encoding may change freely.
Result<XmlDocument> parse_checksummed(std::string_view bytes, const std::string& file,
                                      std::string_view root, int newest_format);

/// The name of a text's first element, however damaged the rest is; or an empty string.
std::string first_element(std::string_view bytes);
/// The same for a file.
std::string root_name(const std::filesystem::path& file);
/// Whether it is the root of a saved battle or of a saved campaign.
bool is_save_root(std::string_view name);

}  // namespace gridstep

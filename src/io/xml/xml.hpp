#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

namespace gridstep {

struct XmlAttribute {
  std::string name;  ///< In lower case.
  std::string value;
  int line = 0;
};

struct XmlElement {
  std::string name;  ///< In lower case.
  int line = 0;
  std::vector<XmlAttribute> attributes;
  std::vector<XmlElement> children;
  /// All of its own text. Comments and children leave their line ends, so lines can be counted.
  std::string text;
  int text_line = 0;  ///< The line on which `text` starts.

  const XmlAttribute* attribute(std::string_view key) const;
  /// The attribute's value, or `fallback` if it is absent.
  std::string_view get(std::string_view key, std::string_view fallback = {}) const;
  const XmlElement* child(std::string_view key) const;
};

struct XmlDocument {
  XmlElement root;
  std::string text;  ///< The source in UTF-8 with LF line ends, less any XML declaration.
};

/// Refuses what is not well formed, or is past a limit. `file` is only for messages.
Result<XmlDocument> parse_xml(std::string_view bytes, const std::string& file);
Result<XmlDocument> read_xml(const std::filesystem::path& path);

/// Whether a file with this root is one that games are made of, Gridstep's or Tiled's. A game can
/// name any file on the machine, so no other is kept in its rules or quoted in a message.
bool is_game_root(std::string_view name);

/// Text as it must be written in an attribute, or in the content of XML or HTML.
std::string escape_xml(std::string_view text);

}  // namespace gridstep

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridstep {

/// How an XML file's characters are stored.
struct XmlEncoding {
  enum class Form : std::uint8_t { utf8, ascii, latin1, utf16_little, utf16_big };
  Form form = Form::utf8;
  bool has_bom = false;

  static XmlEncoding of_bytes(std::string_view bytes);
  /// The one that a text's XML declaration names.
  static XmlEncoding declared_in(std::string_view text);

  /// As UTF-8 with no BOM, or nothing if the bytes are not text in this encoding.
  std::optional<std::string> decode(std::string_view bytes) const;
  bool can_hold(char32_t character) const;
  /// From UTF-8 that it can hold.
  std::string encode(std::string_view text) const;
};

/// In UTF-8.
void append_code_point(std::string& text, char32_t character);

}  // namespace gridstep

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

namespace gridstep::tiled {

/// A JSON value that knows its line.
struct JsonValue {
  enum class Kind : std::uint8_t { boolean, integer, fraction, string, array, object };

  Kind kind{};
  int line = 0;
  std::string key;  ///< Its name in the object that holds it, folded.
  /// A plain value as text. An array keeps its numbers here too, as rows of CSV that start on
  /// `line`, since a map may have millions.
  std::string text;
  std::vector<JsonValue> children;  ///< Less those that are `null`.
  std::size_t start = 0;  ///< Where an array or an object lies in the text, with its brackets.
  std::size_t end = 0;

  bool is_plain() const { return kind != Kind::array && kind != Kind::object; }
  const JsonValue* find(std::string_view name) const;
  /// The text of a member, or nothing.
  std::string_view get(std::string_view name) const;
};

/// `text` is UTF-8 with LF line ends. `file` is only for messages.
Result<JsonValue> parse_json(const std::string& text, const std::string& file);

}  // namespace gridstep::tiled

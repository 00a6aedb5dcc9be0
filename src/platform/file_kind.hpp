#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"

// Telling what a file is, for the message about one that was given in place of another.
namespace gridstep {

struct FileKind {
  enum class Syntax : std::uint8_t { plain, table, xml, json, binary };

  Syntax syntax{};
  std::string_view name;    ///< Such as `a PNG picture`.
  std::string_view advice;  ///< What to do with such a file, if there is a way.

  /// `this is a PNG picture, not WANTED`. It has no line, so nothing of the file is quoted.
  Diagnostic in_place_of(std::string_view wanted, const std::string& file) const;
};

/// Goes by the bytes. The file's name matters only for a table that they leave in doubt.
FileKind kind_of_file(std::string_view bytes, const std::string& file);

}  // namespace gridstep

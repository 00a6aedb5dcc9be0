#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

// The grammar of gettext's files, as "The Format of PO Files" in its manual gives it.
namespace gridstep {

struct PoEntry {
  std::string context;
  std::string id;
  std::optional<std::string> plural_id;
  std::vector<std::string> strings;
  bool fuzzy = false;
  int line = 0;  ///< Of its first `msgstr`.
};

/// All but the obsolete entries. A damaged one is left out with a warning, and reading goes on.
std::vector<PoEntry> parse_po_entries(std::string_view text, const std::string& file,
                                      Diagnostics& warnings);

/// A keyword and its string, on as many lines as the string has.
std::string po_field(std::string_view keyword, std::string_view value);

}  // namespace gridstep

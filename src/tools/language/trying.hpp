#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tools/check.hpp"
#include "tools/language/word.hpp"
#include "tools/language/workspace.hpp"

namespace gridstep {

/// A value that is being typed into a form.
struct TypedValue {
  std::filesystem::path game;  ///< The file that is being edited.
  std::filesystem::path file;  ///< The one that holds the element.
  ElementPath element;
  std::string attribute;  ///< Empty for the element's text.
  std::string value;
  std::size_t cursor = 0;
};

/// Its places are in the value and, like its cursor, count UTF-16 units.
struct TriedValue {
  struct Fault {
    Span span;
    Diagnostic diagnostic;
  };

  std::size_t from = 0;                 ///< Where a completion begins.
  std::vector<Completion> completions;  ///< Those that hold what has been typed since.
  std::vector<Fault> faults;
};

/// Completes and checks it as if the element had it.
Result<TriedValue> try_value(Workspace& workspace, Checker& checker, const TypedValue& typed);

}  // namespace gridstep

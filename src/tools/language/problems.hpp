#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/core/grid.hpp"
#include "tools/check.hpp"
#include "tools/language/workspace.hpp"

namespace gridstep {

/// What `check` says of these files and of all that they use, each thing once. A rule book is
/// judged within the scenarios that include it, if there are any.
Diagnostics check_files(Workspace& workspace, Checker& checker,
                        const std::vector<std::filesystem::path>& files);

/// A diagnostic, with the exact place that it is about.
struct Problem {
  struct Fix {
    std::string title;
    Splices splices;
  };

  Diagnostic diagnostic;
  std::filesystem::path file;
  DocumentPointer document;  ///< An empty one, if the file cannot be read.
  Span span;
  std::optional<ElementPath> element;
  std::string attribute;  ///< It may be one that the element lacks.
  bool is_in_text = false;
  std::optional<Cell> cell;
  std::optional<Fix> fix;
};

/// A diagnostic has a line, and its message quotes what it is about. This finds that on the line.
std::vector<Problem> locate(Workspace& workspace, const Diagnostics& diagnostics);

}  // namespace gridstep

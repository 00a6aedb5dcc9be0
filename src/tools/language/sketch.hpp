#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "gridstep/model/rules.hpp"
#include "tools/language/workspace.hpp"

namespace gridstep {

/// The names that one battle has, as far as they can be made out from files that are half typed.
struct Sketch {
  struct File {
    std::filesystem::path path;
    DocumentPointer document;
  };
  /// The scenario, its books, and any campaigns that it is in. A book or a campaign that has no
  /// scenario stands in its place.
  std::vector<File> files;
  std::shared_ptr<const Rules> rules;  ///< With nothing but names.
  Diagnostics faults;                  ///< In the names.

  /// Null if it is not among `files`.
  const File* find(const std::filesystem::path& path) const;
};

/// A scenario or a book with what it includes, or each battle of a campaign.
std::vector<Sketch> sketches_of(Workspace& workspace, const std::filesystem::path& file);
/// The same, but a book is seen in each scenario that includes it.
std::vector<Sketch> sketches_around(Workspace& workspace, const std::filesystem::path& file);
/// Every battle of the workspace that shares a file with that one, however indirectly, each with
/// its campaigns.
std::vector<Sketch> sketches_linked_to(Workspace& workspace, const std::filesystem::path& file);

/// The kinds of id that rules have names for.
std::vector<IdKind> named_kinds();
/// Those of a kind, by what messages call it. Null for a kind that rules do not have.
const Names* names_called(const Rules& rules, std::string_view kind);

}  // namespace gridstep

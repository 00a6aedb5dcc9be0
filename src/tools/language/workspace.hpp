#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "io/source/source_document.hpp"

namespace gridstep {

using DocumentPointer = std::shared_ptr<const SourceDocument>;
/// What an edit does to each file.
using Changes = std::map<std::filesystem::path, Splices>;

/// An author's files as their editor has them: what is unsaved, and under that the disk. While one
/// lives, every loader reads through it.
class Workspace {
 public:
  explicit Workspace(std::filesystem::path root);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  const std::filesystem::path& root() const { return root_; }
  /// The file as it is now.
  Result<DocumentPointer> document(const std::filesystem::path& file);
  /// Gives a file unsaved text, or with null lets the disk show again. Returns what it had before.
  DocumentPointer set_unsaved(const std::filesystem::path& file, DocumentPointer document);

  /// The file, and then the rule books that it includes; or a campaign's battles and theirs.
  std::vector<std::filesystem::path> files_of(const std::filesystem::path& file);
  /// A shipped rule book that a game outside the data folder includes is not its author's to edit.
  bool is_read_only(const std::filesystem::path& file) const;

 private:
  std::filesystem::path root_;
};

}  // namespace gridstep

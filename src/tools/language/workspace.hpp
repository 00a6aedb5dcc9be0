#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "io/source/source_document.hpp"
#include "platform/files.hpp"

namespace gridstep {

using DocumentPointer = std::shared_ptr<const SourceDocument>;
/// What an edit does to each file.
using Changes = std::map<std::filesystem::path, Splices>;

/// An author's files as their editor has them: what is unsaved, and under that the disk. While one
/// lives, every loader reads through it.
class Workspace {
 public:
  explicit Workspace(const std::filesystem::path& root);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  const std::filesystem::path& root() const { return root_; }
  /// The one spelling that the workspace has for a path, which is in full.
  std::filesystem::path path_of(const std::filesystem::path& file) const;
  /// The file as it is now. It is the same object for as long as the file does not change.
  Result<DocumentPointer> document(const std::filesystem::path& file);
  /// Gives a file unsaved text, or with null lets the disk show again. Returns what it had before.
  DocumentPointer set_unsaved(const std::filesystem::path& file, DocumentPointer document);

  /// The scenarios, rule books and campaigns under the root, in order of path. For a file that lies
  /// outside the root, those `near` it are added.
  std::vector<std::filesystem::path> files(const std::filesystem::path& near = {});
  /// `scenario`, `rules` or `campaign`, for one of those.
  std::string root_of(const std::filesystem::path& file);
  /// The other scenarios and campaigns that have the file among their `files_of`.
  std::vector<std::filesystem::path> users_of(const std::filesystem::path& file);
  /// The file, and then the rule books that it includes; or a campaign's battles and theirs.
  std::vector<std::filesystem::path> files_of(const std::filesystem::path& file);
  /// A shipped rule book that a game outside the data folder includes is not its author's to edit.
  bool is_read_only(const std::filesystem::path& file) const;

 private:
  struct Read {
    std::string bytes;
    DocumentPointer document;
  };

  void gather(const std::filesystem::path& file, std::vector<std::filesystem::path>& found);

  std::filesystem::path root_;
  std::map<std::filesystem::path, DocumentPointer> unsaved_;
  std::map<std::filesystem::path, Read> read_;
  FileOverlay overlay_;
};

/// Gives files other text for as long as it lives.
class Supposing {
 public:
  Supposing(Workspace& workspace, const Changes& changes);
  Supposing(const Supposing&) = delete;
  Supposing& operator=(const Supposing&) = delete;
  ~Supposing();

 private:
  Workspace& workspace_;
  std::map<std::filesystem::path, DocumentPointer> before_;
};

}  // namespace gridstep

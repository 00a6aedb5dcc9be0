#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/scenario/elements.hpp"
#include "io/source/layout.hpp"
#include "tools/editing/edits.hpp"

namespace gridstep::editing {

/// Thrown by an edit that cannot be done, with a sentence for the author.
struct Refusal {
  std::string message;
};

/// What some work gives, or else its refusal.
template <class Work>
auto unless_refused(Work work) -> Result<decltype(work())> {
  try {
    return work();
  } catch (Refusal& refusal) {
    return failure(std::move(refusal.message));
  }
}

/// An element, in its file as that was when it was found.
struct Found {
  Ref ref;
  DocumentPointer document;
  const SourceElement* element = nullptr;

  const SourceElement* operator->() const { return element; }
  const SourceElement& operator*() const { return *element; }
  /// Null for an element that the language does not have.
  const ElementKind* kind() const;
  /// The noun for the id that it defines; empty if it defines none.
  std::string_view defines() const;
  /// In the form in which ids are compared.
  std::string id() const;

  bool is_root() const { return ref.path.empty(); }
  Found parent() const;
  Found child(std::size_t index) const;
  std::vector<Found> children() const;
  /// It and all that it holds, in the order of the file.
  std::vector<Found> family() const;
};

using Files = std::vector<std::filesystem::path>;

/// Changes that the workspace shows for as long as this lives, so that each edit, and any loader,
/// sees those before it.
class Draft {
 public:
  /// `file` is the one that the author is editing.
  Draft(Workspace& workspace, const std::filesystem::path& file);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  Workspace& workspace() const { return workspace_; }
  const std::filesystem::path& file() const { return file_; }

  Found find(const Ref& ref) const;
  Found root(const std::filesystem::path& file) const { return find({file, {}}); }
  /// The same for an element that is to be changed.
  Found open(const Ref& ref);

  /// The other scenarios that include a file.
  Files includers(const std::filesystem::path& file) const;
  /// All the files that are read together with this one, in any scenario.
  std::set<std::filesystem::path> sharing(const std::filesystem::path& file) const;

  /// The splices may come in any order. Two that take text away may overlap.
  void apply(const std::filesystem::path& file, Splices splices);
  void set(const Ref& element, std::string_view attribute, std::string_view value);
  /// Gives the place of the first element in the snippet.
  Ref insert(const Ref& parent, std::size_t index, const Snippet& snippet);
  void remove(const Ref& element);
  void add_file(const std::filesystem::path& file, std::string text);
  bool exists(const std::filesystem::path& file) const;
  /// Makes this the element that the answer points to, wherever later edits take it.
  void point_to(const Ref& element);

  Edited finish() const;

 private:
  struct Changed {
    DocumentPointer unsaved;   ///< What the workspace had.
    DocumentPointer original;  ///< Null for a new file.
    DocumentPointer current;
    Splices splices;
  };

  Workspace& workspace_;
  std::filesystem::path file_;
  std::map<std::filesystem::path, Changed> changed_;
  std::set<std::filesystem::path> opened_;
  std::filesystem::path pointed_file_;
  std::optional<std::size_t> pointed_offset_;
};

}  // namespace gridstep::editing

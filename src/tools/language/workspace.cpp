#include "tools/language/workspace.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/scenario/documents.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

fs::path in_full(const fs::path& path) {
  std::error_code unknown;
  const fs::path full =
      (path.is_absolute() ? path : fs::absolute(path, unknown)).lexically_normal();
  return full.has_filename() ? full : full.parent_path();
}

}  // namespace

Workspace::Workspace(const fs::path& root) : root_(in_full(root)) {}

fs::path Workspace::path_of(const fs::path& file) const { return in_full(root_ / file); }

Result<DocumentPointer> Workspace::document(const fs::path& file) {
  const fs::path path = path_of(file);
  if (const auto unsaved = unsaved_.find(path); unsaved != unsaved_.end()) return unsaved->second;
  // Times and sizes would miss a second write within one tick of the clock.
  Result<std::string> bytes = read_file(path);
  if (!bytes) return bytes.diagnostics();
  Read& known = read_[path];
  if (known.document && known.bytes == *bytes) return known.document;
  Result<SourceDocument> parsed = SourceDocument::from_bytes(*bytes, path.string());
  if (!parsed) return parsed.diagnostics();
  known = {std::move(*bytes), std::make_shared<const SourceDocument>(std::move(*parsed))};
  return known.document;
}

DocumentPointer Workspace::set_unsaved(const fs::path& file, DocumentPointer document) {
  const fs::path path = path_of(file);
  overlay_.set(path, document ? std::optional(document->bytes()) : std::nullopt);
  DocumentPointer before = std::exchange(unsaved_[path], std::move(document));
  if (!unsaved_[path]) unsaved_.erase(path);
  return before;
}

std::vector<fs::path> Workspace::files(const fs::path& near) {
  std::set<fs::path> found;
  for (const fs::path& file : files_under(root_))
    if (is_xml_name(file)) found.insert(file);
  const fs::path folder = near.empty() ? root_ : path_of(near).parent_path();
  if (folder != root_ && !is_read_only(near))
    for (const fs::path& file : xml_files_in(folder)) found.insert(file);
  for (const auto& [file, document] : unsaved_)
    if (lies_in(file, root_) || (!near.empty() && !is_read_only(file))) found.insert(file);
  std::erase_if(found, [&](const fs::path& file) { return root_of(file).empty(); });
  return {found.begin(), found.end()};
}

std::string Workspace::root_of(const fs::path& file) {
  const Result<DocumentPointer> read = document(file);
  const std::string name = read ? (*read)->root().name : "";
  return name == "scenario" || name == "rules" || name == "campaign" ? name : "";
}

std::vector<fs::path> Workspace::users_of(const fs::path& file) {
  const fs::path path = path_of(file);
  const bool is_book = root_of(path) == "rules";
  std::vector<fs::path> users = files(path);
  std::erase_if(users, [&](const fs::path& user) {
    const std::string root = root_of(user);
    const bool may_use = root == "campaign" || (root == "scenario" && is_book);
    return user == path || !may_use || std::ranges::count(files_of(user), path) == 0;
  });
  return users;
}

std::vector<fs::path> Workspace::files_of(const fs::path& file) {
  std::vector<fs::path> found;
  gather(path_of(file), found);
  return found;
}

void Workspace::gather(const fs::path& file, std::vector<fs::path>& found) {
  if (std::ranges::count(found, file) > 0 || std::ssize(found) > 4 * limits::included_files) return;
  const Result<DocumentPointer> read = document(file);
  if (read || found.empty()) found.push_back(file);
  if (!read) return;
  const SourceElement& root = (*read)->root();
  const bool is_campaign = root.name == "campaign";
  for (const SourceElement& child : root.children) {
    if (child.name != (is_campaign ? "battle" : "include")) continue;
    const std::string_view name = child.get("file");
    const fs::path used =
        in_full(is_campaign ? path_beside(file, name) : included_file(file, name));
    if (root_of(used) == (is_campaign ? "scenario" : "rules")) gather(used, found);
  }
}

bool Workspace::is_read_only(const fs::path& file) const {
  const fs::path path = path_of(file), data = in_full(data_directory());
  return lies_in(path, data / "scenarios") && !(lies_in(root_, data) && lies_in(path, root_));
}

Supposing::Supposing(Workspace& workspace, const Changes& changes) : workspace_(workspace) {
  for (const auto& [file, splices] : changes)
    if (const Result<DocumentPointer> document = workspace.document(file))
      before_[file] = workspace.set_unsaved(
          file, std::make_shared<const SourceDocument>((*document)->spliced(splices)));
}

Supposing::~Supposing() {
  for (auto& [file, document] : before_) workspace_.set_unsaved(file, std::move(document));
}

}  // namespace gridstep

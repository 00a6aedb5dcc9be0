#include "tools/editing/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <memory>

#include "core/text.hpp"
#include "io/source/splices.hpp"
#include "io/source/values.hpp"
#include "io/xml/xml.hpp"
#include "tools/language/grammar.hpp"

namespace gridstep::editing {

namespace fs = std::filesystem;

const ElementKind* Found::kind() const {
  return Grammar::of_root(document->root().name).find(element->name);
}

std::string_view Found::defines() const {
  const ElementKind* known = kind();
  return known == nullptr ? std::string_view() : known->defines;
}

std::string Found::id() const { return fold(element->get("id")); }

Found Found::parent() const {
  const ElementPath above(ref.path.begin(), ref.path.end() - 1);
  return {{ref.file, above}, document, document->find(above)};
}

Found Found::child(std::size_t index) const {
  Found inner{ref, document, &element->children[index]};
  inner.ref.path.push_back(static_cast<int>(index));
  return inner;
}

std::vector<Found> Found::children() const {
  std::vector<Found> all;
  all.reserve(element->children.size());
  for (std::size_t index = 0; index < element->children.size(); ++index)
    all.push_back(child(index));
  return all;
}

std::vector<Found> Found::family() const {
  std::vector<Found> all{*this};
  for (const Found& inner : children()) std::ranges::move(inner.family(), std::back_inserter(all));
  return all;
}

Draft::Draft(Workspace& workspace, const fs::path& file)
    : workspace_(workspace), file_(workspace.path_of(file)) {}

Draft::~Draft() {
  for (const auto& [file, changed] : changed_) workspace_.set_unsaved(file, changed.unsaved);
}

Found Draft::find(const Ref& ref) const {
  const Result<DocumentPointer> document = workspace_.document(ref.file);
  if (!document)
    throw Refusal{fmt::format("{} cannot be read: {}.", ref.file.filename().string(),
                              document.diagnostics().front().message)};
  const SourceElement* element = (*document)->find(ref.path);
  if (element == nullptr) throw Refusal{"That is no longer there."};
  return {ref, *document, element};
}

Found Draft::open(const Ref& ref) {
  if (opened_.contains(ref.file)) return find(ref);
  const std::string name = ref.file.filename().string();
  if (workspace_.is_read_only(ref.file))
    throw Refusal{fmt::format(
        "{} comes with Gridstep, and cannot be changed. Make a copy of what you need from it.",
        name)};
  const DocumentPointer document = root(ref.file).document;
  if (is_of_newer_format(*document))
    throw Refusal{fmt::format("{} was made by a newer version of Gridstep.", name)};
  if (const auto read = parse_xml(document->bytes(), name); !read)
    throw Refusal{fmt::format("First mend the text of {} at line {}: {}.", name,
                              std::max(1, read.diagnostics().front().line),
                              read.diagnostics().front().message)};
  opened_.insert(ref.file);
  return find(ref);
}

Files Draft::includers(const fs::path& file) const {
  if (workspace_.root_of(file) != "rules") return {};
  Files users = workspace_.users_of(file);
  std::erase_if(users,
                [&](const fs::path& user) { return workspace_.root_of(user) != "scenario"; });
  return users;
}

std::set<fs::path> Draft::sharing(const fs::path& file) const {
  Files games = includers(file);
  games.push_back(file);
  std::set<fs::path> files;
  for (const fs::path& game : games)
    for (fs::path& part : workspace_.files_of(game)) files.insert(std::move(part));
  return files;
}

void Draft::apply(const fs::path& file, Splices splices) {
  if (splices.empty()) return;
  const DocumentPointer before = open({file, {}}).document;
  std::ranges::stable_sort(splices, {}, &Splice::span);
  std::size_t done = 0;
  for (Splice& splice : splices) {
    splice.span.begin = std::max(splice.span.begin, done);
    done = splice.span.end = std::max(splice.span.end, done);
  }
  const auto after = std::make_shared<const SourceDocument>(before->spliced(splices));
  const DocumentPointer unsaved = workspace_.set_unsaved(file, after);
  Changed& changed = changed_.try_emplace(file, Changed{unsaved, before}).first->second;
  changed.current = after;
  if (changed.original)
    changed.splices = combined(changed.original->text(), changed.splices, splices, after->text());
  if (pointed_offset_ && pointed_file_ == file)
    pointed_offset_ = followed(*pointed_offset_, splices);
}

void Draft::set(const Ref& element, std::string_view attribute, std::string_view value) {
  const Found found = open(element);
  apply(element.file, set_attribute(*found.document, *found, attribute, value));
}

Ref Draft::insert(const Ref& parent, std::size_t index, const Snippet& snippet) {
  const Found found = open(parent);
  apply(parent.file, {insert_child(*found.document, *found, index, snippet)});
  Ref added = parent;
  added.path.push_back(static_cast<int>(index));
  return added;
}

void Draft::remove(const Ref& element) {
  const Found found = open(element);
  apply(element.file, {remove_content(*found.document, *found.parent(), found->whole)});
}

void Draft::add_file(const fs::path& file, std::string text) {
  const auto added =
      std::make_shared<const SourceDocument>(SourceDocument::from_text(std::move(text)));
  changed_.emplace(file, Changed{workspace_.set_unsaved(file, added), nullptr, added});
}

bool Draft::exists(const fs::path& file) const {
  std::error_code unknown;
  return fs::exists(file, unknown) || workspace_.document(file);
}

void Draft::point_to(const Ref& element) {
  pointed_file_ = element.file;
  pointed_offset_ = find(element)->name_span.begin;
}

Edited Draft::finish() const {
  Edited edited;
  for (const auto& [file, changed] : changed_) {
    if (const auto read = parse_xml(changed.current->bytes(), file.string()); !read)
      throw Refusal{fmt::format("That cannot be written in {}: {}.", file.filename().string(),
                                read.diagnostics().front().message)};
    if (!changed.original)
      edited.files.emplace(file, changed.current->text());
    else if (changed.current->text() != changed.original->text())
      edited.changes.emplace(file, changed.splices);
  }
  if (pointed_offset_)
    edited.element = {pointed_file_, root(pointed_file_).document->path_at(*pointed_offset_)};
  return edited;
}

}  // namespace gridstep::editing

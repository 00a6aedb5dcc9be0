// The edits that change, move, copy or remove an element that is there.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "io/source/splices.hpp"
#include "io/source/values.hpp"
#include "io/xml/xml.hpp"
#include "model/literals.hpp"
#include "tools/editing/ground.hpp"
#include "tools/editing/operations.hpp"
#include "tools/editing/placing.hpp"
#include "tools/language/rename.hpp"

namespace gridstep::editing {
namespace {

Found open_child(Draft& draft, const Ref& ref) {
  if (ref.path.empty()) throw Refusal{"That cannot be done to a whole file."};
  return draft.open(ref);
}

/// A list without an id, and otherwise as it was written.
std::string list_without(std::string list, std::string_view id) {
  for (bool is_changed = true; std::exchange(is_changed, false);) {
    const std::vector<std::string_view> words = split_list(list);
    const auto found = std::ranges::find(words, id, fold);
    if (found == words.end()) break;
    if (words.size() == 1) return {};
    const bool is_last = found + 1 == words.end();
    const char* const begin = is_last ? found[-1].data() + found[-1].size() : found->data();
    const char* const end = is_last ? found->data() + found->size() : found[1].data();
    list.erase(begin - list.data(), end - begin);
    is_changed = true;
  }
  return list;
}

/// An element that cannot do without its list, as a heap cannot, goes with the last of its ids.
void unlist_in(Draft& draft, const std::filesystem::path& file, std::string_view noun,
               std::string_view id) {
  Splices splices;
  for (const Found& found : draft.root(file).family()) {
    for (const SourceAttribute& given : found->attributes) {
      const Attribute* attribute = found.kind() ? found.kind()->attribute(given.name) : nullptr;
      if (attribute == nullptr) continue;
      if (const ValueKind value = found.kind()->value_kind(*attribute);
          !value.many || value.names != noun)
        continue;
      const std::string rest = list_without(given.text.value, id);
      if (rest == given.text.value) continue;
      const SourceDocument& document = *found.document;
      for (Splice& splice : !rest.empty() ? set_attribute(document, *found, given.name, rest)
                            : attribute->is_required
                                ? Splices{remove_span(document, found->whole)}
                                : remove_attribute(document, *found, given.name))
        splices.push_back(std::move(splice));
    }
  }
  draft.apply(file, std::move(splices));
}

/// Takes an id that was defined in `home` out of the lists in each file that can no longer see one.
void unlist(Draft& draft, const std::filesystem::path& home, std::string_view noun,
            std::string_view id) {
  std::set<std::filesystem::path> files = draft.sharing(home);
  Workspace& workspace = draft.workspace();
  for (std::filesystem::path& user : workspace.users_of(home)) files.insert(std::move(user));
  for (const std::filesystem::path& file : files) {
    if (workspace.is_read_only(file)) continue;
    const auto defines = [&](const std::filesystem::path& other) {
      return Contents(draft, other).definition(noun, id).has_value();
    };
    if (std::ranges::none_of(draft.sharing(file), defines)) unlist_in(draft, file, noun, id);
  }
}

/// `Knight 2` for `Knight`, with a number that none of those has.
std::string numbered(const Found& original, const std::vector<Found>& others) {
  std::string_view stem = trim(original->get("name"));
  const std::size_t space = stem.find_last_not_of("0123456789");
  if (space != std::string_view::npos && stem[space] == ' ') stem = stem.substr(0, space);
  for (int number = 2;; ++number) {
    std::string name = fmt::format("{} {}", stem, number);
    if (std::ranges::none_of(others, [&](const Found& one) { return one->get("name") == name; }))
      return name;
  }
}

}  // namespace

void perform(Draft& draft, const SetAttribute& edit) {
  const Found found = draft.open(edit.element);
  const std::string name = fold(edit.attribute);
  if (edit.value && found->attribute(name) == nullptr && found.kind() != nullptr)
    check_attribute(*found.kind(), name);
  if (found.defines() == "terrain" && name == "glyph")
    follow_glyph(draft, found, edit.value ? trim(*edit.value) : "");
  if (edit.value) return draft.set(edit.element, name, *edit.value);
  const Found now = draft.find(edit.element);
  draft.apply(now.ref.file, remove_attribute(*now.document, *now, name));
}

void perform(Draft& draft, const SetText& edit) {
  const Found found = draft.open(edit.element);
  const TextKind text = found.kind() == nullptr ? TextKind::none : found.kind()->text;
  if (text == TextKind::rows) throw Refusal{"A map's rows are changed by painting."};
  if (text == TextKind::none && !trim(edit.text).empty())
    throw Refusal{fmt::format("'{}' holds no text.", found->name)};
  draft.apply(found.ref.file,
              set_text(*found.document, *found, edit.text, text != TextKind::prose));
}

void perform(Draft& draft, const Insert& edit) {
  const SourceDocument all = SourceDocument::from_text("<rules>\n" + edit.xml + "\n</rules>");
  if (const Result<XmlDocument> read = parse_xml(all.text(), ""); !read)
    throw Refusal{fmt::format("That cannot be added: {}.", read.diagnostics().front().message)};
  for (const SourceElement& element : all.root().children) {
    Snippet snippet = Snippet::of(all, with_comments(all, element));
    snippet.step = "  ";
    draft.point_to(place(draft, edit.parent, std::move(snippet)));
  }
}

void perform(Draft& draft, const Remove& edit) {
  const Found found = open_child(draft, edit.element);
  const Found parent = found.parent();
  draft.remove(parent->name == "deploy" && parent->children.size() == 1 ? parent.ref : found.ref);
  // A stat is there for as long as anything names it.
  if (parent.is_root() && !found.defines().empty() && found.defines() != "stat")
    unlist(draft, found.ref.file, found.defines(), found.id());
}

void perform(Draft& draft, const Move& edit) {
  const Found found = open_child(draft, edit.element);
  const Found from = found.parent();
  const Found to = draft.open(edit.parent);
  const ElementPath& path = found.ref.path;
  const bool is_same_file = found.ref.file == to.ref.file;
  const auto shared = std::ranges::mismatch(path, to.ref.path).in1 - path.begin();
  if (is_same_file && shared == std::ssize(path))
    throw Refusal{"Nothing can be moved into itself."};
  const bool stays = is_same_file && from.ref.path == to.ref.path;
  const ElementKind& kind = fitting_kind(to, to.kind(), found->name);
  auto index = static_cast<int>(index_for(to, kind, edit.index));
  if (stays && index > path.back()) --index;
  if (stays && index == path.back()) return draft.point_to(found.ref);

  Ref parent = to.ref;
  if (is_same_file && shared + 1 == std::ssize(path) && shared < std::ssize(parent.path) &&
      parent.path[shared] > path.back())
    --parent.path[shared];
  const Span span = with_comments(*found.document, *found);
  Snippet snippet = Snippet::of(*found.document, span);
  snippet.stands_apart &= to.is_root();
  draft.apply(found.ref.file, {remove_content(*found.document, *from, span)});
  if (!stays) check_fit(draft, draft.find(parent), kind.name);
  draft.point_to(draft.insert(parent, index, snippet));
}

void perform(Draft& draft, const Duplicate& edit) {
  const bool is_shipped =
      draft.workspace().is_read_only(edit.element.file) && edit.element.path.size() == 1;
  const Found original = is_shipped ? draft.find(edit.element) : open_child(draft, edit.element);
  const Ref parent = is_shipped ? Ref{draft.file(), {}} : original.parent().ref;
  const Contents contents = Contents::around(draft, parent);
  FreshNames fresh(draft, contents, parent.file);
  const Ref copy = place(draft, parent, Snippet::of(*original.document, original->whole),
                         is_shipped ? std::nullopt : std::optional(original.ref.path.back() + 1));
  draft.point_to(copy);

  const ElementKind& kind = *original.kind();
  const std::vector<Found> siblings = draft.find(parent).children();
  const bool is_local = kind.declaration.binding != nullptr;
  if (const std::string_view key = is_local ? "name" : "id"; original->attribute(key) != nullptr) {
    std::set<std::string> taken;
    for (const Found& sibling : siblings) taken.insert(fold(sibling->get(key)));
    draft.set(copy, key,
              parent.path.empty() ? fresh.id(kind.defines, original->get(key))
                                  : fresh_id(kind.name, original->get(key), taken));
    if (const std::string_view look = look_by_id(original); !look.empty())
      draft.set(copy, look, original.id());
  }
  if (!is_local && !original->get("name").empty())
    draft.set(copy, "name", numbered(original, siblings));
  if (original->attribute("glyph") != nullptr) draft.set(copy, "glyph", fresh.glyph(original.id()));
  if (const std::optional<Cell> at = parse_cell(original->get("at"));
      at && original.document->root().name != "campaign" && contents.first("map"))
    draft.set(
        copy, "at",
        to_string(Ground(contents).take_cell_near(*at, contents.size_of(original->get("type")))));
  if (original->attribute("between") != nullptr)
    draft.set(copy, "between", written_border(Ground(contents).take_border()));
}

void perform(Draft& draft, const Rename& edit) {
  const Found found = open_child(draft, edit.element);
  const SourceAttribute* id = found->attribute("id");
  if (id == nullptr || trim(id->text.value).empty()) return draft.set(found.ref, "id", edit.id);
  if (trim(id->text.value) == edit.id) return;
  const std::size_t start = trim(id->text.value).data() - id->text.value.data();
  Result<Changes> changes =
      rename_at(draft.workspace(), found.ref.file, id->text.offsets[start], edit.id);
  if (!changes) throw Refusal{changes.diagnostics().front().message};
  for (auto& [file, splices] : *changes) draft.apply(file, std::move(splices));
}

}  // namespace gridstep::editing

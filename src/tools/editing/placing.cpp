#include "tools/editing/placing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "io/scenario/naming.hpp"
#include "io/source/values.hpp"
#include "model/words.hpp"
#include "tools/language/grammar.hpp"

namespace gridstep::editing {
namespace {

bool is_alternative(const ElementKind* kind) {
  return kind != nullptr && kind->declaration.is_alternative;
}

std::size_t usual_index(const Found& parent, const ElementKind& child) {
  const std::vector<SourceElement>& siblings = parent->children;
  std::size_t index = siblings.size();
  if (!parent.is_root()) return index;
  const auto last = std::find_if(siblings.rbegin(), siblings.rend(),
                                 [&](const SourceElement& one) { return one.name == child.name; });
  if (last != siblings.rend()) return siblings.rend() - last;
  const auto closes_file = [&](const std::string& name) {
    return name == "test" || (name == "ending" && child.defines == "stage");
  };
  while (index > 0 && closes_file(siblings[index - 1].name)) --index;
  return index;
}

/// Whether a blank line should part a new child of the root from its neighbour.
bool needs_gap(const Found& root, std::size_t index, const ElementKind& kind, bool is_tall) {
  const SourceDocument& document = *root.document;
  const auto has_gap = [&](const SourceElement& child) {
    return follows_blank_line(document, with_comments(document, child).begin);
  };
  if (std::ranges::none_of(root->children, has_gap)) return false;
  const std::size_t beside = index == 0 ? 0 : index - 1;
  const SourceElement& neighbour = root->children[beside];
  if (neighbour.name != kind.name) return true;
  return beside > 0 && root->children[beside - 1].name == kind.name
             ? has_gap(neighbour)
             : is_tall && kind.name == "test";
}

/// The first `<team>` takes the place of those that a game has without any, so they are written
/// out. Gives the index for the new one, which may be one of them.
std::size_t write_out_teams(Draft& draft, const Found& root, std::size_t index,
                            std::string_view own_id, Snippet& own) {
  if (Contents::around(draft, root.ref).first("team")) return index;
  const char quote = usual_quote(*root.document, *root);
  std::optional<std::size_t> own_index;
  for (const Team& team : built_in_rules().teams) {
    if (team.id == fold(own_id)) {
      own_index = index;
      continue;
    }
    const std::string xml = fmt::format("<team{}{}{}/>", written_attribute("id", team.id, quote),
                                        written_attribute("name", team.looks.name, quote),
                                        written_attribute("control", word(team.control), quote));
    const bool is_apart = !own_index && std::exchange(own.stands_apart, false);
    draft.insert(root.ref, index++, {.xml = xml, .stands_apart = is_apart});
  }
  return own_index.value_or(index);
}

}  // namespace

const ElementKind& fitting_kind(const Found& file, const ElementKind* parent,
                                std::string_view child) {
  const ElementKind* kind = Grammar::of_root(file.document->root().name).find(fold(child));
  if (kind == nullptr)
    throw Refusal{fmt::format("There is no such thing as '{}' here.", shorten(child, 60))};
  if (parent == nullptr || !parent->may_hold(*kind) ||
      (is_alternative(kind) && !parent->declaration.takes_else))
    throw Refusal{fmt::format("'{}' cannot go inside '{}'.", kind->name,
                              parent == nullptr ? file->name : parent->name)};
  return *kind;
}

const ElementKind& check_fit(Draft& draft, const Found& parent, std::string_view child) {
  const ElementKind& kind = fitting_kind(parent, parent.kind(), child);
  if ((kind.is_sole || is_alternative(&kind)) &&
      (parent.is_root() ? Contents::around(draft, parent.ref).first(kind.name).has_value()
                        : parent->child(kind.name) != nullptr))
    throw Refusal{fmt::format("There can be only one '{}' here.", kind.name)};
  return kind;
}

void check_attribute(const ElementKind& kind, std::string_view name) {
  if (kind.attribute(name) != nullptr) return;
  if (kind.attributes_from.empty())
    throw Refusal{fmt::format("'{}' has no '{}'.", kind.name, shorten(name, 60))};
  if (std::string objection = objection_to_id(IdKind::stat, name); !objection.empty())
    throw Refusal{objection + '.'};
}

std::size_t index_for(const Found& parent, const ElementKind& child, std::optional<int> index) {
  const std::size_t count = parent->children.size();
  if (index && (*index < 0 || *index > static_cast<int>(count)))
    throw Refusal{"That place is no longer there."};
  if (is_alternative(&child)) return count;
  const std::size_t wanted = index ? *index : usual_index(parent, child);
  const bool follows_else =
      wanted == count && count > 0 && is_alternative(parent.child(count - 1).kind());
  return follows_else ? count - 1 : wanted;
}

Ref place(Draft& draft, const Ref& parent, Snippet snippet, std::optional<int> index) {
  const SourceDocument added = SourceDocument::from_text(snippet.xml);
  const Found holder = draft.open(parent);
  const ElementKind& kind = check_fit(draft, holder, added.root().name);
  std::size_t at = index_for(holder, kind, index);
  const bool is_tall = snippet.xml.find_first_of("\r\n") != std::string::npos;
  snippet.stands_apart = holder.is_root() && needs_gap(holder, at, kind, is_tall);
  if (kind.name == "team") at = write_out_teams(draft, holder, at, added.root().get("id"), snippet);
  return draft.insert(parent, at, snippet);
}

}  // namespace gridstep::editing

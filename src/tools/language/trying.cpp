#include "tools/language/trying.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "io/xml/xml.hpp"
#include "tools/language/assistance.hpp"
#include "tools/language/grammar.hpp"
#include "tools/language/problems.hpp"

namespace gridstep {
namespace {

/// A typed value in its place in the file.
class PlacedValue {
 public:
  PlacedValue(const SourceDocument& document, const SourceElement& element,
              const TypedValue& typed) {
    std::string before, after;
    if (!typed.attribute.empty()) {
      const SourceAttribute* old = element.attribute(typed.attribute);
      splice.span =
          old != nullptr ? old->whole : Span{element.name_span.end, element.name_span.end};
      before = fmt::format("{}{}=\"", old != nullptr ? "" : " ", typed.attribute);
      after = "\"";
    } else {
      const std::size_t last =
          element.attributes.empty() ? element.name_span.end : element.attributes.back().whole.end;
      splice.span = {last, element.whole.end};
      before = ">";
      for (const SourceElement& child : element.children) after += document.text(child.whole);
      after += fmt::format("</{}>", document.text(element.name_span));
    }
    splice.text = before;
    for (std::string_view rest = typed.value; !rest.empty();) {
      const CodePoint next = first_code_point(rest);
      offsets_.insert(offsets_.end(), next.value > 0xFFFF ? 2 : 1,
                      splice.span.begin + splice.text.size());
      splice.text += escape_xml(rest.substr(0, next.size));
      rest.remove_prefix(next.size);
    }
    offsets_.push_back(splice.span.begin + splice.text.size());
    splice.text += after;
  }

  Splice splice;

  std::size_t offset_of(std::size_t index) const { return offsets_[std::min(index, size())]; }
  std::size_t index_at(std::size_t offset) const {
    return std::min<std::size_t>(std::ranges::lower_bound(offsets_, offset) - offsets_.begin(),
                                 size());
  }
  std::size_t size() const { return offsets_.size() - 1; }

 private:
  std::vector<std::size_t> offsets_;  ///< One for each UTF-16 unit, and one for the end.
};

/// Those that begin with the typed word come first.
std::vector<Completion> holding_word(std::vector<Completion> offers, const std::string& word) {
  std::erase_if(offers,
                [&](auto& offer) { return fold(offer.label).find(word) == std::string::npos; });
  std::stable_partition(offers.begin(), offers.end(),
                        [&](auto& offer) { return fold(offer.label).starts_with(word); });
  return offers;
}

}  // namespace

Result<TriedValue> try_value(Workspace& workspace, Checker& checker, const TypedValue& typed) {
  const Result<DocumentPointer> before = workspace.document(typed.file);
  if (!before) return before.diagnostics();
  const SourceElement* element = (*before)->find(typed.element);
  const ElementKind* kind =
      element != nullptr ? Grammar::of_root((*before)->root().name).find(element->name) : nullptr;
  if (kind == nullptr) return failure("there is no such element");
  const Attribute* declared = kind->attribute(typed.attribute);
  if (!typed.attribute.empty() && declared == nullptr && !is_id(typed.attribute))
    return failure(fmt::format("'{}' is no attribute", shorten(typed.attribute, 60)));

  const std::filesystem::path file = workspace.path_of(typed.file);
  const bool is_in_game = std::ranges::count(workspace.files_of(typed.game), file) > 0 &&
                          workspace.root_of(typed.game) != "rules";
  const PlacedValue placed(**before, *element, typed);
  const Supposing changed(workspace, {{file, {placed.splice}}});

  const std::size_t cursor = placed.offset_of(typed.cursor);
  Completions found = complete_at(workspace, file, cursor, is_in_game ? typed.game : "");
  const std::string word = fold((*workspace.document(file))->text({found.word.begin, cursor}));
  TriedValue tried{placed.index_at(found.word.begin), holding_word(std::move(found.offers), word)};

  // A form leaves out an attribute that is empty.
  if (trim(typed.value).empty()) return tried;
  Diagnostics said = check_files(workspace, checker, {is_in_game ? typed.game : file});
  std::erase_if(said, [&](const Diagnostic& each) { return each.file != file; });
  for (Problem& problem : locate(workspace, said)) {
    const bool is_here =
        typed.attribute.empty() ? problem.is_in_text : problem.attribute == fold(typed.attribute);
    if (problem.element != typed.element || !is_here) continue;
    Span span{placed.index_at(problem.span.begin), placed.index_at(problem.span.end)};
    if (span.size() == 0) span = {0, placed.size()};
    tried.faults.push_back({span, std::move(problem.diagnostic)});
  }
  return tried;
}

}  // namespace gridstep

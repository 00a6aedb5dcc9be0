// Every part of the line that the message quotes is a suspect, and the best supported one is taken.
#include "tools/language/problems.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "io/xml/gate.hpp"
#include "model/literals.hpp"
#include "tools/language/file_words.hpp"
#include "tools/language/grammar.hpp"

namespace gridstep {
namespace {

constexpr std::size_t not_said = std::string_view::npos;

/// What a message says before it turns to hints, and the word that it suggests.
class Complaint {
 public:
  explicit Complaint(std::string_view message) : text_(message) {
    constexpr std::string_view asking = "; did you mean '";
    if (const std::size_t at = message.rfind(asking); at != not_said) {
      suggested_ = message.substr(at + asking.size());
      suggested_ = suggested_.substr(0, suggested_.rfind("'?"));
    }
    const std::size_t after_quotes = message.rfind('"');
    text_ = message.substr(0, message.find("; ", after_quotes == not_said ? 0 : after_quotes));
  }

  std::string_view suggested() const { return suggested_; }
  bool is_slip(std::string_view word) const {
    return !suggested_.empty() && fold(word) != fold(suggested_) &&
           !suggestion(word, std::array{suggested_}).empty();
  }

  /// Where it last says this, or `not_said`.
  std::size_t place_of(std::string_view phrase) const {
    const std::size_t at = text_.rfind(phrase);
    return at == not_said ? at : at + phrase.size();
  }
  std::size_t place_of(std::string_view open, std::string_view word, std::string_view close) const {
    return place_of(fmt::format("{}{}{}", open, shorten(trim(word), 60), close));
  }

  /// Its words in quotes, its cells and its `functions()`, each with its place.
  std::vector<std::pair<std::string_view, std::size_t>> subjects() const {
    std::vector<std::pair<std::string_view, std::size_t>> found;
    const auto add = [&](std::string_view subject) {
      if (subject.empty() || trim(subject) != subject) return;
      found.emplace_back(subject, subject.data() + subject.size() - text_.data());
    };
    const std::vector<std::string_view> pieces = split(text_, '\'');
    for (std::size_t at = 1; at + 1 < pieces.size(); ++at) add(pieces[at]);
    for (std::string_view word : split_words(text_)) {
      if (word.ends_with(',')) word.remove_suffix(1);
      if (word.ends_with("()")) add(word.substr(0, word.size() - 2));
      if (parse_cell(word)) add(word);
    }
    return found;
  }

 private:
  std::string_view text_;
  std::string_view suggested_;
};

/// Where a word stands in a text, in any letter case, and not as a part of a longer word.
std::vector<Span> occurrences_of(std::string_view word, std::string_view text) {
  const auto lower = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte + 'a' - 'A' : byte; };
  const auto is_inside_word = [&](std::size_t at) {
    return at > 0 && at < text.size() &&
           is_id_character(static_cast<unsigned char>(text[at - 1])) &&
           is_id_character(static_cast<unsigned char>(text[at]));
  };
  std::vector<Span> found;
  for (std::size_t at = 0; at + word.size() <= text.size(); ++at)
    if (std::ranges::equal(text.substr(at, word.size()), word, {}, lower, lower) &&
        !is_inside_word(at) && !is_inside_word(at + word.size()))
      found.push_back({at, at + word.size()});
  return found;
}

Span trimmed_span(const SourceDocument& document, Span span) {
  const std::string_view kept = trim(document.text(span));
  if (kept.empty()) return {span.begin, span.begin};
  const auto begin = static_cast<std::size_t>(kept.data() - document.text().data());
  return {begin, begin + kept.size()};
}

class ProblemLocator {
 public:
  /// `doubted` are the places of the words that mean nothing where they stand.
  ProblemLocator(Problem& problem, const std::vector<Span>& doubted)
      : problem_(problem),
        document_(*problem.document),
        grammar_(Grammar::of_root(document_.root().name)),
        complaint_(problem.diagnostic.message),
        subjects_(complaint_.subjects()),
        doubted_(doubted) {
    const int line = problem.diagnostic.line - 1;
    line_ = {document_.offset_of({line, 0}),
             document_.offset_of({line, std::numeric_limits<int>::max()})};
  }

  void locate() {
    const SourceElement& root = document_.root();
    problem_.span = trimmed_span(document_, line_);
    if (point_at_malformed_xml() || root.name.empty()) return;
    if (line_.end <= root.whole.begin) suspect({.span = root.name_span, .element = &root});
    search(root, nullptr);
    if (best_.element == nullptr) return;
    problem_.span = best_.span;
    problem_.element = best_.path;
    problem_.attribute = best_.attribute;
    problem_.is_in_text = best_.is_in_text;
    problem_.cell = best_.cell;
    if (!best_.cell && document_.root().name != "campaign")
      problem_.cell = parse_cell(best_.element->get("at"));
    if (const std::optional<Border> border = parse_border(best_.element->get("between")))
      problem_.cell = border->a;
    offer_fix();
  }

 private:
  struct Suspect {
    Span span;
    const SourceElement* element = nullptr;
    std::string_view attribute;
    int evidence = 0;  ///< How many things about it the message names.
    std::size_t said_at = 0;
    bool is_in_text = false;
    std::optional<Cell> cell;
    ElementPath path;

    /// The same, with one more thing about it, if the message says that.
    Suspect with(std::size_t place) const {
      Suspect more = *this;
      if (place != not_said) ++more.evidence, more.said_at = place;
      return more;
    }
  };

  bool is_on_line(Span span) const { return span.begin <= line_.end && span.end >= line_.begin; }

  bool point_at_malformed_xml() {
    const std::optional<XmlPlace> place = first_malformed_place(document_.bytes());
    if (!place || place->line != problem_.diagnostic.line || document_.root().name.empty())
      return false;
    std::size_t at = line_.begin;
    const auto after = [&] { return at + first_code_point(document_.text({at, line_.end})).size; };
    for (int column = 0; column < place->column && at < line_.end; ++column) at = after();
    if (at < line_.end) problem_.span = {at, after()};
    return true;
  }

  /// A message names its subject last. Of those that are alike, the first is taken.
  void suspect(Suspect found) {
    const bool is_doubted = std::ranges::binary_search(doubted_, found.span);
    const std::tuple rank(found.evidence > 0 && complaint_.is_slip(document_.text(found.span)),
                          found.evidence, found.evidence > 0 && is_doubted, found.said_at);
    if (best_.element != nullptr && rank <= best_rank_) return;
    best_rank_ = rank;
    best_ = std::move(found);
    best_.path = path_;
  }

  void search(const SourceElement& element, const ElementKind* parent) {
    const ElementKind* kind = grammar_.find(element.name);
    const Suspect whole = Suspect{.span = element.name_span, .element = &element}.with(
        complaint_.place_of("<", element.name, ">"));
    const bool starts_here = is_on_line(element.name_span);
    if (starts_here) {
      const bool is_stray = kind == nullptr || (parent != nullptr && !parent->may_hold(*kind));
      suspect(is_stray && whole.evidence > 0 ? whole.with(whole.said_at) : whole);
      if (kind != nullptr && whole.evidence > 0) search_missing(whole, *kind);
    }
    for (const SourceAttribute& attribute : element.attributes)
      if (starts_here || is_on_line(attribute.name_span)) search_attribute(whole, attribute);
    search_text(whole, kind != nullptr ? kind->text : TextKind::none);
    for (std::size_t index = 0; index < element.children.size(); ++index) {
      if (!is_on_line(element.children[index].whole)) continue;
      path_.push_back(static_cast<int>(index));
      search(element.children[index], kind);
      path_.pop_back();
    }
  }

  void search_missing(Suspect whole, const ElementKind& kind) {
    for (const Attribute& attribute : kind.declaration.attributes) {
      const std::size_t place = complaint_.place_of("'", attribute.name, "'");
      if (place == not_said || whole.element->attribute(attribute.name) != nullptr) continue;
      whole.attribute = attribute.name;
      return suspect(whole.with(place));
    }
  }

  void search_attribute(Suspect found, const SourceAttribute& attribute) {
    const std::string_view value = attribute.text.value;
    found.attribute = attribute.name;
    found.span = attribute.name_span;
    found = found.with(complaint_.place_of("'", attribute.name, "'"));
    suspect(found);
    found.span =
        trim(value).empty() ? attribute.whole : trimmed_span(document_, attribute.value_span);
    // Double quotes are for expressions.
    const std::size_t as_code =
        attribute.name == "id" ? not_said : complaint_.place_of("\"", value, "\"");
    suspect(found.with(as_code != not_said ? as_code : complaint_.place_of("'", value, "'")));
    search_words(found.with(as_code), attribute.text, {0, value.size()});
  }

  void search_words(Suspect found, const SourceText& text, Span part) {
    for (const auto& [subject, place] : subjects_) {
      for (const Span word :
           occurrences_of(subject, std::string_view(text.value).substr(part.begin, part.size()))) {
        found.span = text.span_of(part.begin + word.begin, part.begin + word.end);
        suspect(found.with(place));
      }
    }
  }

  void search_text(Suspect found, TextKind kind) {
    const SourceText& text = found.element->text;
    Span part{text.index_at(line_.begin), text.index_at(line_.end)};
    // What is wrong in prose is told at the line where the prose begins.
    if (kind == TextKind::prose && is_on_line(text.span_of(0, 0))) part = {0, text.value.size()};
    const std::string_view piece = std::string_view(text.value).substr(part.begin, part.size());
    if (trim(piece).empty()) return;
    const auto begin = static_cast<std::size_t>(trim(piece).data() - text.value.data());
    found.is_in_text = true;
    found.span = text.span_of(begin, begin + trim(piece).size());
    if (kind == TextKind::rows) return search_row(found, text, piece);
    suspect(found);
    search_words(found, text, part);
  }

  void search_row(Suspect found, const SourceText& text, std::string_view row) {
    suspect(found);
    const std::vector<std::string_view> above =
        split_lines({text.value.data(), static_cast<std::size_t>(row.data() - text.value.data())});
    const auto y = std::ranges::count_if(above, [](auto line) { return !trim(line).empty(); });
    int x = 0;
    for (const std::string_view glyph : split_glyphs(row)) {
      const auto at = static_cast<std::size_t>(glyph.data() - text.value.data());
      found.span = text.span_of(at, at + glyph.size());
      found.cell = Cell(x++, static_cast<int>(y));
      suspect(found.with(complaint_.place_of("'", glyph, "'")));
    }
  }

  void offer_fix() {
    if (!std::get<0>(best_rank_)) return;
    const std::string word(complaint_.suggested());
    Splices splices{{best_.span, word}};
    const SourceElement& element = *best_.element;
    if (const std::size_t name = element.end_tag.begin + 2;
        best_.span == element.name_span && element.end_tag.size() > 0)
      splices.push_back({{name, name + element.name_span.size()}, word});
    problem_.fix = {fmt::format("Change to '{}'", word), std::move(splices)};
  }

  Problem& problem_;
  const SourceDocument& document_;
  const Grammar& grammar_;
  Complaint complaint_;
  std::vector<std::pair<std::string_view, std::size_t>> subjects_;
  const std::vector<Span>& doubted_;
  Span line_;
  ElementPath path_;
  Suspect best_;
  std::tuple<bool, int, bool, std::size_t> best_rank_;
};

std::vector<Span> unknown_words(Workspace& workspace, const std::filesystem::path& file) {
  std::vector<Span> spans;
  if (workspace.root_of(file).empty()) return spans;
  const Sketch sketch = std::move(sketches_of(workspace, file).front());
  if (const Sketch::File* own = sketch.find(file))
    for (const Word& word : read_words(sketch, *own).words)
      if (!word.is_known) spans.push_back(word.span);
  return spans;
}

}  // namespace

std::vector<Problem> locate(Workspace& workspace, const Diagnostics& diagnostics) {
  std::vector<Problem> problems;
  std::map<std::filesystem::path, std::vector<Span>> doubted;
  for (const Diagnostic& diagnostic : diagnostics) {
    Problem& problem =
        problems.emplace_back(Problem{diagnostic, workspace.path_of(diagnostic.file)});
    const Result<DocumentPointer> document = workspace.document(problem.file);
    problem.document = document ? *document : std::make_shared<const SourceDocument>();
    const auto [known, is_new] = doubted.try_emplace(problem.file);
    if (is_new) known->second = unknown_words(workspace, problem.file);
    ProblemLocator(problem, known->second).locate();
  }
  return problems;
}

}  // namespace gridstep

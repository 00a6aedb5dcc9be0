// Walks a file's elements by their declarations.
#include "tools/language/file_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "core/text.hpp"
#include "model/literals.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"
#include "tools/language/grammar.hpp"
#include "tools/language/phrase_reader.hpp"

namespace gridstep {
namespace {

std::string attribute_help(const ElementKind& kind, const Attribute& attribute) {
  std::string help(attribute.help);
  if (const Words words = kind.value_kind(attribute).words; !words.empty())
    help += fmt::format("\n\nWords: `{}`.", fmt::join(words, "`, `"));
  if (attribute.computed != nullptr) help += "\n\nIt may be an `{EXPR}` that gives the name.";
  if (const std::string fallback = default_of(attribute); !fallback.empty())
    help += fmt::format("\n\nBy default, `{}`.", fallback);
  return help;
}

/// All that a name in an expression may stand for.
const PhraseReader::Expected& any_name() {
  static const std::vector<std::string_view> built_in = [] {
    std::vector<std::string_view> all;
    for (const ValueType type :
         {ValueType::phase_name, ValueType::side_name, ValueType::outcome_name})
      for (const std::string_view each : quotable_as(type).words) all.push_back(each);
    return all;
  }();
  static const PhraseReader::Expected expected = [] {
    PhraseReader::Expected made{.words = built_in};
    for (const IdKind kind : quotable_as(ValueType::name).kinds) made.kinds.push_back(noun(kind));
    return made;
  }();
  return expected;
}

/// That of the names of one kind of id.
ValueType name_type_for(std::string_view kind) {
  for (const ValueType type : {ValueType::type_name, ValueType::item_name, ValueType::team_name})
    if (noun(quotable_as(type).kinds.front()) == kind) return type;
  return ValueType::name;
}

class ElementWords {
 public:
  ElementWords(const Sketch& sketch, const Sketch::File& file, std::optional<std::size_t> cursor)
      : sketch_(sketch),
        file_(file),
        document_(*file.document),
        is_campaign_(document_.root().name == "campaign"),
        grammar_(Grammar::of_root(document_.root().name)),
        reader_(*sketch.rules, cursor) {}

  FileWords read() {
    if (is_campaign_) gather_campaign_names(document_.root());
    read_element(document_.root(), nullptr);
    std::ranges::stable_sort(reader_.words, {}, &Word::span);
    return {std::move(reader_.words), std::move(reader_.completions)};
  }

 private:
  /// A choice's options are not those of an `<ask>`.
  std::string_view kind_in_file(std::string_view names) const {
    return is_campaign_ && names == noun(IdKind::option) ? word_kinds::way : names;
  }

  void gather_campaign_names(const SourceElement& element) {
    const ElementKind* kind = grammar_.find(element.name);
    if (kind != nullptr && !kind->defines.empty())
      reader_.campaign_names[kind_in_file(kind->defines)].intern(element.get("id"));
    for (const SourceElement& child : element.children) gather_campaign_names(child);
  }

  void read_element(const SourceElement& element, const SourceElement* parent) {
    reader_.setting = {.element = &element};
    const ElementKind* kind = grammar_.find(element.name);
    if (reader_.is_at_cursor(element.name_span)) offer_elements(parent);
    Word& name = reader_.add(element.name_span, document_.text(element.name_span));
    name.is_known = kind != nullptr;
    if (kind != nullptr && reader_.is_near_cursor(name.span)) name.help = kind->declaration.help;

    const std::size_t outer_locals = reader_.locals.size();
    const ValueType type = kind != nullptr ? read_own_parts(element, *kind) : ValueType::unknown;
    const std::size_t own_locals = reader_.locals.size();
    const bool was_elsewhere = std::exchange(is_elsewhere_, is_another_battle(element));
    for (const SourceElement& child : element.children) {
      const ElementKind* inner = grammar_.find(child.name);
      if (inner != nullptr && inner->declaration.is_alternative) reader_.locals.resize(own_locals);
      read_element(child, &element);
    }
    is_elsewhere_ = was_elsewhere;
    reader_.locals.resize(outer_locals);
    if (kind != nullptr && kind->declaration.binding != nullptr)
      for (const std::string_view local : values_of(element, "name")) reader_.bind(local, type);
  }

  /// Gives the type of its last expression, which is a `<let>`'s value.
  ValueType read_own_parts(const SourceElement& element, const ElementKind& kind) {
    if (kind.defines == noun(IdKind::formula) || kind.defines == noun(IdKind::procedure))
      for (const std::string_view local : values_of(element, "args"))
        reader_.bind(local, ValueType::unknown);
    last_type_ = ValueType::unknown;
    for (const SourceAttribute& attribute : element.attributes) {
      reader_.setting = {.element = &element};
      read_attribute_name(element, kind, attribute);
      const Attribute* declared = kind.attribute(attribute.name);
      if (declared == nullptr || attribute.quote == 0) continue;
      reader_.setting = {&attribute.text, &element, &attribute};
      read_value(kind, *declared, attribute.text.value);
    }
    reader_.setting = {&element.text, &element};
    if (kind.declaration.text_template != nullptr) reader_.read_template(element.text.value);
    if (kind.text == TextKind::script)
      for (const std::string_view line : split_lines(element.text.value))
        reader_.read_script_line(line);
    if (kind.text == TextKind::table) read_table_keys(element);
    return last_type_;
  }

  void read_table_keys(const SourceElement& table) {
    for (const auto& [text, key] : table_keys(table)) {
      reader_.setting = {text, &table, text == &table.text ? nullptr : table.attribute("columns")};
      reader_.read_name(key, any_name());
    }
  }

  /// The words of an attribute, which the reader is then set to take.
  std::vector<std::string_view> values_of(const SourceElement& element, std::string_view name) {
    const SourceAttribute* attribute = element.attribute(name);
    if (attribute == nullptr) return {};
    reader_.setting = {&attribute->text, &element, attribute};
    return split_list(attribute->text.value);
  }

  void read_attribute_name(const SourceElement& element, const ElementKind& kind,
                           const SourceAttribute& attribute) {
    const Span span = attribute.name_span;
    if (reader_.is_at_cursor(span) && trim(document_.text({span.begin - 1, span.begin})).empty())
      offer_attributes(element, kind);
    Word& word = reader_.add(span, document_.text(span));
    if (const Attribute* declared = kind.attribute(attribute.name)) {
      word.is_known = true;
      if (reader_.is_near_cursor(span)) word.help = attribute_help(kind, *declared);
    } else if (reader_.has_name(kind.attributes_from, attribute.name)) {
      word.is_known = true;
      word.kinds = {kind.attributes_from};
      word.role = Word::Role::mention;
    }
  }

  void read_value(const ElementKind& kind, const Attribute& attribute, std::string_view given) {
    if (is_computed(attribute, given)) return read_computed(kind, attribute, trim(given));
    using enum AttributeType;
    switch (const ValueKind value = kind.value_kind(attribute); value.type) {
      case word:
      case id:
        for (const std::string_view piece : value.many ? split_list(given) : std::vector{given})
          reader_.read_name(piece, expected_in(kind, attribute, value));
        return;
      case boolean: return reader_.read_name(given, {.words = word_list<"true false">});
      case recipe: return reader_.read_recipe(given);
      case duration:
      case text_template: return reader_.read_template(given);
      case expression:
      case condition: return read_expression(kind, attribute, given);
      case picture:
      case sound:
      case particles:
      case file: reader_.add(trim(given)).is_known = true; return;
      default: return;
    }
  }

  void read_computed(const ElementKind& kind, const Attribute& attribute, std::string_view text) {
    text.remove_prefix(1);
    if (text.ends_with('}')) text.remove_suffix(1);
    reader_.setting.refuses = attribute.refuses;
    reader_.read_expression(text, name_type_for(kind.value_kind(attribute).names));
  }

  void read_expression(const ElementKind& kind, const Attribute& attribute, std::string_view text) {
    if (is_elsewhere_) return;
    // What a formula reads is judged where it is called.
    const bool is_formula = kind.defines == noun(IdKind::formula);
    reader_.setting.refuses = is_formula ? Flags<Reads>() : attribute.refuses;
    if (!attribute.rolls_dice) reader_.setting.refuses |= {Reads::dice};
    const bool is_entity = std::holds_alternative<Which*>(attribute.slot);
    last_type_ = reader_.read_expression(text, is_entity ? ValueType::team_name : ValueType::name);
  }

  PhraseReader::Expected expected_in(const ElementKind& kind, const Attribute& attribute,
                                     const ValueKind& value) const {
    PhraseReader::Expected expected{{kind_in_file(value.names)}, value.words};
    if (attribute.makes_name) expected.role = Word::Role::mention;
    if (attribute.name == "id" && !kind.defines.empty()) expected.role = Word::Role::definition;
    if (value.names != noun(IdKind::tag)) return expected;
    // A team's side is its id by default, and an element's id is a tag of its casts.
    if (attribute.name == word_kinds::side)
      expected.kinds = {noun(IdKind::team), word_kinds::side};
    else if (attribute.name.ends_with(word_kinds::group))
      expected.kinds = {word_kinds::group};
    else if (kind.effect != nullptr)
      expected.kinds = {noun(IdKind::element), word_kinds::cast_tag};
    else if (kind.defines == noun(IdKind::ability))
      expected.kinds = {word_kinds::cast_tag};
    return expected;
  }

  /// A campaign's `<next>` speaks only of its own battle.
  bool is_another_battle(const SourceElement& element) const {
    return is_campaign_ && element.attribute("file") != nullptr && sketch_.files.size() > 1 &&
           path_beside(file_.path, element.get("file")) != sketch_.files.front().path;
  }

  void offer_element(const ElementKind& kind) {
    reader_.offer({std::string(kind.name), Completion::Sort::element,
                   kind.effect != nullptr ? "effect" : "", std::string(kind.declaration.help)});
  }

  void offer_elements(const SourceElement* parent) {
    if (parent == nullptr) {
      for (const std::string_view root : {"scenario", "rules", "campaign"})
        offer_element(*Grammar::of_root(root).find(root));
    } else if (const ElementKind* outer = grammar_.find(parent->name)) {
      for (const ElementKind* kind : grammar_.children_of(*outer))
        if (!kind->is_sole || parent->child(kind->name) == nullptr) offer_element(*kind);
    }
  }

  void offer_attributes(const SourceElement& element, const ElementKind& kind) {
    std::vector<Completion>& offers = reader_.completions.offers;
    for (const Attribute& attribute : kind.declaration.attributes)
      reader_.offer({.label = std::string(attribute.name),
                     .detail = attribute.is_required ? "required" : "",
                     .help = attribute_help(kind, attribute)});
    reader_.offer_names(kind.attributes_from);
    for (Completion& offer : offers) offer.sort = Completion::Sort::attribute;
    std::erase_if(offers, [&](const Completion& offer) {
      return element.attribute(fold(offer.label)) != nullptr ||
             (!kind.attributes_from.empty() && is_reserved(fold(offer.label)));
    });
  }

  const Sketch& sketch_;
  const Sketch::File& file_;
  const SourceDocument& document_;
  bool is_campaign_;
  const Grammar& grammar_;
  PhraseReader reader_;
  ValueType last_type_{};
  bool is_elsewhere_ = false;
};

}  // namespace

FileWords read_words(const Sketch& sketch, const Sketch::File& file,
                     std::optional<std::size_t> cursor) {
  return ElementWords(sketch, file, cursor).read();
}

const Word* word_at(const std::vector<Word>& words, std::size_t offset) {
  const Word* found = nullptr;
  // At the end of one word and the start of a sign, the word is meant.
  for (const Word& word : words)
    if (word.span.touches(offset) &&
        (found == nullptr || (found->kinds.empty() && found->help.empty())))
      found = &word;
  return found;
}

}  // namespace gridstep

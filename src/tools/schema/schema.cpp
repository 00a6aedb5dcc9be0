#include "tools/schema/schema.hpp"

#include <fmt/format.h>

#include <cctype>

#include "io/scenario/elements.hpp"
#include "io/xml/xml.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

std::string documented(std::string_view help) {
  return fmt::format("<xs:annotation><xs:documentation>{}</xs:documentation></xs:annotation>",
                     escape_xml(help));
}

std::string in_any_case(std::string_view word) {
  std::string pattern;
  for (const char letter : word)
    pattern += std::isalpha(letter) != 0 ? fmt::format("[{}{:c}]", letter, std::toupper(letter))
                                         : std::string(1, letter);
  return pattern;
}

std::string matching(std::string_view pattern) {
  return fmt::format(
      R"(<xs:simpleType><xs:restriction base="xs:token"><xs:pattern value="{}"/></xs:restriction></xs:simpleType>)",
      pattern);
}

/// The list is what an editor offers, and the pattern is what else the loader takes.
std::string one_of_type(Words words, bool many, bool open = false) {
  std::string offered, pattern;
  for (const std::string_view word : words) {
    offered += fmt::format(R"(<xs:enumeration value="{}"/>)", word);
    pattern += (pattern.empty() ? "" : "|") + in_any_case(word);
  }
  if (open) pattern = R"(\S+)";
  return fmt::format(
      R"(<xs:simpleType><xs:union><xs:simpleType><xs:restriction base="xs:token">{}</xs:restriction></xs:simpleType>{}</xs:union></xs:simpleType>)",
      offered, matching(many ? "(" + pattern + "|[, ])*" : pattern));
}

struct TypeWriter {
  const Attribute& attribute;

  std::string operator()(std::int32_t*) const {
    return fmt::format(
        R"(<xs:simpleType><xs:restriction base="xs:int"><xs:minInclusive value="{}"/><xs:maxInclusive value="{}"/></xs:restriction></xs:simpleType>)",
        attribute.least, attribute.most);
  }
  std::string operator()(std::uint64_t*) const { return matching(R"(\+?[0-9]+)"); }
  std::string operator()(bool*) const { return one_of_type(word_list<"true false yes no">, false); }
  std::string operator()(Duration*) const {
    return matching(fmt::format(R"(0|[0-9.]+ ?[mM]?[sS]|([0-9.]+|\{{.+\}}) ?({}|{})[sS]?)",
                                in_any_case("turn"), in_any_case("round")));
  }
  std::string operator()(std::optional<bool>*) const {
    return (*this)(static_cast<bool*>(nullptr));
  }
  std::string operator()(Range*) const { return matching("([0-9]+ ?- ?)?[0-9]+"); }
  std::string operator()(Extent*) const { return matching("[0-9]+( ?[xX×] ?[0-9]+)?"); }
  std::string operator()(Border*) const {
    return matching("[0-9]+ ?, ?[0-9]+[ ,;]+[0-9]+ ?, ?[0-9]+");
  }
  std::string operator()(Cell*) const { return matching("[0-9]+ ?, ?[0-9]+"); }
  std::string operator()(const Attribute::WordSlot& slot) const {
    return one_of_type(slot.words, slot.many, attribute.own_word.has_value());
  }
  std::string operator()(const auto&) const { return {}; }
};

std::string content_of(const ElementKind& kind) {
  std::string choices;
  for (const std::string_view child : kind.children)
    choices += fmt::format(R"(<xs:element ref="{}"/>)", child);
  if (kind.declaration.holds_effects) choices += R"(<xs:group ref="effect"/>)";
  if (!choices.empty())
    return fmt::format("      <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">{}</xs:choice>\n",
                       choices);
  return {};
}

std::string element_of(const ElementKind& kind) {
  // An element with no children is mixed too, as the schema would otherwise refuse a line break in
  // it.
  const std::string content = content_of(kind);
  std::string text = fmt::format("  <xs:element name=\"{}\">\n    {}\n    <xs:complexType{}>\n{}",
                                 kind.name, documented(kind.declaration.help),
                                 content.empty() ? " mixed=\"true\"" : "", content);
  for (const Attribute& attribute : kind.declaration.attributes)
    text +=
        fmt::format("      <xs:attribute name=\"{}\"{}>{}{}</xs:attribute>\n", attribute.name,
                    attribute.is_required ? " use=\"required\"" : "", documented(attribute.help),
                    std::visit(TypeWriter{attribute}, attribute.slot));
  if (kind.name == "stats") text += "      <xs:anyAttribute processContents=\"skip\"/>\n";
  return text + "    </xs:complexType>\n  </xs:element>\n";
}

}  // namespace

std::string schema_xsd(const Registry& registry) {
  std::string elements, effects;
  for (const ElementKind& kind : element_kinds(registry)) {
    elements += element_of(kind);
    if (kind.effect != nullptr)
      effects += fmt::format("      <xs:element ref=\"{}\"/>\n", kind.name);
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<!-- Written by `gridstep schema`, from the loader's declarations. -->\n"
      "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
      "{}  <xs:group name=\"effect\">\n    <xs:choice>\n{}    </xs:choice>\n  "
      "</xs:group>\n</xs:schema>\n",
      elements, effects);
}

}  // namespace gridstep

// The expressions in texts, which are not among the rules' own.
#include "io/xml/xml.hpp"
#include "model/compiler.hpp"
#include "tools/lint/bounds.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

void advise_on_text(const Template& text, Location where, const Premises& premises,
                    Advices& advice) {
  for (const Template::Part& part : text.parts)
    if (part.value) advise_on_expression(*part.value, where, premises, advice);
}

/// The rules keep these as plain text, with no place, so they are found again in the file.
void advise_on_descriptions(const XmlElement& element, std::int32_t source, Premises premises,
                            Advices& advice) {
  const std::string& name = element.name;
  if (name == "formula" || name == "procedure" || name == "rules") return;
  if (name == "scenario" || name == "var" || name == "win" || name == "lose" || name == "objective")
    premises.roles = Roles::none;
  for (const XmlAttribute& text : element.attributes)
    if (text.name == "description" || text.name == "text")
      advise_on_text(*compile_template(premises.opening.rules(), text.value, {.warnings = false}),
                     {source, text.line}, premises, advice);
}

}  // namespace

void advise_on_texts(const Query& opening, const Potential& defined, Advices& advice) {
  const Rules& rules = opening.rules();
  const Premises premises{.opening = opening, .potential = defined};
  for (const Node& node : rules.nodes) {
    Premises here = premises;
    if (!node.has_self) here.roles = Roles::all_but_self;
    advise_on_text(node.text, node.where, here, advice);
    advise_on_text(node.description, node.where, here, advice);
  }
  for (std::int32_t source = 0; source < std::ssize(rules.sources); ++source) {
    const Result<XmlDocument> file = parse_xml(rules.sources[source].text, "");
    if (!file || (file->root.name != "scenario" && file->root.name != "rules")) continue;
    advise_on_descriptions(file->root, source, premises, advice);
    for (const XmlElement& element : file->root.children)
      advise_on_descriptions(element, source, premises, advice);
  }
}

}  // namespace gridstep

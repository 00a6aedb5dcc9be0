// What may come into a battle from outside its rules.
#include <filesystem>

#include "core/text.hpp"
#include "io/save/checksum.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"
#include "tools/lint/potential.hpp"

namespace gridstep {
namespace {

void add_named(const Rules& rules, IdKind kind, std::string_view name, std::vector<AnyId>& given) {
  if (const int index = rules.names(kind).find(name); index >= 0) given.push_back({kind, index});
}

void add_carried(const Rules& rules, const XmlElement& campaign, std::vector<AnyId>& given) {
  for (const XmlElement& carry : campaign.children) {
    if (carry.name != "carry") continue;
    if (carry.attribute("items") != nullptr)
      for (const ItemTypeId item : rules.item_types.ids())
        given.push_back({IdKind::item_type, item.index});
    if (carry.attribute("units") != nullptr)
      for (const UnitTypeId type : rules.unit_types.ids())
        given.push_back({IdKind::unit_type, type.index});
    for (const XmlAttribute& list : carry.attributes)
      for (const std::string_view name : split_words(list.value, ","))
        for (const IdKind kind : {IdKind::var, IdKind::stat, IdKind::state})
          add_named(rules, kind, name, given);
  }
}

/// The vars that the campaign's own choices set.
void add_set(const Rules& rules, const XmlElement& element, std::vector<AnyId>& given) {
  if (const XmlAttribute* var = element.attribute("var"))
    add_named(rules, IdKind::var, trim(var->value), given);
  for (const XmlElement& child : element.children) add_set(rules, child, given);
}

}  // namespace

void add_given_by_campaign(const Rules& rules, const std::filesystem::path& campaign,
                           std::vector<AnyId>& given) {
  const Result<XmlDocument> document = read_xml(campaign);
  if (!document) return;
  add_carried(rules, document->root, given);
  add_set(rules, document->root, given);
}

std::vector<AnyId> given_from_outside(const Rules& rules) {
  std::vector<AnyId> given;
  for (const ScriptTest& test : rules.tests)
    for (const std::string_view line : split_lines(test.script)) {
      const std::vector<std::string_view> said = split_words(line.substr(0, line.find('#')));
      if (!said.empty() && fold(said.front()) == "enter")
        add_named(rules, IdKind::state, said.back(), given);
      // What a test wants refused is there on purpose.
      if (said.empty() || fold(said.front()) != "reject") continue;
      for (const std::string_view name : split_words(line, "=/+"))
        for (const IdKind kind : {IdKind::form, IdKind::element})
          add_named(rules, kind, name, given);
    }
  const std::filesystem::path own = std::filesystem::path(rules.sources[0].path).parent_path();
  for (const char* folder : {".", ".."})
    for (const std::filesystem::path& file : xml_files_in(own / folder))
      if (root_name(file) == "campaign") add_given_by_campaign(rules, file, given);
  return given;
}

}  // namespace gridstep

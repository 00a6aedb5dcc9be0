#include "tools/language/grammar.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "io/campaign/campaign_elements.hpp"
#include "io/source/source_document.hpp"
#include "model/literals.hpp"

namespace gridstep {

const Grammar& Grammar::of_root(std::string_view root) {
  static const Registry registry = standard_registry();
  static const Grammar scenario(element_kinds(registry));
  static const Grammar campaign(campaign_element_kinds());
  return root == "campaign" ? campaign : scenario;
}

const ElementKind* Grammar::find(std::string_view name) const {
  const auto found = std::ranges::find(kinds_, name, &ElementKind::name);
  return found == kinds_.end() ? nullptr : &*found;
}

std::vector<const ElementKind*> Grammar::children_of(const ElementKind& parent) const {
  std::vector<const ElementKind*> children;
  for (const ElementKind& kind : kinds_)
    if (parent.may_hold(kind)) children.push_back(&kind);
  return children;
}

bool is_computed(const Attribute& attribute, std::string_view value) {
  return attribute.computed != nullptr && trim(value).starts_with('{');
}

std::vector<std::vector<std::string_view>> table_rows(const SourceElement& table) {
  std::vector<std::vector<std::string_view>> rows;
  for (const std::string_view line : split_lines(table.text.value))
    if (std::vector<std::string_view> cells = split_table_row(line); !cells.empty())
      rows.push_back(std::move(cells));
  return rows;
}

std::vector<std::pair<const SourceText*, std::string_view>> table_keys(const SourceElement& table) {
  std::vector<std::pair<const SourceText*, std::string_view>> keys;
  if (const SourceAttribute* columns = table.attribute("columns"))
    for (const std::string_view key : split_table_row(columns->text.value))
      keys.emplace_back(&columns->text, key);
  for (const std::vector<std::string_view>& row : table_rows(table))
    keys.emplace_back(&table.text, row.front());
  std::erase_if(keys, [](const auto& key) { return parse_int(key.second).has_value(); });
  return keys;
}

bool is_of_newer_format(const SourceDocument& document) {
  return parse_int(trim(document.root().get("format"))).value_or(0) > newest_format;
}

}  // namespace gridstep

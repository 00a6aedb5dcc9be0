#include "tools/language/grammar.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "io/campaign/campaign_elements.hpp"
#include "io/source/source_document.hpp"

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

bool is_of_newer_format(const SourceDocument& document) {
  return parse_int(trim(document.root().get("format"))).value_or(0) > newest_format;
}

}  // namespace gridstep

#pragma once

#include <string>
#include <vector>

#include "io/scenario/elements.hpp"
#include "io/xml/fields.hpp"

namespace gridstep {

/// Every element of a campaign's file, with the root first. The reader takes from these what each
/// needs and may hold.
const std::vector<ElementKind>& campaign_element_kinds();

/// The declaration of an element that is one of those.
const ElementKind& campaign_kind_of(const XmlElement& element);
/// Reports the attributes that such an element lacks, and the elements and text that it cannot
/// hold.
XmlFields campaign_fields(const XmlElement& element, const std::string& file, Diagnostics& faults);

}  // namespace gridstep

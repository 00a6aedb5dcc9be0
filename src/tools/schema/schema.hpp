#pragma once

#include <string>

#include "gridstep/model/registry.hpp"

// What is generated from the loader's declarations.
namespace gridstep {

/// An XSD, for completion and hover help in an editor. The loader checks more than it can.
std::string schema_xsd(const Registry& registry);
/// The reference page, in Markdown.
std::string reference_page(const Registry& registry);

}  // namespace gridstep

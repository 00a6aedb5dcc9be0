#pragma once

#include "gridstep/io/scenario.hpp"
#include "io/xml/xml.hpp"

namespace gridstep {

/// Loads a scenario, or a rule book by itself. A book's rules may lack a map, and then are fit only
/// to be looked at.
LoadedRules load_scenario_or_book(XmlDocument document, const std::string& path,
                                  const Registry& registry = standard_registry());

/// The same for a file in which units, heaps and deployment cells may be misplaced, even off the
/// map. An editor shows such rules so that they can be mended. They must not be played.
LoadedRules load_draft(const std::filesystem::path& file);

}  // namespace gridstep

#pragma once

#include <string>

#include "io/scenario/loading.hpp"

// Trees of effects, as flat nodes. Saves and hashes know a node by its path, such as
// `ability:strike/0/2`. Looks are counted apart, so that adding one renames no other node.
namespace gridstep {

/// Reads the effects among an element's `children`, and gives their root.
NodeId read_tree(Loading& loading, Piece root, const std::vector<Piece>& children,
                 const std::string& path, bool has_self = true);
/// Reports the faults that each procedure has whatever it is called with.
void check_procedures(Loading& loading);

/// Whether an element holds nothing but looks.
bool only_shows(const Loading& loading, const XmlElement& element);

/// Lets each effect check and finish itself, now that all is loaded.
void settle_effects(Loading& loading);

}  // namespace gridstep

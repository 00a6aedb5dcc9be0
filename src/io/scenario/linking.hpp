#pragma once

#include "io/scenario/loading.hpp"

// What follows from the definitions taken together.
namespace gridstep {

/// Merges into each unit type all that it extends.
void inherit_types(Loading& loading);
/// Gives each team its side, and finds the side for which the outcome is judged.
void settle_teams(Loading& loading);
/// Fills in each `Node::tree_may`.
void note_what_trees_may_do(Rules& rules);

}  // namespace gridstep

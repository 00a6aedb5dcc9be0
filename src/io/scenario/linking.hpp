#pragma once

#include "io/scenario/loading.hpp"

// What follows from the definitions taken together.
namespace gridstep {

/// Merges into each unit type all that it extends.
void inherit_types(Loading& loading);
/// Gives each team its side, and finds the side for which the outcome is judged.
void settle_teams(Loading& loading);
/// Gives each `<win>` and `<lose>` its team, and checks the abilities that teams cast.
void check_teams(Loading& loading);

/// Notes whether anything is secret, and adds the type that a secret item is taken to have.
void settle_secrets(Rules& rules);

/// Fills in each `Node::tree_may`.
void note_what_trees_may_do(Rules& rules);

}  // namespace gridstep

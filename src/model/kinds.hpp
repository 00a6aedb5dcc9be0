#pragma once

#include <string>
#include <string_view>

#include "gridstep/model/expression.hpp"

namespace gridstep {

// The kinds of value in an expression.

/// It is held as an index into `Rules::symbols`.
bool is_name(ValueType type);
/// Its values are the codes of entities.
bool holds_entity(ValueType type);
/// It is a parameter that is written in quotes, and passed as an id.
bool is_quoted_id(ValueType type);
/// The kinds of entity that a value of this type may be; none for a number or a plain name.
Flags<Entity::Kind> entity_kinds(ValueType type);
/// As a message says it: `a unit`, `a unit or a cell`.
std::string kind_noun(ValueType type);
std::string kind_noun(Flags<Entity::Kind> kinds);

}  // namespace gridstep

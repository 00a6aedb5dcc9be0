#pragma once

#include <string>
#include <string_view>

#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"
#include "io/xml/xml.hpp"

// A state as XML, by its `fields`. A value is an attribute, and a group or a list is a child. A
// name that could not be written so goes in a `<field field-name value>`. What is 0, none or empty
// is left out, and so is a cell whose terrain is still the map's.
namespace gridstep {

/// Appends a `<state after="…">`, where `after` counts the commands that led to it.
void write_state(std::string& out, const Rules& rules, const State& state, std::uint64_t after);

/// Every value is of its field's type, and every name is one of the rules'. That is enough to hash
/// it, but not to run it: see `find_flaw`.
Result<State> read_state(const Rules& rules, const XmlElement& element, const std::string& file);

}  // namespace gridstep

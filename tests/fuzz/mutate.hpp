#pragma once

#include <string>

#include "gridstep/core/dice.hpp"

namespace gridstep::fuzz {

/// Changes one value or one line of XML after the place `from`, and mostly leaves it well formed.
/// Changing bytes at random seldom gets past the XML parser.
void mutate_xml(std::string& text, std::size_t from, Dice& dice);

}  // namespace gridstep::fuzz

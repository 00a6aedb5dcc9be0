#pragma once

#include <string>
#include <utility>
#include <vector>

#include "gridstep/io/scenario.hpp"
#include "io/xml/xml.hpp"

namespace gridstep {

/// Rules that hold only the names in a scenario and its books, which are given as paths and roots.
/// They come whatever is wrong with the files, and with what is wrong with the names.
LoadedRules load_names(std::vector<std::pair<std::string, XmlElement>> files);

}  // namespace gridstep

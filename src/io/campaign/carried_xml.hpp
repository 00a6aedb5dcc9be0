#pragma once

#include <string>

#include "gridstep/play/campaign.hpp"
#include "io/xml/xml.hpp"

// What a player carries, as the elements of a progress file.
namespace gridstep {

std::string carried_text(const Progress& progress, const std::string& indent);
/// Adds one of those elements to `progress`, or its faults to `faults`.
void read_carried(const XmlElement& element, const std::string& file, Progress& progress,
                  Diagnostics& faults);

}  // namespace gridstep

#pragma once

#include <cstddef>
#include <string>

#include "gridstep/play/campaign.hpp"
#include "io/xml/xml.hpp"

namespace gridstep {

/// Reads the `<scene>`s of the stage at `place`. They may speak of any battle, so all the stages
/// must have been read.
void read_scenes(const XmlElement& stage, const std::string& file, Campaign& campaign,
                 std::size_t place, Diagnostics& faults);

}  // namespace gridstep

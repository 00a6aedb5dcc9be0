#pragma once

#include <string>
#include <string_view>

#include "tools/export/bundle.hpp"

// What players' machines and itch.io ask of an export's files.
namespace gridstep {

/// A title as Linux and Windows both take it for a file, beside the export's own folders.
std::string portable_name(std::string_view title);

/// Refuses names that Windows forbids, and those that differ only in case.
Status check_names(const Bundle& bundle);

/// Refuses a page that is over one of the limits in https://itch.io/docs/creators/html5.
Status check_itch_limits(const Bundle& page);

}  // namespace gridstep

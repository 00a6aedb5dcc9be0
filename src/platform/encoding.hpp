#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridstep {

/// A text file's bytes as UTF-8 with no BOM, or nothing if they are not text. UTF-16 is known by
/// its BOM, or by a first character from ASCII. Any other bytes are left for their reader to check.
std::optional<std::string> decode_text(std::string_view bytes);

}  // namespace gridstep

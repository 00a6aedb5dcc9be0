#pragma once

#include <string_view>

// Each hands any bytes to one reader, and uses whatever that accepts. A finding is a crash, a
// sanitizer's report or an exception. They run from the root of the checkout.
namespace gridstep::fuzz {

using Reader = void (*)(std::string_view bytes);

/// `scenario`, `expression`, `script` or `save`; null for any other name.
Reader find_reader(std::string_view name);

}  // namespace gridstep::fuzz

#pragma once

#include "tools/lsp/methods.hpp"

namespace gridstep::lsp {

/// The loader's declarations, as the studio's `Schema` has them.
Json schema_json();

}  // namespace gridstep::lsp

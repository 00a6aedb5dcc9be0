#pragma once

#include "tools/language/references.hpp"

namespace gridstep {

/// A thing with no picture of its own has the shipped one that is named as its id. This adds to a
/// rename's changes an attribute that names each such picture outright.
void keep_pictures(References& renamed, Changes& changes);

}  // namespace gridstep

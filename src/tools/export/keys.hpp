#pragma once

#include "tools/export/bundle.hpp"

// Each takes bindings out of a game's `ui/keys.xml`, so that no screen offers a key that is dead.
namespace gridstep {

Status drop_authors_keys(Bundle& data);
/// Those that `isBrowsersKey` in `ports/web/page.js` keeps from the game.
Status drop_browsers_keys(Bundle& data);

}  // namespace gridstep

#pragma once

#include <memory>

#include "gridstep/play/game.hpp"

namespace gridstep {

class Catalog;

/// The same game, with all that can be undone and redone, in a catalog's words or, for null, in its
/// author's. The rules come from the game's own copy, so changes to their files play no part.
Result<Game> retold(const Game& game, std::shared_ptr<const Catalog> catalog);

}  // namespace gridstep

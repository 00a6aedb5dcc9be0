#pragma once

#include "gridstep/play/choosing.hpp"

namespace gridstep {

/// What a click on an ally means, if the walker has just one ability that it could use on that
/// ally, and a trial of it ends with the walker aboard or gone for good. It walks up if it must, to
/// cover `favoured` if that will do. Otherwise the reply has no command.
Reply board_or_join(const Battle& battle, const Command& walk, UnitId ally, Cell favoured);

}  // namespace gridstep

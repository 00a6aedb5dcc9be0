#pragma once

#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"
#include "gridstep/sim/battle.hpp"

// Having the computer play. `Game` does this by itself for the teams that the scenario gives to the
// computer; these are for any other team, and for a bare `Battle`, which must be settled.
namespace gridstep::ai {

/// The kind of player with that name: `tactician`, `guard`, `search`, `random`, `idle`, or one that
/// a program has registered. An unknown name is an error that suggests the nearest.
Result<PlayerId> find_player(const Rules& rules, std::string_view name);

/// The first command that the computer would give now. With `kind`, that player leads every unit;
/// otherwise each goes by its own `ai`. It is `end` when there is nothing better.
Command suggest(const Battle& battle, PlayerId kind = {});

/// Has the computer play what is left of the present phase, and gives the commands that were taken.
std::vector<Command> play_phase(Battle& battle, PlayerId kind = {}, const Watch& watch = {});

}  // namespace gridstep::ai

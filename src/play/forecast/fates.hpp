#pragma once

#include <vector>

#include "gridstep/play/forecast.hpp"
#include "play/forecast/upshots.hpp"

// The lines of a forecast, drawn from all that may come of a command.
namespace gridstep {

/// `likeliest` is the battle after the likeliest upshot.
std::vector<UnitForecast> fates_of_units(const Battle& before, const Upshots& upshots,
                                         const Battle& likeliest);

/// Fills in `blows`, `side_effects` and `no_effect`, once the rest is there.
void add_happenings(const Battle& before, const Command& command, const Upshots& upshots,
                    Forecast& forecast);

/// Why a command whose forecast shows no effect has none.
Futility futility_of(const Battle& before, const Command& command, const Forecast& forecast);

}  // namespace gridstep

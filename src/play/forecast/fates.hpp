#pragma once

#include <vector>

#include "gridstep/play/forecast.hpp"
#include "play/trial/odds/outcomes.hpp"

// The lines of a forecast, drawn from all that may come of a command.
namespace gridstep {

/// `likeliest` is the battle after the likeliest outcome.
std::vector<UnitForecast> fates_of_units(const Battle& before, const OutcomeGraph& outcomes,
                                         const Battle& likeliest);

/// The move of a card out of a face-down pile, if that is what an event is.
const events::ItemMoved* as_draw(const Rules& rules, const Event& event);
std::vector<CardDraw> draws_of(const Rules& rules, const OutcomeGraph& outcomes);

/// Fills in `blows`, `side_effects` and `no_effect`, once the rest is there.
void add_happenings(const Battle& before, const Command& command, const OutcomeGraph& outcomes,
                    Forecast& forecast);

/// Why a command whose forecast shows no effect has none.
Futility futility_of(const Battle& before, const Command& command, const Forecast& forecast);

}  // namespace gridstep

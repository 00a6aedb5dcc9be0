#pragma once

#include "gridstep/play/campaign.hpp"

namespace gridstep {

/// Only these units are carried from one battle to the next.
bool on_players_side(const Query& battle, UnitId unit);
/// Adds what is carried out of a finished battle.
void carry_out(const Campaign::Carry& carry, const Query& battle, Progress& progress);

/// Checks a branch's condition against a battle's rules.
Result<Expression> compile_branch(const Campaign& campaign, const Campaign::Branch& branch,
                                  const Rules& rules);
Result<bool> branch_holds(const Campaign& campaign, const Campaign::Branch& branch,
                          const Battle& finished);

Progress begin_campaign(const Campaign& campaign);
/// As `journey_after`, for the progress alone.
Result<std::optional<Progress>> progress_after(const Campaign& campaign, const Progress& progress,
                                               const Battle& finished);

}  // namespace gridstep

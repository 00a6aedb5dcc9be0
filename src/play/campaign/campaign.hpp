#pragma once

#include "gridstep/play/campaign.hpp"

namespace gridstep {

/// Only these units are carried from one battle to the next.
bool on_players_side(const Query& battle, UnitId unit);

/// Whether a `<unit>` put it on the player's side, so that it is whoever has its id in the
/// progress.
bool began_on_players_side(const Query& battle, UnitId unit);
/// Whether it ended its last battle on another side.
bool has_deserted(const Campaign::Carry& carry, const Progress::Veteran& veteran);
/// The items that its type and its `<unit>` list.
std::vector<ItemTypeId> starting_items(const Query& battle, UnitId unit);

/// Whether a unit of the roster could not be added to these rules under that id.
bool uses_id(const Rules& rules, std::string_view id);
/// As `Query::named`, but it finds a unit in reserve too.
UnitId find_unit(const Query& battle, std::string_view id);

/// A battle in which nothing has run yet, with all that is carried put in its place. Units of the
/// roster that the rules lack are left out: see `with_roster`.
Battle opening_with(std::shared_ptr<const Rules> rules, const Progress& progress,
                    std::optional<std::uint64_t> seed = {});
/// Adds what is carried out of a finished battle of the present stage.
void carry_out(const Campaign& campaign, const Query& battle, Progress& progress);

/// Checks a branch's condition against a battle's rules.
Result<Expression> compile_branch(const Campaign& campaign, const Campaign::Branch& branch,
                                  const Rules& rules);
Result<bool> branch_holds(const Campaign& campaign, const Campaign::Branch& branch,
                          const Battle& finished);

Progress begin_campaign(const Campaign& campaign);
/// The present stage if it is a battle, or else the first that lies ahead, or else the last fought.
const Campaign::Stage& nearest_battle(const Journey& journey);
/// The nearest battle first, then those fought with the latest first, and then any.
std::vector<const Campaign::Stage*> battles_to_look_in(const Journey& journey);
/// The stages that play can come to from that one, itself first and then the nearest.
std::vector<std::size_t> stages_from(const Campaign& campaign, std::size_t start);
std::size_t place_of(const Campaign& campaign, std::string_view id);
Progress progress_after(const Campaign& campaign, Progress progress,
                        const Campaign::Alternative& chosen);
/// As `journey_after`, for the progress alone.
Result<std::optional<Progress>> progress_after(const Campaign& campaign, const Progress& progress,
                                               const Battle& finished);

}  // namespace gridstep

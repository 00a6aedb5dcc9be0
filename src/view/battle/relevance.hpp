#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"

// What would only mislead a player, and what its author has chosen to hide.
namespace gridstep::view {

/// Whether it is only the rules' machinery: a state that stands for a cast's own progress, damage
/// that is written as 0 so as to carry an element, a heal of nothing, the readiness that orders
/// turns, or a cap that has no name of its own.
bool is_machinery(const Rules& rules, const Event& event);

/// What a description or a `shown` sees, of a thing that a unit, a team or a cell has. Either may
/// be missing.
Scope scope_of(const Query& battle, Entity holder, ItemId item = {});
bool is_shown(const Query& battle, const Definition& definition, Entity holder, ItemId item = {});
bool is_shown(const Query& battle, VarId var);
/// If not, players are told that it is hurt or healed, and never by how much.
bool shows_hp(const Query& battle, UnitId unit);
/// What a loss of hp, or a gain if it is below 0, takes from the number that a unit shows. It is
/// nothing if that is hidden, or is a badge that would stay as it is.
std::optional<int> shown_loss(const Battle& battle, UnitId unit, int hp_lost);
/// Whether a unit's state has set upon somebody for what they did, as overwatch does.
bool is_reaction(const Query& battle, const events::Triggered& triggered);
/// Whether it tells of a stat, var, state, item or ability that is not shown.
bool is_unshown(const Query& battle, const Event& event);
std::vector<ItemId> shown_items(const Query& battle, Entity holder);
/// Whether it is another's `max_`, and so is shown with that.
bool is_cap(const Rules& rules, StatId stat);

/// Whether its cast was aimed at a unit.
bool follows_units(const Rules& rules, const Event& event);

/// The cells to paint for a pick's shape. A shape that only looks for further units, as a chain's
/// does, has none: to paint it would promise more than is struck.
std::span<const Cell> cells_to_paint(const Rules& rules, const Event& event);

}  // namespace gridstep::view

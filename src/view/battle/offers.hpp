#pragma once

#include <string>
#include <vector>

#include "view/battle/bar.hpp"
#include "view/battle/piles.hpp"
#include "view/kit/app.hpp"

// The actions that a player is offered, in the order in which the number keys pick them.
namespace gridstep::view {

struct NamedAction {
  Command action;  ///< With no aim.
  std::string name;
  Sprite icon;
  CardStack stack;  ///< If it is to play a card.
};

/// What the action bar holds for a unit, apart from moving.
std::vector<NamedAction> offers_of_unit(App& app, const Query& battle, UnitId unit, bool at_rest);
/// A team's own abilities, and then the cards of `hand_of`.
std::vector<NamedAction> offers_of_team(App& app, const Query& battle, TeamId team, UnitId unit);

/// What a bar says of one: its price and reach, or why it cannot be taken.
BarEntry bar_entry(App& app, const Query& battle, const NamedAction& offer, const Verdict& verdict);

}  // namespace gridstep::view

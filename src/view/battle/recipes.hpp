#pragma once

#include <string>
#include <vector>

#include "gridstep/model/command.hpp"
#include "gridstep/model/rules.hpp"
#include "view/kit/painter.hpp"
#include "view/kit/settings.hpp"

// Spell recipes as the player sees and keeps them.
namespace gridstep::view {

/// The last part that a link has been given.
const Definition& last_part(const Rules& rules, SpellLink link);
Sprite icon_of_part(Painter& painter, const Rules& rules, const Definition& part);

/// `Directed · Ball · Fire`, of as many parts as the link has.
std::string say_link(const Skin& skin, const Rules& rules, SpellLink link);
/// The name that it is kept under unless the player gives another: `Fire Ball + Ice Burst`.
std::string say_recipe(const Skin& skin, const Rules& rules, const Recipe& recipe);

/// The draft with the first choice for each part that it lacks, so that it can be forecast.
Command made_whole(const Rules& rules, Command draft);

KeptRecipe keep(const Rules& rules, const Command& use, std::string name);
/// Empty unless it was kept for this ability, and is made of parts that it has in these rules.
Recipe recall(const Rules& rules, AbilityId ability, const KeptRecipe& kept);

}  // namespace gridstep::view

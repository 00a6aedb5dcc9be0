#pragma once

#include <string>
#include <vector>

#include "gridstep/model/cutscene.hpp"
#include "gridstep/model/registry.hpp"
#include "gridstep/sim/context.hpp"

// What a battle's scenes and a campaign's have in common.
namespace gridstep {

void add_scene_effects(Registry& registry);

/// A look keeps out of the hit log and meets no fault, so that it cannot change a result.
UnitId shown_unit(Context& battle, Who who);

/// Why a direction cannot be followed, or an empty string.
std::string misuse_of(const StageDirection& direction, bool in_scene);
events::Staged opening_of(const Cutscene& scene);
/// What a direction tells, once its unit has been found and its text filled in.
std::vector<Event::What> events_of(const StageDirection& direction, UnitId unit, std::string text);

/// Who says and shows what in a battle, for those who check its files. Texts and sounds
/// are left out.
std::vector<Cutscene> scenes_of(const Rules& rules);
/// The unit, or else the nearest of its types, that names a portrait. Null if none does.
const Definition* portrait_giver(const Rules& rules, UnitId unit, UnitTypeId type);

}  // namespace gridstep

#pragma once

#include <memory>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/play/campaign.hpp"

namespace gridstep {

/// An event of a campaign's scene, with a battle that knows its unit.
struct InterludeEvent {
  Event event;
  std::shared_ptr<const Battle> battle;
};

/// The scenes of the present stage, as the events that a battle would send for them.
std::vector<InterludeEvent> interlude_of(const Journey& journey);

}  // namespace gridstep

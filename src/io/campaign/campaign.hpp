#pragma once

#include <filesystem>
#include <memory>

#include "gridstep/model/registry.hpp"
#include "play/campaign/campaign.hpp"

namespace gridstep {

using LoadedCampaign = Result<std::shared_ptr<const Campaign>>;

/// Reads a campaign and every battle in it, or gives every fault that it can find.
LoadedCampaign load_campaign(const std::filesystem::path& file,
                             const Registry& registry = standard_registry());

}  // namespace gridstep

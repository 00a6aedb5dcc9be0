#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gridstep/io/campaign.hpp"
#include "play/campaign/campaign.hpp"

namespace gridstep {

/// The text of a campaign's progress if there is a journey, and otherwise of a battle's save.
/// Paths in it are relative to `file`, where it is to be written.
std::string playthrough_text(const Journey* journey, const Game* game,
                             const std::filesystem::path& file = {});

/// Opens progress that was left behind when its campaign was moved. It fails if the progress has a
/// campaign where it says, or is not of this one.
Result<Playthrough> adopt_progress(const std::filesystem::path& file,
                                   std::shared_ptr<const Campaign> campaign,
                                   const Registry& registry);

/// The same place in the campaign as its files now have it.
Result<Journey> reload_journey(const Journey& journey, const Registry& registry);
/// The campaign's file, its map, and the files of all its battles.
std::vector<std::filesystem::path> files_of(const Campaign& campaign);

}  // namespace gridstep

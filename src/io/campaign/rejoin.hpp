#pragma once

#include <filesystem>
#include <memory>

#include "io/campaign/progress.hpp"

// Matching saved progress to a campaign whose files may have been moved, renamed or rewritten.
namespace gridstep {

/// A journey as it is saved, but for the campaign's path and the battle in hand.
SavedProgress as_saved(const Journey& journey);

/// Whether progress that was read from `file` belongs to a campaign. Ids decide, if both have one.
/// Otherwise the campaign must be where the progress says, or have moved and kept its name.
bool is_progress_of(const Campaign& campaign, const SavedProgress& saved,
                    const std::filesystem::path& file);

struct Rejoined {
  enum class Place {
    same,        ///< The stage that was saved, perhaps under another id.
    in_its_way,  ///< The one stage that now follows the one before.
    earlier,     ///< The last on the player's way that is left.
  };
  Journey journey;
  Place place{};
};
Rejoined rejoin(std::shared_ptr<const Campaign> campaign, const SavedProgress& saved);

}  // namespace gridstep

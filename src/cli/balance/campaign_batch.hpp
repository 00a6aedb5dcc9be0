#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gridstep/ai/batch.hpp"
#include "gridstep/play/campaign.hpp"

namespace gridstep::cli {

/// What came of some runs at one battle or ending of a campaign.
struct StageTally {
  ai::Tally battles;         ///< It has no seeds of its own.
  std::int64_t reached = 0;  ///< A run that comes back counts again.
  std::int64_t ended = 0;    ///< The runs that went no further.
  /// What they brought: `flour`, `ada.renown`, and `ada fallen`, which is 0 or 1.
  std::map<std::string, ai::Spread> carried;

  void add(const StageTally& other);
};

struct CampaignTally {
  ai::Tally runs;                            ///< Only its seeds, its runaway and `without_chance`.
  std::map<std::size_t, StageTally> stages;  ///< By their places in the campaign.

  std::int64_t count() const;
  void add(const CampaignTally& other);
};

struct CampaignBatch {
  std::shared_ptr<const Campaign> campaign;
  ai::SeedRange seeds;
  std::map<std::string, std::string> players;  ///< The kind for a team, in each battle that has it.
  std::vector<ai::Measure> measures;           ///< Each for the battles in which it compiles.
  Difficulty difficulty = Difficulty::normal;

  ai::Batch for_battle(const std::shared_ptr<const Rules>& rules) const;
};

/// Plays the campaign once for each seed, as `play_batch` does a battle. A run ends at an ending,
/// or at the first battle that a player would have to fight again. Each option of a choice is as
/// likely as another.
CampaignTally play_campaigns(const CampaignBatch& batch, int jobs,
                             const std::function<bool(std::int64_t)>& progress = {});

}  // namespace gridstep::cli

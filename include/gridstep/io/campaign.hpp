#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "gridstep/model/registry.hpp"
#include "gridstep/play/campaign.hpp"

// Campaign files, and the files that keep a player's progress through one.
namespace gridstep {

using LoadedCampaign = Result<std::shared_ptr<const Campaign>>;

/// Reads a campaign and every battle in it, or gives every fault that it can find.
LoadedCampaign load_campaign(const std::filesystem::path& file,
                             const Registry& registry = standard_registry());

/// What a person is playing: a battle, a campaign between two battles, or a battle of a campaign.
struct Playthrough {
  std::optional<Journey> journey;
  std::optional<Game> game;
  bool is_save = false;  ///< It was opened from a save or from progress, and not begun afresh.
};

/// Opens a scenario, a campaign, a battle's save or a campaign's progress. A battle whose campaign
/// cannot be found opens by itself, with a warning.
Result<Playthrough> open_playthrough(const std::filesystem::path& file,
                                     const Registry& registry = standard_registry());

/// Writes a journey, with the battle in hand if there is one, as `save_game` writes a battle.
Status save_progress(const Journey& journey, const Game* game, const std::filesystem::path& file);

}  // namespace gridstep

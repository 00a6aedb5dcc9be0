#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "gridstep/model/registry.hpp"
#include "gridstep/play/campaign.hpp"
#include "gridstep/play/script.hpp"

// Loading a campaign and its battles, and keeping a player's progress through it.
namespace gridstep {

using LoadedCampaign = Result<std::shared_ptr<const Campaign>>;

/// Reads a campaign and every battle in it, or gives every fault that it can find.
LoadedCampaign load_campaign(const std::filesystem::path& file,
                             const Registry& registry = standard_registry());

/// The present stage's battle, with all that is carried put in its place. Nothing has run in it
/// yet. It fails at an ending. At a choice it gives the nearest battle, which is only to be looked
/// at.
Result<Battle> open_battle(const Journey& journey, std::optional<std::uint64_t> seed = {});

/// Between battles, moves one of a holder's items to another that has room. A holder is a unit's
/// id, or empty for the store.
Status hand_over(Journey& journey, std::string_view from, std::size_t place, std::string_view to);
/// Between battles, has a unit equip one of its items in place of any other in that slot.
Status equip(Journey& journey, std::string_view unit, std::size_t place);

struct JourneyScriptOptions {
  ScriptOptions script;
  std::optional<std::uint64_t> seed;  ///< For each battle that the script opens.
  /// Called with each such battle before anything has run, which is the time to subscribe.
  std::function<void(Game&)> on_opening;
};

/// Runs a script that may also say `next` and `back`. `game` is the present stage's battle, and is
/// replaced as the journey moves; at a choice or an ending it stays the last one.
Status run_script(Journey& journey, Game& game, std::string_view script,
                  const JourneyScriptOptions& options = {});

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

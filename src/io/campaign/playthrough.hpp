#pragma once

#include <compare>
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

/// The campaign's file if there is a journey, and otherwise the scenario's.
std::filesystem::path file_of(const Journey* journey, const Game* game);
/// Whether the campaign is at an ending, or the battle that stands alone is won.
bool is_finished(const Journey* journey, const Game* game);

/// How far a player has come. What can be redone counts too, since a save holds it.
struct Milestone {
  std::size_t stages = 0;
  bool won = false;
  std::ptrdiff_t turns = 0;
  bool begun = false;

  auto operator<=>(const Milestone&) const = default;
};
Milestone milestone_of(const Journey* journey, const Game* game);

/// Opens progress in a given campaign, wherever that was when it was saved. It fails if the
/// progress is of another.
Result<Playthrough> adopt_progress(const std::filesystem::path& file,
                                   std::shared_ptr<const Campaign> campaign,
                                   const Registry& registry);

/// Opens a save of the one scenario or campaign in `game`, wherever that was when it was saved.
Result<Playthrough> open_save_of(const std::filesystem::path& game,
                                 const std::filesystem::path& file, const Registry& registry);

/// The same place in the campaign as its files now have it.
Result<Journey> reload_journey(const Journey& journey, const Registry& registry);
/// The paths of its `used_files`.
std::vector<std::filesystem::path> files_of(const Campaign& campaign);

}  // namespace gridstep

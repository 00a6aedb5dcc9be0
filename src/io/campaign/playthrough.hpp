#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "gridstep/model/registry.hpp"
#include "gridstep/play/game.hpp"
#include "play/campaign/campaign.hpp"

namespace gridstep {

/// What a person is playing: a battle, a campaign between two battles, or a battle of a campaign.
struct Playthrough {
  std::optional<Journey> journey;
  std::optional<Game> game;
  bool is_save = false;
};

/// Opens a scenario, a campaign, a battle's save or a campaign's progress.
Result<Playthrough> open_playthrough(const std::filesystem::path& file,
                                     const Registry& registry = standard_registry());

/// The text of a campaign's progress if there is a journey, and otherwise of a battle's save.
std::string playthrough_text(const Journey* journey, const Game* game);

}  // namespace gridstep

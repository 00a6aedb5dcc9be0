#pragma once

#include <string>

#include "io/save/saved_game.hpp"
#include "play/campaign/campaign.hpp"

namespace gridstep {

/// What a `<progress>` file holds.
struct SavedProgress {
  std::string campaign;  ///< As `portable_path` gives it.
  Progress progress;
  std::string battle;  ///< The text of its save; empty between two battles.
  int battle_line = 1;
};

std::string progress_text(const SavedProgress& saved);
/// Refuses one that is cut short, newer or edited.
Result<SavedProgress> parse_progress(std::string_view bytes, const std::string& file);
/// The battle in hand, with its lines counted as they stand in the whole file.
Result<SavedGame> battle_in(const SavedProgress& saved, const std::string& file,
                            const Registry& registry);

}  // namespace gridstep

#pragma once

#include <string>

#include "play/campaign.hpp"

namespace gridstep {

/// What a `<progress>` file holds.
struct SavedProgress {
  std::string campaign;  ///< As `portable_path` gives it.
  Progress progress;
  std::string battle;  ///< The text of its save; empty between two battles.
};

std::string progress_text(const SavedProgress& saved);
/// Refuses one that is cut short, newer or edited.
Result<SavedProgress> read_progress(const std::filesystem::path& path);

}  // namespace gridstep

#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "gridstep/play/campaign.hpp"
#include "io/save/saved_game.hpp"
#include "io/save/stored_path.hpp"

namespace gridstep {

/// What a stage can be known by once its id has been changed.
struct StageClues {
  std::string file;  ///< The name of its scenario's file, if it is a battle.
  std::string name;
};

/// What a `<progress>` file holds. Formats 1 and 2 have no id, title or clues.
struct SavedProgress {
  StoredPath campaign;
  std::string game_id;
  std::string title;
  Progress progress;
  std::vector<Progress> earlier;
  std::map<std::string, StageClues> clues;  ///< By the id of each stage on the way.
  std::string battle;                       ///< The text of its save; empty between two battles.
  int battle_line = 1;
};

std::string progress_text(const SavedProgress& saved);
/// Refuses one that is cut short, newer or edited.
Result<SavedProgress> parse_progress(std::string_view bytes, const std::string& file);
Result<SavedProgress> read_progress(const std::filesystem::path& file);
/// The battle in hand, with its lines counted as they stand in the whole file.
Result<SavedGame> battle_in(const SavedProgress& saved, const std::string& file,
                            const Registry& registry, const Relocation& relocation = {});

}  // namespace gridstep

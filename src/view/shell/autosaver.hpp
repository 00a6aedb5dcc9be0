#pragma once

#include <filesystem>
#include <vector>

#include "io/campaign/playthrough.hpp"
#include "view/shell/user_folder.hpp"

namespace gridstep::view {

/// Keeps the autosaves of one run: the play in one window, from one start or one loaded save.
///
/// Every autosave is a new file. An older one is deleted only by the run that it belongs to, and
/// only once that run has come at least as far again. So a loaded save, a restart or a second
/// window leaves what was reached before as it is, and windows need no lock between them.
class Autosaver {
 public:
  explicit Autosaver(const UserFolder& folder) : folder_(folder) {}

  /// What is played from now on does not follow from what has been written.
  void begin_run();
  /// The run goes on from this autosave, and so may replace it.
  void take_over(const std::filesystem::path& autosave, Milestone reached);
  /// The last autosave only repeats this save, so the next may replace it while that is there.
  void mark_as_copy_of(const std::filesystem::path& original);

  Status write(const Journey* journey, const Game* game, std::string_view title);

 private:
  struct Written {
    std::filesystem::path file;
    Milestone reached;
  };

  const UserFolder& folder_;
  std::vector<Written> run_;
  std::filesystem::path copy_;
  std::filesystem::path original_;
};

}  // namespace gridstep::view

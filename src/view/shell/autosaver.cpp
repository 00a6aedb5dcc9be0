#include "view/shell/autosaver.hpp"

#include <utility>

namespace gridstep::view {

void Autosaver::begin_run() { run_.clear(); }

void Autosaver::take_over(const std::filesystem::path& autosave, Milestone reached) {
  run_.push_back({autosave, reached});
}

void Autosaver::mark_as_copy_of(const std::filesystem::path& original) {
  copy_ = run_.back().file;
  original_ = original;
}

Status Autosaver::write(const Journey* journey, const Game* game, std::string_view title) {
  using Shelf = UserFolder::Shelf;
  const std::filesystem::path file =
      folder_.fresh(is_finished(journey, game) ? Shelf::finished : Shelf::autosaves, title,
                    file_of(journey, game));
  if (Status written = UserFolder::write(file, playthrough_text(journey, game, file)); !written)
    return written;

  const Milestone reached = milestone_of(journey, game);
  std::error_code kept;  // One that cannot be deleted is only clutter.
  if (std::filesystem::exists(std::exchange(original_, {}), kept))
    std::filesystem::remove(copy_, kept);
  for (; !run_.empty() && run_.back().reached <= reached; run_.pop_back())
    std::filesystem::remove(run_.back().file, kept);
  run_.push_back({file, reached});
  return Done{};
}

}  // namespace gridstep::view

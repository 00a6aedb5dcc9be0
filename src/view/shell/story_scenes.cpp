#include "view/shell/story_scenes.hpp"

#include <limits>

#include "core/text.hpp"
#include "view/audio/audio.hpp"

namespace gridstep::view {

StoryScenes::StoryScenes(App& app, const Journey& journey, std::size_t lines_read)
    : app_(app),
      folder_(journey.campaign->file.parent_path()),
      events_(interlude_of(journey)),
      staging_(
          app, [this] { play(std::numeric_limits<std::size_t>::max()); },
          [this] { return lines_; }) {
  play(lines_read);
}

/// `lines_to_pass` counts from the stage's first line.
void StoryScenes::play(std::size_t lines_to_pass) {
  while (next_ < events_.size() && (!staging_.waits() || lines_.size() <= lines_to_pass)) {
    const auto& [event, battle] = events_[next_++];
    const bool is_passed = lines_.size() < lines_to_pass;
    staging_.hear(battle->query(), event, folder_);
    if (const auto* played = event.as<events::SoundPlayed>()) sound(played->sound, is_passed);
    if (const auto* said = event.as<events::Said>()) {
      lines_.push_back(as_spoken(battle->query(), *said));
      sound("talk", is_passed);
    }
  }
}

void StoryScenes::sound(const std::string& name, bool is_passed) {
  Audio* const audio = app_.audio();
  if (audio == nullptr) return;
  audio->set_folder(folder_);
  if (audio->music() != nullptr && audio->music()->has(name))
    music_ = is_id(name) ? name : (folder_ / name).generic_string();
  else if (!is_passed)
    app_.play_sound(name);
}

}  // namespace gridstep::view

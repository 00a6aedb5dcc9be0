#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/campaign/interlude.hpp"
#include "view/shell/staging.hpp"

namespace gridstep::view {

/// Plays the scenes of a campaign's stage, a line at a time.
class StoryScenes {
 public:
  /// Passes over so many lines, and begins with the next.
  StoryScenes(App& app, const Journey& journey, std::size_t lines_read);
  StoryScenes(const StoryScenes&) = delete;
  StoryScenes& operator=(const StoryScenes&) = delete;

  bool is_playing() const { return staging_.is_up(); }
  std::size_t lines_read() const { return lines_.size() - (staging_.waits() ? 1 : 0); }
  bool has_history() const { return !lines_.empty(); }
  void open_history() { staging_.open_history(); }
  /// The last track that a `<sound>` has named, if any has.
  const std::optional<std::string>& music() const { return music_; }

  void input(const Input& input) { staging_.input(input); }
  /// Goes on to the next line, once the last has been read.
  void update() { play(0); }
  void draw(Ui& ui) { staging_.draw(ui, {.stage = ui.bounds().inset(2 * ui.size("gap"))}); }

 private:
  void play(std::size_t lines_to_pass);
  void sound(const std::string& name, bool is_passed);

  App& app_;
  std::filesystem::path folder_;
  std::vector<InterludeEvent> events_;
  std::size_t next_ = 0;
  Transcript lines_;
  std::optional<std::string> music_;
  Staging staging_;
};

}  // namespace gridstep::view

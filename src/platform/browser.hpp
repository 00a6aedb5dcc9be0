#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

// The page that a game runs in, whose other half is `ports/web/page.js`. Only the web has these.
namespace gridstep::browser {

/// What the page calls. None of them may block.
struct Listener {
  /// Before each of the browser's frames, with the time in milliseconds.
  std::function<void(std::int64_t)> frame;
  /// The player has chosen or dropped a file, and this is a copy of it.
  std::function<void(const std::filesystem::path&)> file_given;
  std::function<void(const std::filesystem::path&)> font_arrived;
  /// Answers a script that drives the game: `X Y` in the page's pixels, or an empty string.
  std::function<std::string(const std::string& name)> locate;
};

/// Returns at once. The listener is called for as long as the page lives.
void listen(Listener listener);
/// Puts a message in place of the game.
void show_failure(const std::string& message);

void download(const std::filesystem::path& file);
void ask_for_file();
/// Fetches, once, the fonts that are too large to load before they are needed.
void fetch_spare_fonts();

}  // namespace gridstep::browser

#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

// The page that a game runs in, whose other half is `ports/web/page.js`, or in the studio
// `studio/src/board/game.ts`. Only the web has these.
namespace gridstep::browser {

/// What the page calls. None of them may block, and one that throws ends the game with a message.
struct Listener {
  std::function<void()> start;
  /// Before each of the browser's frames, with the time in milliseconds.
  std::function<void(std::int64_t)> frame;
  /// The player has chosen or dropped a file, and this is a copy of it.
  std::function<void(const std::filesystem::path&)> file_given;
  std::function<void(const std::filesystem::path&)> font_arrived;
  /// The player has changed the text of `show_text_input`.
  std::function<void(const std::string& text)> field_edited;
  /// Another tab has changed the player's folder.
  std::function<void()> folder_changed;
  /// The graphics card has dropped all that it held, and the page has put in a new canvas.
  std::function<void()> canvas_replaced;
  /// What the page's own messages offer to download; empty if nothing has been saved.
  std::function<std::filesystem::path()> latest_save;
  /// Answers a script that drives the game: `X Y` in the page's pixels, or an empty string.
  std::function<std::string(const std::string& name)> locate;
};

/// Calls `start` and returns. The rest are called for as long as the page lives.
void listen(Listener listener);
/// Puts a message in place of the game, and ends its frames.
void show_failure(const std::string& message);

/// Calls back, never at once, when all that has been written is in the browser's storage or has
/// failed to get there. The page goes on trying after a failure.
void when_stored(std::function<void(bool stored)> then);
void download(const std::filesystem::path& file);
void ask_for_file();
/// Fetches, once, the fonts that are too large to load before they are needed.
void fetch_spare_fonts();

/// A text field of the game, in the page's pixels.
struct TextInput {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
  std::string text;
  std::string name;
  bool touched = false;  ///< A finger opened it, so it should bring up the keyboard.

  bool operator==(const TextInput&) const = default;
};
/// Lays an input of the page over the field, or with nothing, takes that away.
void show_text_input(const std::optional<TextInput>& field);

bool is_full_screen();
/// The browser answers later, and may refuse.
void ask_for_full_screen(bool full);

}  // namespace gridstep::browser

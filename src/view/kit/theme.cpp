#include "view/kit/theme.hpp"

#include <SDL_surface.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "view/audio/sound_file.hpp"
#include "view/kit/icon.hpp"
#include "view/kit/picture_file.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;

std::string hint_for_file(const fs::path& missing) {
  std::vector<std::string> names;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(missing.parent_path(), absent))
    names.push_back(entry.path().filename().string());
  std::ranges::sort(names);
  const std::string wanted = missing.filename().string();
  for (const std::string& name : names)
    if (name != wanted && fold(name) == fold(wanted))
      return fmt::format("; did you mean '{}'?", name);
  return suggestion(wanted, std::vector<std::string_view>(names.begin(), names.end()));
}

Status try_still_picture(const fs::path& file) {
  const auto picture = read_picture(file);
  return picture ? Status(Done{}) : picture.diagnostics();
}

std::shared_ptr<SDL_Surface> pixels_of_file(const fs::path& file) {
  auto picture = read_picture(file);
  return picture ? std::move(*picture) : nullptr;
}

/// Whole numbers of pixels, parted by spaces or commas. None, if any is something else.
std::vector<int> read_pixel_counts(XmlFields& fields, std::string_view key) {
  std::vector<int> counts;
  for (const std::string_view word : split_words(fields.text(key), ",")) {
    const std::optional<int> count = parse_int(word);
    if (!count || *count < 0 || *count > 10'000) {
      fields.error(key, fmt::format("'{}' is not a whole number of pixels", shorten(word, 40)));
      return {};
    }
    counts.push_back(*count);
  }
  return counts;
}

}  // namespace

fs::path read_path(XmlFields& fields, std::string_view key, const fs::path& folder,
                   Status (*opens)(const fs::path&)) {
  const std::string_view name = fields.text(key);
  if (name.empty()) return {};
  fs::path file = (folder / typed_path(name)).lexically_normal();
  if (!is_file(file)) {
    fields.error(key, fmt::format("there is no file '{}' in {}/{}", shorten(name, 80),
                                  folder.filename().string(), hint_for_file(file)));
    return {};
  }
  const Status opened = opens(file);
  if (opened) return file;
  fields.error(key, fmt::format("'{}': {}", name, opened.diagnostics().front().message));
  return {};
}

std::optional<Color> read_color(XmlFields& fields, std::string_view key) {
  const std::string_view value = fields.text(key);
  const std::optional<Color> color = parse_color(value);
  if (!color)
    fields.error(key, fmt::format("'{}' is not a colour such as #f60, #ff6600 or #ff660080",
                                  shorten(value, 40)));
  return color;
}

Frame read_frame(XmlFields& fields, const fs::path& folder) {
  if (fields.text("picture").empty()) fields.error("picture", "a <frame> needs a 'picture'");
  Frame frame{.file = read_path(fields, "picture", folder, try_still_picture).string(),
              .scale = fields.number("scale", 1, 0.05F, 16),
              .tiles = fields.choice("fill", {"stretch", "tile"}) == 1};
  if (!fields.text("text").empty()) frame.ink = read_color(fields, "text");
  const std::vector<int> sides = read_pixel_counts(fields, "border");
  frame.pixels = pixels_of_file(frame.file);
  if (!frame.pixels) return frame;

  const int width = frame.pixels->w, height = frame.pixels->h;
  Frame::Border& border = frame.border = {height / 3, width / 3, height / 3, width / 3};
  if (sides.size() == 1 || sides.size() == 2)
    border = {sides.front(), sides.back(), sides.front(), sides.back()};
  else if (sides.size() == 4)
    border = {sides[0], sides[1], sides[2], sides[3]};
  else if (!sides.empty())
    fields.error("border", "'border' is one number, two, or four: top, right, bottom and left");
  if (border.left + border.right >= width || border.top + border.bottom >= height)
    fields.error("border", fmt::format("this border leaves no middle in a picture of {} by {}",
                                       width, height));
  return frame;
}

Cursor read_cursor(XmlFields& fields, const fs::path& folder) {
  constexpr int largest = 128;  // Browsers ignore a larger one.
  if (fields.text("picture").empty()) fields.error("picture", "a <cursor> needs a 'picture'");
  const auto picture = pixels_of_file(read_path(fields, "picture", folder, try_still_picture));
  const int scale = fields.integer("scale", 1, 1, 16);
  std::vector<int> spot = read_pixel_counts(fields, "hot-spot");
  if (spot.empty()) spot = {0, 0};
  if (!picture) return {};

  const int width = picture->w * scale, height = picture->h * scale;
  if (spot.size() != 2 || spot[0] >= picture->w || spot[1] >= picture->h) {
    fields.error("hot-spot", fmt::format("'hot-spot' is a pixel of the picture, from 0,0 to {},{}",
                                         picture->w - 1, picture->h - 1));
    return {};
  }
  if (std::max(width, height) > largest) {
    fields.error("picture", fmt::format("this cursor is {0} by {1}, and may be {2} by {2} at most",
                                        width, height, largest));
    return {};
  }
  Cursor cursor{make_surface(width, height), spot[0] * scale, spot[1] * scale};
  if (cursor.pixels) SDL_SoftStretch(picture.get(), nullptr, cursor.pixels.get(), nullptr);
  return cursor;
}

TitleScreen read_title(XmlFields& fields, const fs::path& folder) {
  const std::string_view music = fields.text("music");
  return {
      .picture = read_path(fields, "picture", folder, try_picture),
      .logo = read_path(fields, "logo", folder, try_picture),
      .music = is_id(music) ? fold(music)
                            : read_path(fields, "music", folder, try_music_place).generic_string(),
      .menu = static_cast<TitleScreen::Side>(
          std::array{0, 1, 2, 1}.at(fields.choice("menu", {"left", "center", "right", "centre"}))),
      .panel = fields.text("panel").empty() || fields.flag("panel")};
}

}  // namespace gridstep::view

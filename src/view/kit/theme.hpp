#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/xml/fields.hpp"
#include "view/kit/color.hpp"
#include "view/kit/sdl.hpp"

// The parts of a theme that are made of pictures. docs/skins.md describes their attributes.
namespace gridstep::view {

/// A nine-slice picture: its corners keep their size, and its sides and middle fill the rest.
struct Frame {
  struct Border {
    int top = 0, right = 0, bottom = 0, left = 0;
  };

  std::string file;
  std::shared_ptr<SDL_Surface> pixels;
  Border border;
  float scale = 1;           ///< Layout units for each of the picture's pixels.
  bool tiles = false;        ///< The sides and the middle repeat, and are not stretched.
  std::optional<Color> ink;  ///< For the text on it.
};

struct Cursor {
  std::shared_ptr<SDL_Surface> pixels;  ///< As it is shown; null for the system's arrow.
  int hot_x = 0;
  int hot_y = 0;
};

struct TitleScreen {
  enum class Side { left, center, right };

  std::filesystem::path picture;  ///< Each of these three may be empty.
  std::filesystem::path logo;
  std::string music;  ///< A track's id or a file.
  Side menu = Side::left;
  bool panel = true;
};

/// A phrase, a text that is the same in every language, a picture, or none of them for a gap.
struct CreditLine {
  std::string phrase;
  std::string text;
  std::filesystem::path picture;
  std::string font;
};

// Each reports to `fields`. Paths start from `folder`.

/// The file that an attribute names, if it is there and `opens` takes it. Empty otherwise.
std::filesystem::path read_path(XmlFields& fields, std::string_view key,
                                const std::filesystem::path& folder,
                                Status (*opens)(const std::filesystem::path&));
std::optional<Color> read_color(XmlFields& fields, std::string_view key);
Frame read_frame(XmlFields& fields, const std::filesystem::path& folder);
Cursor read_cursor(XmlFields& fields, const std::filesystem::path& folder);
/// An attribute at fault is left out, and the others hold.
TitleScreen read_title(XmlFields& fields, const std::filesystem::path& folder);

}  // namespace gridstep::view

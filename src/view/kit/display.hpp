#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "gridstep/core/result.hpp"
#include "view/kit/color.hpp"
#include "view/kit/geometry.hpp"
#include "view/kit/sdl.hpp"

struct SDL_Cursor;

namespace gridstep::view {

/// Where frames are drawn: a window, or a picture in memory. Holds SDL open while it lives.
class Display {
 public:
  /// No larger than the screen. Fails if the machine has no display.
  static Result<std::unique_ptr<Display>> open_window(int width, int height);
  static Result<std::unique_ptr<Display>> open_headless(int width, int height);
  ~Display();

  /// Makes the window and its renderer anew. No texture of the old one may be left.
  Status reopen_window();

  SDL_Renderer* renderer() const { return renderer_.get(); }
  bool headless() const { return !window_; }
  Point pixel_size() const;
  /// Pixels for each unit of the mouse's coordinates: more than 1 on some high-DPI screens.
  float density() const;

  void set_title(const std::string& title);
  /// An exported game's own title and icon, after which `set_title` changes nothing.
  void brand(const std::string& title, const std::filesystem::path& icon);
  /// With no picture, the system's arrow.
  void set_cursor(SDL_Surface* picture, int hot_x, int hot_y);
  void set_full_screen(bool full);
  void present();

  /// These two read the last frame of a headless display.
  Status save_png(const std::filesystem::path& path) const;
  Color pixel(int x, int y) const;

 private:
  explicit Display(unsigned subsystems);

  Status create_window(const std::string& title, int width, int height);

  unsigned subsystems_;
  bool full_screen_ = false;
  bool branded_ = false;
  SDL_Cursor* cursor_ = nullptr;
  Owned<SDL_Window> window_;
  Owned<SDL_Surface> picture_;
  Owned<SDL_Renderer> renderer_;
};

}  // namespace gridstep::view

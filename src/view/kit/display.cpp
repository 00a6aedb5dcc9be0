#include "view/kit/display.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "platform/output.hpp"
#include "view/kit/icon.hpp"
#include "view/kit/png_mark.hpp"

namespace gridstep::view {
namespace {

Diagnostic sdl_failure(const std::string& what) { return failure(what + ": " + SDL_GetError()); }

Diagnostic no_display() {
  return failure(
      "there is no display to open a window on. These need none:\n"
      "  gridstep run scenarios/skirmish.xml --script -\n"
      "  gridstep render scenarios/skirmish.xml --out battle.png");
}

/// With no display SDL falls back on a driver whose windows nobody can see.
bool fell_back_on_unseen_driver() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
}

}  // namespace

/// A page may be denied gamepads, and the game is played without them.
Display::Display(unsigned subsystems) : subsystems_(subsystems) {
  if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) subsystems_ |= SDL_INIT_GAMECONTROLLER;
}

Result<std::unique_ptr<Display>> Display::open_window(int width, int height) {
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");  // Or the window is small on a dense screen.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint("SDL_IME_SHOW_UI", "1");
  SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");  // Or a long composition comes in pieces.
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // `Touch` reads the fingers themselves.
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return no_display();
  std::unique_ptr<Display> display(new Display(SDL_INIT_VIDEO));
  if (fell_back_on_unseen_driver()) return no_display();

  if (SDL_Rect screen{}; SDL_GetDisplayUsableBounds(0, &screen) == 0) {
    width = std::min(width, screen.w);
    height = std::min(height, screen.h);
  }
  if (const Status created = display->create_window("Gridstep", width, height); !created)
    return created.diagnostics();
  return display;
}

Status Display::create_window(const std::string& title, int width, int height) {
  const auto create = [&](Uint32 density, Uint32 drawing) {
    renderer_.reset();
    window_.reset();
    window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   width, height, SDL_WINDOW_RESIZABLE | density));
    if (window_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, drawing));
    return renderer_ != nullptr;
  };
  // SDL's software renderer has one pixel for each point, and would fill a corner of a dense
  // window.
  if (!create(SDL_WINDOW_ALLOW_HIGHDPI, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC) &&
      !create(0, SDL_RENDERER_SOFTWARE))
    return sdl_failure(window_ ? "cannot draw in the window" : "cannot open a window");
  // A page has no say in its size.
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "emscripten")
    SDL_SetWindowMinimumSize(window_.get(), 640, 400);
  return Done{};
}

Status Display::reopen_window() {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &width, &height);
  return create_window(SDL_GetWindowTitle(window_.get()), width, height);
}

Result<std::unique_ptr<Display>> Display::open_headless(int width, int height) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Or Ctrl-C would only queue an event.
  if (SDL_InitSubSystem(SDL_INIT_EVENTS) != 0) return sdl_failure("cannot start SDL");
  std::unique_ptr<Display> display(new Display(SDL_INIT_EVENTS));
  display->picture_.reset(
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888));
  if (!display->picture_) return sdl_failure("cannot make a picture of that size");
  display->renderer_.reset(SDL_CreateSoftwareRenderer(display->picture_.get()));
  if (!display->renderer_) return sdl_failure("cannot draw a picture");
  return display;
}

Display::~Display() {
  set_cursor(nullptr, 0, 0);
  renderer_.reset();
  window_.reset();
  SDL_QuitSubSystem(subsystems_);
}

Point Display::pixel_size() const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer(), &width, &height);
  return {static_cast<float>(width), static_cast<float>(height)};
}

float Display::density() const {
  if (headless()) return 1;
  int width = 1;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  return pixel_size().x / static_cast<float>(width);
}

void Display::set_title(const std::string& title) {
  if (window_ && !branded_) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Display::brand(const std::string& title, const std::filesystem::path& icon) {
  constexpr int side = 128;
  branded_ = false;
  set_title(title);
  branded_ = true;
  Result<std::string> pixels = icon_pixels(icon, side);
  if (!pixels || headless()) return;
  const Owned<SDL_Surface> picture(SDL_CreateRGBSurfaceWithFormatFrom(
      pixels->data(), side, side, 32, 4 * side, SDL_PIXELFORMAT_ARGB8888));
  SDL_SetWindowIcon(window_.get(), picture.get());
}

void Display::set_cursor(SDL_Surface* picture, int hot_x, int hot_y) {
  if (headless() || (picture == nullptr && cursor_ == nullptr)) return;
  SDL_Cursor* const old = std::exchange(
      cursor_, picture != nullptr ? SDL_CreateColorCursor(picture, hot_x, hot_y) : nullptr);
  SDL_SetCursor(cursor_ != nullptr ? cursor_ : SDL_GetDefaultCursor());
  SDL_FreeCursor(old);
}

void Display::set_full_screen(bool full) {
  if (std::exchange(full_screen_, full) == full || headless()) return;
  SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Display::present() { SDL_RenderPresent(renderer()); }

Status Display::save_png(const std::filesystem::path& path) const {
  // Room for a picture that does not shrink at all, and for its headers.
  const auto raw = static_cast<std::size_t>(picture_->pitch + 1) * picture_->h;
  std::string bytes(raw + raw / 8 + 4096, '\0');
  const auto close = [](SDL_RWops* open) { SDL_RWclose(open); };
  const std::unique_ptr<SDL_RWops, decltype(close)> stream(
      SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), close);
  if (!stream || IMG_SavePNG_RW(picture_.get(), stream.get(), 0) != 0)
    return sdl_failure("cannot encode the picture");
  bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
  return write_file(path, with_mark(bytes));
}

Color Display::pixel(int x, int y) const {
  return Color::from_rgb(static_cast<const std::uint32_t*>(picture_->pixels)[y * picture_->w + x]);
}

}  // namespace gridstep::view

#pragma once

#include <SDL.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "platform/files.hpp"
#include "view/kit/app.hpp"

namespace gridstep::view {

/// Works the real window code with SDL's events, on a clock of its own and with no display.
class Driver {
 public:
  explicit Driver(int width = 1024, int height = 640) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    auto opened = App::open(Display::open_headless(width, height), data_directory() / "ui");
    if (!opened) throw std::runtime_error(to_string(opened.diagnostics()));
    app_ = std::move(*opened);
    app_->settings.ask_to_end = false;
  }

  App& app() { return *app_; }
  Ui& ui() { return app_->ui(); }

  template <class S, class... Arguments>
  S& open(Arguments&&... arguments) {
    auto screen = std::make_unique<S>(*app_, std::forward<Arguments>(arguments)...);
    S& opened = *screen;
    app_->push(std::move(screen));
    wait(0);
    return opened;
  }

  /// Lets time pass in one frame, and then takes every event that waits.
  void wait(int ms) {
    app_->frame(ms);
    while (SDL_HasEvents(SDL_QUIT, SDL_USEREVENT - 1) == SDL_TRUE) app_->frame(0);
  }

  /// Keys, buttons, clicks and taps are deliberate: one that would be the second half of a double
  /// press waits until it is not. Those made inside `hastily` do not wait.
  template <class Presses>
  void hastily(Presses presses) {
    hasty_ = true;
    presses();
    hasty_ = false;
  }

  void key(SDL_Keycode code, int modifiers = KMOD_NONE) {
    pause_before(code);
    push_key(SDL_KEYDOWN, code, modifiers);
    key_up(code);
  }
  void key_down(SDL_Keycode code) {
    pause_before(code);
    push_key(SDL_KEYDOWN, code, KMOD_NONE);
    wait(0);
  }
  /// What the system sends while a key is held.
  void key_repeat(SDL_Keycode code) {
    SDL_Event event{.type = SDL_KEYDOWN};
    event.key.keysym.sym = code;
    event.key.repeat = 1;
    SDL_PushEvent(&event);
    wait(0);
  }
  void key_up(SDL_Keycode code) {
    push_key(SDL_KEYUP, code, KMOD_NONE);
    wait(0);
  }
  void type(const std::string& text) {
    SDL_Event event{.type = SDL_TEXTINPUT};
    for (std::size_t at = 0; at < text.size();) {
      at += SDL_utf8strlcpy(event.text.text, text.c_str() + at, sizeof event.text.text);
      SDL_PushEvent(&event);
    }
    wait(0);
  }

  void point(Point at) {
    SDL_Event event{.type = SDL_MOUSEMOTION};
    event.motion.x = ui().pixels(at.x);
    event.motion.y = ui().pixels(at.y);
    SDL_PushEvent(&event);
    wait(0);
  }
  void mouse(Point at, bool down, Uint8 button = SDL_BUTTON_LEFT) {
    if (down && button == SDL_BUTTON_LEFT) pause_before(at);
    SDL_Event event{.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP};
    event.button.button = button;
    event.button.x = ui().pixels(at.x);
    event.button.y = ui().pixels(at.y);
    SDL_PushEvent(&event);
    wait(0);
  }
  void click(Point at, Uint8 button = SDL_BUTTON_LEFT) {
    mouse(at, true, button);
    mouse(at, false, button);
  }
  /// Clicks the widget with that label.
  void click(const std::string& name) {
    const auto rect = ui().find(name);
    if (!rect) throw std::runtime_error("there is no widget called " + name);
    click(rect->centre());
  }
  void double_click(Point at) {
    click(at);
    wait(150);
    hastily([&] { click(at); });
  }
  /// The middle of the widget with that label.
  Point place_of(const std::string& name) { return ui().find(name).value().centre(); }

  void finger(Uint32 type, Point at, SDL_FingerID id = 0) {
    if (type == SDL_FINGERDOWN && id == 0) pause_before(at);
    SDL_Event event{.type = type};
    event.tfinger.fingerId = id;
    event.tfinger.x = at.x / ui().bounds().w;
    event.tfinger.y = at.y / ui().bounds().h;
    SDL_PushEvent(&event);
    wait(0);
  }
  void tap(Point at) {
    finger(SDL_FINGERDOWN, at);
    finger(SDL_FINGERUP, at);
  }

  void wheel(int notches) {
    SDL_Event event{.type = SDL_MOUSEWHEEL};
    event.wheel.y = notches;
    SDL_PushEvent(&event);
    wait(0);
  }

  /// These work SDL's virtual controller, which is plugged in on first use.
  void pad(SDL_GameControllerButton button) {
    pad(button, true);
    pad(button, false);
  }
  void pad(SDL_GameControllerButton button, bool down) {
    if (down) pause_before(-1 - button);
    SDL_JoystickSetVirtualButton(gamepad(), button, down ? 1 : 0);
    wait(0);
  }
  void pad_axis(SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(gamepad(), axis, value);
    wait(0);
  }

  /// Whether the last frame drew a text that holds `part`.
  bool shows(std::string_view part) {
    const auto& texts = ui().texts();
    return std::any_of(texts.begin(), texts.end(), [&](const std::string& text) {
      return text.find(part) != std::string::npos;
    });
  }

 private:
  void pause_before(int key) {
    if (std::exchange(last_key_, key) == key && !hasty_) wait(PressGuard::double_key_ms);
  }
  void pause_before(Point at) {
    const bool near = (at - std::exchange(last_click_, at)).length() < 45;
    if (near && !hasty_) wait(PressGuard::double_click_ms);
  }

  static void push_key(Uint32 type, SDL_Keycode code, int modifiers) {
    SDL_Event event{.type = type};
    event.key.keysym.sym = code;
    event.key.keysym.mod = static_cast<Uint16>(modifiers);
    SDL_PushEvent(&event);
  }

  SDL_Joystick* gamepad() {
    if (gamepad_ != nullptr) return gamepad_;
    gamepad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    // Triggers rest at the low end of their axis.
    SDL_JoystickSetVirtualAxis(gamepad_, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(gamepad_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    wait(0);
    return gamepad_;
  }

  std::unique_ptr<App> app_;
  SDL_Joystick* gamepad_ = nullptr;
  bool hasty_ = false;
  int last_key_ = 0;  ///< Below zero for a gamepad's button.
  Point last_click_{-100, -100};
};

}  // namespace gridstep::view

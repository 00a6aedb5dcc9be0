#include "view/kit/app.hpp"

#include <SDL_events.h>
#include <SDL_timer.h>

#include <algorithm>

#include "io/skin_files.hpp"
#include "platform/tasks.hpp"
#include "view/audio/audio.hpp"
#include "view/skin_faults.hpp"

namespace gridstep::view {

App::App(std::unique_ptr<Display> display, const std::filesystem::path& ui_folder, Skin skin)
    : display_(std::move(display)),
      ui_folder_(ui_folder),
      ui_(display_->renderer(), ui_folder, std::move(skin)),
      audio_(display_->headless() ? nullptr : std::make_unique<Audio>()) {
  ui_.on_feedback = [this](std::string_view sound) { play_sound(sound); };
  take_cursor();
}

App::~App() = default;

Result<std::unique_ptr<App>> App::open(Result<std::unique_ptr<Display>> display,
                                       const std::filesystem::path& ui_folder) {
  if (!display) return display.diagnostics();
  auto skin = Skin::load(ui_folder);
  if (!skin) return skin.diagnostics();
  std::unique_ptr<App> app(new App(std::move(*display), ui_folder, std::move(*skin)));
  if (const Status fonts = app->ui_.fonts().check(); !fonts) return fonts.diagnostics();
  if (const Status sounds = app->load_sounds(); !sounds) return sounds.diagnostics();
  // Screens may ask for the window's size before they are first drawn.
  app->begin_frame();
  return app;
}

void App::wear_skin_of(const std::filesystem::path& game) {
  if (std::exchange(game_, game) == game) return;
  const std::filesystem::path before = std::exchange(own_ui_folder_, skin_folder(game));
  std::error_code absent;
  const bool differs = skin().folders().size() > 1
                           ? before != own_ui_folder_
                           : std::filesystem::is_directory(own_ui_folder_, absent);
  // A fault in the shipped folder is told when that changes.
  if (differs) static_cast<void>(reload_ui());
}

void App::take_cursor() {
  const Cursor& cursor = skin().cursor();
  display_->set_cursor(cursor.pixels.get(), cursor.hot_x, cursor.hot_y);
}

Status App::reload_ui() {
  own_ui_folder_ = skin_folder(game_);
  auto skin = Skin::load(ui_folder_, own_ui_folder_);
  if (!skin) return skin.diagnostics();
  skin_warnings_ = faults_of(skin);
  ui_.set_skin(std::move(*skin));
  take_cursor();
  ui_.rebind(rebound_);
  ++ui_revision_;
  wake_in(0);
  return load_sounds();
}

Status App::load_sounds() {
  if (!audio_) return Done{};
  Status loaded = audio_->load(ui_folder_ / "sounds.xml", skin().own_file("sounds.xml"));
  if (!loaded || audio_->music() == nullptr) return loaded;
  return audio_->music()->load(ui_folder_ / "music.xml", skin().own_file("music.xml"));
}

void App::play_music() {
  constexpr int poll_ms = 100;
  if (!audio_ || audio_->music() == nullptr) return;
  const std::optional<TitleScreen>& title = skin().title();
  std::string track = title && audio_->music()->has(title->music) ? title->music : "title";
  for (const auto& screen : screens_) track = screen->music().value_or(track);
  if (audio_->music()->play(track, settings.music_volume)) wake_in(poll_ms);
}

void App::play_sound(std::string_view name) {
  if (!audio_ || name.empty()) return;
  audio_->set_volume(settings.volume);
  audio_->play(name);
}

void App::push(std::unique_ptr<Screen> screen) {
  screen->skin_of = game_;
  pushed_.push_back(std::move(screen));
}

void App::pop() { pop_to(std::max<std::size_t>(kept_ + pushed_.size(), 1) - 1); }

void App::replace(std::unique_ptr<Screen> screen) {
  pop();
  push(std::move(screen));
}

void App::pop_to(std::size_t depth) {
  kept_ = std::min(kept_, depth);
  pushed_.resize(std::min(pushed_.size(), depth - kept_));
}

void App::change_stack() {
  if (kept_ == screens_.size() && pushed_.empty()) return;
  ui_.forget_widgets();
  ++stack_revision_;
  while (screens_.size() > kept_) screens_.pop_back();
  for (auto& screen : std::exchange(pushed_, {})) screens_.push_back(std::move(screen));
  kept_ = screens_.size();
  if (top() != nullptr) wear_skin_of(top()->skin_of);
  wake_in(0);
}

void App::wake_in(int ms) { sleep_ms_ = std::min(sleep_ms_.value_or(ms), ms); }

void App::run() {
  constexpr std::int64_t shortest_frame_ms = 15;  // For where there is no vertical sync.
  const auto clock = [] { return static_cast<std::int64_t>(SDL_GetTicks64()); };
  do {
    const std::int64_t began = clock();
    const std::int64_t wake_at = began + tick(began);
    if (const std::int64_t early = began + shortest_frame_ms - clock(); early > 0)
      SDL_Delay(static_cast<Uint32>(early));
    SDL_WaitEventTimeout(nullptr, static_cast<int>(std::max<std::int64_t>(0, wake_at - clock())));
  } while (!screens_.empty());
}

int App::tick(std::int64_t clock_ms) {
  constexpr std::int64_t between_looks_ms = 200;    // A saved file shows within half a second.
  constexpr std::int64_t longest_step_ms = 60'000;  // Longer than anything that is timed.
  const std::int64_t elapsed = clock_ms - last_frame_.value_or(clock_ms);
  const bool event_waits = SDL_PollEvent(nullptr) != 0;
  if (!event_waits) guard_.idle_at(now_ + elapsed);
  bool due = !last_frame_ || (sleep_ms_ && elapsed >= *sleep_ms_) || event_waits;
  if (clock_ms >= next_look_) {
    next_look_ = clock_ms + between_looks_ms;
    due |= overlay != nullptr && overlay->look_for_changes();
  }
  if (due) {
    last_frame_ = clock_ms;
    frame(static_cast<int>(std::min(elapsed, longest_step_ms)));
  }
  std::int64_t wake_at = next_look_;
  const std::int64_t drawn_at = last_frame_.value_or(clock_ms);
  if (sleep_ms_) wake_at = std::min(wake_at, drawn_at + *sleep_ms_);
  if (const auto end = guard_.run_ends_at()) wake_at = std::min(wake_at, drawn_at + *end - now_);
  return static_cast<int>(wake_at - clock_ms);
}

void App::frame(int elapsed_ms) {
  now_ += elapsed_ms;
  sleep_ms_.reset();
  change_stack();
  run_waiting_task();
  // Time passes before the inputs, so that an animation does not begin with the sleep before it.
  update(elapsed_ms);
  if (const auto repeat = controls_.repeat(elapsed_ms)) dispatch(*repeat);
  if (const auto held = touch_.hold(elapsed_ms, ui_.under_pointer())) dispatch(*held);
  // A press may change which widgets there are, so the next waits for a fresh frame.
  bool pressed = false;
  for (SDL_Event event; !pressed && SDL_PollEvent(&event) != 0;) pressed = take_event(event);
  if (!pressed) guard_.idle_at(now_);
  update(0);
  play_music();
  if (const auto ms = controls_.next_repeat_ms()) wake_in(*ms);
  if (const auto ms = touch_.next_hold_ms()) wake_in(*ms);
  draw();
}

/// Says whether it was a press.
bool App::take_event(const SDL_Event& event) {
  if (event.type == SDL_QUIT) quit();
  if (event.type == SDL_RENDER_DEVICE_RESET) ui_.textures().clear();
  bool press = false;
  const float pointer_scale = display_->density() / ui_.scale();
  const Point screen{ui_.bounds().w, ui_.bounds().h};
  std::vector<Input> inputs = touch_.translate(event, screen, ui_.under_pointer());
  if (inputs.empty()) inputs = controls_.translate(event, ui_.skin().bindings(), pointer_scale);
  for (const Input& input : inputs) {
    dispatch(input);
    press |=
        input.kind == Input::Kind::click || (input.kind == Input::Kind::press && !input.repeat);
  }
  return press;
}

bool App::admits(const Input& input) {
  if (std::exchange(drops_text_, false) && input.kind == Input::Kind::text) return false;
  PressTarget target = ui_.target_of(input, top() != nullptr ? top()->topic() : 0);
  target.screen = stack_revision_;
  const bool admitted = guard_.admits(input, target, now_);
  // A key may open a text field, which must not then get its character.
  drops_text_ = input.kind == Input::Kind::press && input.types && (!admitted || !ui_.caret());
  return admitted;
}

void App::dispatch(const Input& input) {
  if (!admits(input)) return;
  if (capture_ && input.kind == Input::Kind::press) {
    const std::optional<Switch> control = controls_.last_pressed();
    if (control && !input.repeat) std::exchange(capture_, {})(*control);
  } else if (input.kind == Input::Kind::drop && on_drop) {
    on_drop(input.text);
  } else if (input.pressed("full_screen")) {
    full_screen() = !full_screen();
  } else if (overlay != nullptr && overlay->input(input)) {
    play_sound("cancel");
  } else if (!ui_.handle(input) && top() != nullptr) {
    top()->input(input);
  }
  change_stack();
}

void App::update(int elapsed_ms) {
  if (overlay != nullptr) overlay->update();
  if (rebound_ != settings.rebindings) ui_.rebind(rebound_ = settings.rebindings);
  if (top() != nullptr) top()->update(elapsed_ms);
  change_stack();
}

/// The window is always at least the reference size in layout units, before the text size.
float App::scale(float text_size) const {
  const Point pixels = display_->pixel_size();
  const float fit =
      std::min(pixels.x / ui_.size("window.width"), pixels.y / ui_.size("window.height"));
  if (!handheld) return std::max(0.1F, fit) * text_size;
  const float largest =
      std::min(pixels.x / ui_.size("handheld.width"), pixels.y / ui_.size("handheld.height"));
  const float readable = std::max(fit, std::min(display_->density(), largest));
  return std::max(0.1F, std::min(readable * text_size, largest));
}

/// Where the screen has no room to enlarge everything, text grows by itself.
void App::begin_frame() {
  const float text =
      std::clamp(settings.text_size, Settings::smallest_text, Settings::largest_text);
  ui_.begin_frame(display_->pixel_size(), scale(text), scale(1) * text / scale(text));
}

/// Has its list of candidates open at the caret.
void App::place_input_method() {
  const std::optional<Rect> caret = ui_.caret();
  if (std::exchange(caret_, caret) == caret || !caret) return;
  const auto in_window = [&](float length) {
    return static_cast<int>(length * ui_.scale() / display_->density());
  };
  SDL_Rect area{in_window(caret->x), in_window(caret->y), in_window(caret->w), in_window(caret->h)};
  SDL_SetTextInputRect(&area);
}

void App::draw() {
  if (screens_.empty()) return;
  if (!hosted_full_screen) display_->set_full_screen(settings.full_screen);
  begin_frame();
  ui_.clock = settings.reduced_motion ? std::nullopt : std::optional(now_);
  std::size_t first = screens_.size() - 1;
  while (first > 0 && !screens_[first]->opaque()) --first;
  for (std::size_t place = first; place < screens_.size(); ++place) {
    ui_.begin_modal(screens_[place]->focus);
    screens_[place]->draw(ui_);
  }
  if (overlay != nullptr) overlay->draw(ui_);
  ui_.end_frame();
  if (const std::optional<int> ms = ui_.next_change_ms()) wake_in(*ms);
  place_input_method();
  display_->present();
}

}  // namespace gridstep::view

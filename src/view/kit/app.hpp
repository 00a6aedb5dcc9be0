#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "view/kit/controls.hpp"
#include "view/kit/display.hpp"
#include "view/kit/press_guard.hpp"
#include "view/kit/settings.hpp"
#include "view/kit/touch.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

class App;
class Audio;

/// A page of the interface. Only the top one gets inputs and time.
class Screen {
 public:
  explicit Screen(App& app) : app_(app) {}
  virtual ~Screen() = default;

  /// Gets what no widget used.
  virtual void input(const Input& /*input*/) {}
  /// To be called again without an input, call `App::wake_in`.
  virtual void update(int /*elapsed_ms*/) {}
  virtual void draw(Ui& ui) = 0;
  /// False lets the screen below show through.
  virtual bool opaque() const { return true; }
  /// What is to be heard, if not that of the screen below. Empty for silence.
  virtual std::optional<std::string> music() const { return std::nullopt; }
  /// A number that changes when the screen looks the same but asks something new, as a shop does
  /// after each sale. A double press does not carry over from one topic to the next.
  virtual int topic() const { return 0; }

  Focus focus;
  /// The game whose skin it is drawn in: that of the application when it was pushed.
  std::filesystem::path skin_of;

 protected:
  App& app_;
};

/// What lies over every screen. It gets inputs before they do, and is drawn after them.
class Overlay {
 public:
  virtual ~Overlay() = default;

  /// True keeps the input from the screen.
  virtual bool input(const Input& input) = 0;
  /// Called a few times a second, even while no frames are drawn. True asks for one.
  virtual bool look_for_changes() = 0;
  virtual void update() = 0;
  virtual void draw(Ui& ui) = 0;
};

/// A stack of screens, and the loop that sleeps until one has something to do.
class App {
 public:
  static Result<std::unique_ptr<App>> open(Result<std::unique_ptr<Display>> display,
                                           const std::filesystem::path& ui_folder);

  ~App();

  /// The stack changes once the running input or update has returned.
  void push(std::unique_ptr<Screen> screen);
  void pop();
  void replace(std::unique_ptr<Screen> screen);
  /// Pops until `depth` screens are left. With none left, the application ends.
  void pop_to(std::size_t depth);
  void quit() { pop_to(0); }
  std::size_t depth() const { return screens_.size(); }
  Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }

  /// Calls `tick` on the real clock, and sleeps between, until no screen is left.
  void run();
  /// For a host that owns the loop, as a browser does. Given the time on any steady clock, it
  /// draws a frame if one is due, and returns how many milliseconds may pass if no event comes.
  int tick(std::int64_t clock_ms);
  /// Lets `elapsed_ms` pass, takes SDL's waiting events up to the first press, and draws.
  void frame(int elapsed_ms);
  /// Asks for a frame within so many milliseconds. 0 keeps an animation going.
  void wake_in(int ms);
  /// How long the loop may sleep after the last frame; nothing if until the next event.
  std::optional<int> sleep_ms() const { return sleep_ms_; }
  /// The sum of all frames' times.
  std::int64_t now() const { return now_; }

  /// Puts on the skin of a scenario or a campaign, for the screens that are pushed from now on.
  /// When they have gone, so has the skin. An empty path stands for the shipped one alone.
  void wear_skin_of(const std::filesystem::path& game);
  const std::filesystem::path& game() const { return game_; }
  /// Where that game's own `ui/` is or would be; empty if it can have none.
  const std::filesystem::path& own_ui_folder() const { return own_ui_folder_; }
  /// What could not be used of that folder.
  const Diagnostics& skin_warnings() const { return skin_warnings_; }
  /// Reads both `ui/` folders again. If the shipped one is broken, nothing changes.
  Status reload_ui();
  const std::filesystem::path& ui_folder() const { return ui_folder_; }
  Ui& ui() { return ui_; }
  const Skin& skin() const { return ui_.skin(); }
  /// What the interface's phrases are looked up in; it may be null.
  const Catalog* translation() const { return skin().translation.get(); }
  Display& display() { return *display_; }
  /// Null for a headless application, which is silent.
  Audio* audio() { return audio_.get(); }
  void play_sound(std::string_view name);
  /// Counts the times that `ui/` has been read, for those who keep something made from it.
  int ui_revision() const { return ui_revision_; }

  /// The author's tools are on offer: by the player's setting, or for what has been opened.
  bool authoring() const { return !exported && (settings.author || opened_by_author_); }
  void set_opened_by_author(bool by_author) { opened_by_author_ = by_author; }
  /// The next key or gamepad control that is pressed goes to `take`, and is no input.
  void capture_control(std::function<void(const Switch&)> take) { capture_ = std::move(take); }

  /// Whether the game fills the screen. A change asks for the other state.
  bool& full_screen() { return hosted_full_screen ? *hosted_full_screen : settings.full_screen; }

  Settings settings;
  /// Those that the settings offer: each one's own name, by its code.
  std::map<std::string, std::string> languages;
  /// Takes the setting's place in a browser, which decides this itself for each tab.
  std::optional<bool> hosted_full_screen;
  /// It is a game that was exported for players, and so has none of the author's tools.
  bool exported = false;
  /// The screen may be as small as a phone's, where text must keep its size and room must give.
  bool handheld = false;
  Overlay* overlay = nullptr;
  /// Told of a file that is dropped on the window, whichever screen is on top.
  std::function<void(const std::filesystem::path&)> on_drop;

 private:
  App(std::unique_ptr<Display> display, const std::filesystem::path& ui_folder, Skin skin);

  Status load_sounds();
  void take_cursor();
  bool take_event(const SDL_Event& event);
  void dispatch(const Input& input);
  bool admits(const Input& input);
  void update(int elapsed_ms);
  void change_stack();
  void play_music();
  void place_input_method();
  void draw();
  float scale(float text_size) const;
  void begin_frame();

  std::unique_ptr<Display> display_;
  std::filesystem::path ui_folder_;
  std::filesystem::path game_;
  std::filesystem::path own_ui_folder_;
  Diagnostics skin_warnings_;
  Ui ui_;
  std::unique_ptr<Audio> audio_;
  int ui_revision_ = 0;
  Controls controls_;
  Touch touch_;
  PressGuard guard_;
  int stack_revision_ = 0;
  bool drops_text_ = false;  ///< The character of the key just pressed is for no text field.
  bool opened_by_author_ = false;
  std::function<void(const Switch&)> capture_;
  std::vector<Rebinding> rebound_;  ///< What the skin has been given.
  std::optional<Rect> caret_;       ///< Where the input method was last told to be.
  std::vector<std::unique_ptr<Screen>> screens_;
  std::size_t kept_ = 0;  ///< How many of `screens_` outlast the changes that are waiting.
  std::vector<std::unique_ptr<Screen>> pushed_;
  std::optional<int> sleep_ms_;
  std::int64_t now_ = 0;
  std::optional<std::int64_t> last_frame_;  ///< On the clock that `tick` is given, as is the next.
  std::int64_t next_look_ = 0;
};

}  // namespace gridstep::view

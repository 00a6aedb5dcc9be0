#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/play/game.hpp"
#include "play/choosing.hpp"
#include "view/battle/camera.hpp"
#include "view/battle/layout.hpp"
#include "view/battle/outlook.hpp"
#include "view/battle/panel.hpp"
#include "view/battle/stage.hpp"
#include "view/kit/app.hpp"

namespace gridstep::view {

/// Something that the player can do at any time: by its key, from the menu, and perhaps from the
/// top bar. Its name is the phrase `action.ACTION`.
struct Tool {
  /// The menu lists them in this order.
  enum class Group { game, battle, author };

  std::string action;
  std::string icon;
  std::function<void()> run;
  std::function<bool()> enabled = [] { return true; };
  std::function<bool()> active = [] { return false; };
  bool on_bar = false;
  Group group = Group::battle;
};

/// An entry of the action bar.
struct Offer {
  Command action;  ///< With no aim.
  std::string name;
  Sprite icon;
};

/// A command that waits for its button to be let go.
struct Charge {
  Command command;
  Input press;
  int enough = 0;  ///< In milliseconds, as is `held`.
  int held = 0;
  std::int64_t counted_to = 0;  ///< On the application's clock.

  bool ready() const { return held >= enough; }
};

struct Toast {
  std::string text;
  std::string color;
  std::int64_t until = 0;  ///< On the application's clock.
};

/// What the battle screen's panels share: the game, its pace, and the player's choices so far.
class Session {
 public:
  Session(App& application, Game game);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// After changing the game in a way that sends no events, call `jumped`.
  Game& game() { return game_; }
  const Game& game() const { return game_; }
  /// The battle that is on the board: the game's, unless `show` has put another there.
  const Battle& battle() const { return shown_ ? *shown_ : game_.battle(); }
  const Rules& rules() const { return battle().rules(); }
  Query query() const { return battle().query(); }
  const Skin& skin() const { return app.ui().skin(); }
  const Panels& panels() const { return panels_; }

  /// Everything has been shown, and the game waits for a person or is over.
  bool at_rest() const { return !shown_ && game_.idle() && unseen_.empty() && !stage.pausing(); }
  /// A person can give a command.
  bool ready() const { return at_rest() && !game_.battle().over(); }
  /// `show` has put another battle on the board.
  bool reviewing() const { return shown_.has_value(); }
  /// How many commands the battle on the board has been given.
  std::size_t position() const { return shown_ ? shown_position_ : game_.position(); }
  /// The last command has run, and all of it has been shown.
  bool all_shown() const { return battle().settled() && unseen_.empty() && !stage.pausing(); }
  /// Changes whenever the battle on the board may have.
  int revision() const { return revision_; }
  /// Whose phase the player has last been shown to begin; nothing before the first.
  TeamId phase() const { return phase_; }
  bool human_phase() const { return phase_ && rules().teams[phase_].control == Control::human; }
  /// A spell is being put together or aimed.
  bool composing() const;

  /// Gives the choosing steps an answer, and tells the player of a refusal. Returns the command
  /// that this completes, which is not yet submitted.
  std::optional<Command> answer(const Answer& given);
  /// Tells the player of a refusal, and says whether the command was taken.
  bool submit(const Command& command);
  /// The same, leaving a refusal to the caller.
  Verdict give(const Command& command);
  void undo();
  void redo();
  void restart() { replace_game(Game(game_.opening())); }
  void replace_game(Game game);
  void jumped();
  /// Puts the battle after so many commands on the board, and stops the game, until given nothing.
  void show(std::optional<std::size_t> commands);
  /// Gives the next of the game's commands to the battle that `show` put there, to run in time.
  void review_next();
  /// Queues an event to be shown, as the game's own are.
  void enqueue(const Event& event) { unseen_.push_back(event); }

  /// Lets real time pass, at the player's animation speed.
  void update(int elapsed_ms);
  /// Runs up to so much of the stage's time at once, for as long as `go_on` says.
  void fast_forward(Millis most, const std::function<bool()>& go_on);
  /// Runs what is left of the player's own command, so that the next need not wait for it.
  void skip_animation();
  /// Runs one step of the game, as for when it is `paused`.
  void step();
  /// Speeds up the computer's phases, until a person's comes.
  void hurry() { hurried_ = true; }

  /// The chosen unit's actions.
  std::vector<Offer> offers() const;
  const Tool* tool(std::string_view action) const;
  void toast(std::string text, std::string color = "text");
  void refuse(const Verdict& verdict);

  App& app;
  Layout layout;
  Camera camera;
  Stage stage;
  Choosing choosing;
  Outlook outlook;
  Cell cursor = nowhere;
  float pace = 1;       ///< On top of the player's animation speed.
  bool paused = false;  ///< The game stands still, but what it has done is still shown.
  bool inspecting = false;
  std::optional<Charge> charge;
  /// While set, this is forecast in place of what is under the cursor.
  std::optional<Command> proposed;
  std::string prompt;  ///< While set, the top bar says this in place of its own advice.
  std::vector<Tool> tools;
  std::optional<Command> naming;  ///< The spell whose recipe is being given a name.
  std::vector<Toast> toasts;
  /// If set, the end of the battle offers to go on, and calls this.
  std::function<void(const Game&)> on_continue;

 private:
  bool held() const;
  void pass(Millis time);
  void pass_in_review(Millis time);
  void show_events();
  void drop_stale_choice();
  void open_game();

  Game game_;
  std::optional<Battle> shown_;
  std::size_t shown_position_ = 0;
  Millis shown_clock_ = 0;
  std::deque<Event> unseen_;
  TeamId phase_;
  int revision_ = 0;
  int caught_up_ = 0;  ///< The revision at which the stage last caught up.
  bool hurried_ = false;
  bool just_ordered_ = false;
  float spare_ms_ = 0;
  Panels panels_;
};

}  // namespace gridstep::view

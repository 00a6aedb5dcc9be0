#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/play/choosing.hpp"
#include "gridstep/play/game.hpp"
#include "view/battle/layout.hpp"
#include "view/battle/outlook.hpp"
#include "view/battle/panel.hpp"
#include "view/battle/viewpoint.hpp"
#include "view/board/camera.hpp"
#include "view/board/stage.hpp"
#include "view/kit/app.hpp"

namespace gridstep::view {

/// Something that the player can do at any time: by its key, from the menu, and perhaps from the
/// top bar. Its name is the phrase `action.ACTION`.
struct Tool {
  /// The menu lists them in this order.
  enum class Group { shell, game, battle, author };

  std::string action;
  std::string icon;
  std::function<void()> run;
  std::function<bool()> enabled = [] { return true; };
  /// False for one that means nothing in this battle.
  std::function<bool()> offered = [] { return true; };
  std::function<bool()> active = [] { return false; };
  bool on_bar = false;
  Group group = Group::battle;
};

/// An entry of the action bar.
struct NamedAction {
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

/// Where a battle that is over leads.
struct WayOn {
  std::function<void()> go;
  const char* phrase = "outcome.continue";
  bool tells_outcome = false;  ///< It has been opened unasked, so the battle need not tell it too.
};

/// What the battle screen's panels share: the game, its pace, and the player's choices so far.
/// A panel reads what it likes, and changes things only through the operations here.
class Session {
 public:
  Session(App& application, Game game);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // What is shown.
  /// The whole truth, for saving and for the history. What is drawn comes from `battle`.
  const Game& game() const { return game_; }
  /// The battle that is on the board, as the viewing side knows it: the game's, unless `show` has
  /// put another there.
  const Battle& battle() const { return viewpoint_.known(truth()); }
  /// The same battle in truth. It is only for the name and the looks of a unit that has just been
  /// seen, which may be out of sight by the time that is shown, and for what is always known.
  Query witnessed() const { return truth().query(); }
  const Viewpoint& viewpoint() const { return viewpoint_; }
  /// The team through whose eyes that is; nothing when everything is shown.
  TeamId viewer() const { return viewpoint_.team(); }
  /// The team of the person who is playing, or who will next; nothing if no person plays.
  TeamId player() const;
  /// The board is hidden until another player has taken the seat.
  bool curtained() const { return at_rest() && viewpoint_.must_change_for(game_.battle()); }
  void change_seats();
  void lift_fog(bool lifted);
  const Rules& rules() const { return game_.rules(); }
  Query query() const { return battle().query(); }
  const Stage& stage() const { return stage_; }
  const Outlook& outlook() const { return outlook_; }
  /// Brings `outlook` up to date.
  void look_ahead() { outlook_.refresh(*this); }

  /// Everything has been shown, and the game waits for a person or is over.
  bool at_rest() const { return !shown_ && game_.idle() && unseen_.empty() && !stage_.pausing(); }
  /// A person can give a command.
  bool ready() const { return at_rest() && !game_.battle().over() && !curtained(); }
  /// That command must answer a question.
  bool asked() const { return ready() && game_.query().question(); }
  /// That command places the units, before the battle.
  bool deploying() const { return ready() && game_.battle().state().deploying; }
  /// `show` has put another battle on the board.
  bool reviewing() const { return shown_.has_value(); }
  /// How many commands the battle on the board has been given.
  std::size_t position() const { return shown_ ? shown_position_ : game_.position(); }
  /// The last command has run, and all of it has been shown.
  bool all_shown() const { return truth().settled() && unseen_.empty() && !stage_.pausing(); }
  /// Changes whenever the battle on the board may have.
  int revision() const { return revision_; }
  /// Whose phase the player has last been shown to begin; nothing before the first.
  TeamId phase() const { return phase_; }
  /// And which unit's, where turns go by unit.
  UnitId unit_in_turn() const { return phase_ ? unit_in_turn_ : UnitId(); }
  bool human_phase() const { return phase_ && rules().teams[phase_].control == Control::human; }

  /// The `Screen::topic`, which is another for each turn and for each question.
  int topic() const { return asked() ? -1 - static_cast<int>(position()) : turns_begun_; }

  // Choosing a command.
  const Choosing& choosing() const { return choosing_; }
  /// Starts choosing again, with this unit or none.
  void select(UnitId unit);
  Cell cursor() const { return cursor_; }
  void point_at(Cell cell);
  /// The unit whose card is shown while none is pointed at or chosen.
  UnitId featured() const { return featured_; }
  void feature(UnitId unit) { featured_ = unit; }
  /// While there is one, it is forecast in place of what is under the cursor.
  const std::optional<Command>& proposed() const { return proposed_; }
  void propose(std::optional<Command> command) { proposed_ = std::move(command); }
  /// The chosen unit's actions.
  std::vector<NamedAction> offers() const;
  /// A spell is being put together or aimed.
  bool composing() const;
  /// An ability is being aimed that several items lend.
  bool choosing_lender() const;
  /// The spell whose recipe is being given a name.
  const std::optional<Command>& naming() const { return naming_; }
  void ask_for_name(std::optional<Command> spell) { naming_ = std::move(spell); }
  /// Gives the choosing steps an answer, and tells the player of a refusal. A command that this
  /// completes is not yet submitted.
  Reply answer(const Answer& given);
  /// Takes back the last choice, or declines a question.
  void go_back();
  bool can_go_back() const;
  /// Answers with a cell, and submits what that completes, or begins to charge it.
  void confirm(Cell cell, const Input& press);
  const std::optional<Charge>& charge() const { return charge_; }
  void set_charge(std::optional<Charge> held) { charge_ = std::move(held); }

  // Changing the game.
  /// Tells the player of a refusal, and says whether the command was taken.
  bool submit(const Command& command);
  /// The same, leaving a refusal to the caller.
  Verdict give(const Command& command);
  void undo();
  void redo();
  void restart() { replace_game(Game(game_.opening())); }
  void replace_game(Game game);
  /// Lets `change` do what it likes to the game, and shows the result at once.
  void change_game(const std::function<void(Game&)>& change);
  /// Runs a line of a script. `output` takes what it prints.
  Status run_line(std::string_view line, std::function<void(std::string_view)> output);
  /// Runs what is left of the command in hand, and shows none of it.
  void skip_command();

  // Time.
  /// Lets real time pass, at the player's animation speed.
  void update(int elapsed_ms);
  /// Runs up to so much of the stage's time at once, for as long as `go_on` says.
  void fast_forward(Millis most, const std::function<bool()>& go_on);
  /// Runs what is left of the player's own command, so that the next need not wait for it.
  void skip_animation();
  /// Speeds up the computer's phases, until a person's comes.
  void hurry() { hurried_ = true; }
  /// On top of the player's animation speed.
  void set_pace(float pace) { pace_ = pace; }
  /// A panel stops the clock, as a line of dialogue does.
  bool held() const;
  /// The game stands still, but what it has done is still shown.
  bool paused() const { return paused_; }
  void pause(bool still) { paused_ = still; }
  /// Runs one step of the game, as for when it is `paused`.
  void step();
  /// Puts the battle after so many commands on the board, and stops the game, until given nothing.
  void show(std::optional<std::size_t> commands);
  /// Gives the next of the game's commands to the battle that `show` put there, to run in time.
  void review_next();

  // The screen.
  App& app() const { return app_; }
  const Skin& skin() const { return app_.ui().skin(); }
  const Panels& panels() const { return panels_; }
  Camera& camera() { return camera_; }
  const Camera& camera() const { return camera_; }
  /// Lays the screen out anew, as each frame must.
  void lay_out();
  const Layout& layout() const { return layout_; }
  /// What is left of the sidebar in this frame. A panel cuts off the room that it takes.
  Rect& sidebar_room() { return layout_.sidebar; }
  /// The author's tools are on offer.
  bool authoring() const { return app_.authoring(); }
  /// The inspector has a part of the screen.
  bool inspecting() const { return inspecting_; }
  void inspect(bool open) { inspecting_ = open; }

  const std::vector<Tool>& tools() const { return tools_; }
  const Tool* tool(std::string_view action) const;
  void add_tool(Tool tool) { tools_.push_back(std::move(tool)); }
  const WayOn& way_on() const { return way_on_; }
  void offer_way_on(WayOn way) { way_on_ = std::move(way); }

  // Telling the player.
  /// While there is one, the top bar says it in place of its own advice.
  const std::string& prompt() const { return prompt_; }
  void advise(std::string text) { prompt_ = std::move(text); }
  /// A track's id or a file; empty for silence.
  const std::string& music() const { return music_; }
  void set_music(std::string track) { music_ = std::move(track); }
  const std::vector<Toast>& toasts() const { return toasts_; }
  void toast(std::string text, std::string color = "text");
  void withdraw_toast(std::string_view text);
  void refuse(const Verdict& verdict);

 private:
  const Battle& truth() const { return shown_ ? *shown_ : game_.battle(); }
  /// Call it whenever the battle on the board may have changed.
  void touch();
  void take(const Event& event);

  void pass(Millis time);
  void pass_in_review(Millis time);
  void show_events();
  void begin_turn(TeamId team, UnitId unit);
  void drop_stale_choice();
  void give_sequel();
  void open_game();
  void jumped();

  App& app_;
  Game game_;
  Viewpoint viewpoint_;
  std::optional<Battle> shown_;
  std::size_t shown_position_ = 0;
  Millis shown_clock_ = 0;
  std::deque<Event> unseen_;
  bool out_of_sight_ = false;  ///< The last event was hidden from the viewer.
  TeamId phase_;
  UnitId unit_in_turn_;
  int turns_begun_ = 0;
  int revision_ = 0;
  int caught_up_ = 0;  ///< The revision at which the stage last caught up.

  Choosing choosing_;
  Outlook outlook_;
  Cell cursor_ = nowhere;
  UnitId featured_;
  std::optional<Command> proposed_;
  std::optional<Command> naming_;
  std::optional<Charge> charge_;
  bool just_ordered_ = false;
  std::optional<Command> sequel_;  ///< The attack that the walk in hand leads up to.
  Cell struck_ = nowhere;          ///< What the last click attacked,
  std::int64_t struck_at_ = 0;     ///< and when, on the application's clock.

  float pace_ = 1;
  float spare_ms_ = 0;
  Millis showing_for_ = 0;  ///< The command in hand, since it began or somebody last spoke.
  bool paused_ = false;
  bool hurried_ = false;

  Layout layout_;
  Camera camera_;
  Stage stage_;
  bool inspecting_ = false;
  std::vector<Tool> tools_;
  WayOn way_on_;
  std::string prompt_;
  std::string music_;
  std::vector<Toast> toasts_;
  Panels panels_;
};

}  // namespace gridstep::view

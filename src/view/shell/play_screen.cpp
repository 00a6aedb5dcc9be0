// A battle as the shell plays it: saved after every command, and reloaded when its files change.
#include <SDL_clipboard.h>
#include <algorithm>

#include "gridstep/io/scenario.hpp"
#include "io/scenario/shipped.hpp"
#include "platform/paths.hpp"
#include "tools/test_capture.hpp"
#include "view/host/host_screen.hpp"
#include "view/shell/company.hpp"
#include "view/shell/confirmation.hpp"
#include "view/shell/screens.hpp"
#include "view/workbench/reloader.hpp"

namespace gridstep::view {
namespace {

/// Tells one point in a game's history from any other.
struct SavePoint {
  const Rules* rules = nullptr;
  std::size_t position = 0;
  std::size_t records = 0;
  bool over = false;
  Difficulty difficulty;
  Command last;
  bool by_person = false;

  explicit SavePoint(const Game& game)
      : rules(&game.rules()),
        position(game.position()),
        records(game.records().size()),
        over(game.battle().over()),
        difficulty(game.terms().difficulty) {
    if (position == 0) return;
    last = game.records()[position - 1].command;
    by_person = game.records()[position - 1].human;
  }
  bool operator==(const SavePoint&) const = default;
};

class PlayScreen : public HostScreen {
 public:
  PlayScreen(Shell& shell, Game game, std::optional<Journey> journey)
      : HostScreen(shell.app, std::move(game)),
        shell_(shell),
        journey_(std::move(journey)),
        reloader_(shell, host(), hud(), journey_ ? &*journey_ : nullptr),
        saved_(host().game()) {
    name_window();
    add_tools();
    // Either of two people may be the one who opens a save.
    if (host().game().position() > 0) host().lower_curtain();
  }

  void update(int elapsed_ms) override {
    const bool changed = shell_.rule_files.take_change();
    if (std::exchange(shell_.wants_reload, false) || changed) reloader_.reload();
    if (reloader_.follow_language()) name_window();
    HostScreen::update(elapsed_ms);
    autosave();
    if (playback().at_rest() &&
        std::exchange(judged_, playback().revision()) != playback().revision())
      find_way_on();
  }

 private:
  const Journey* journey() const { return journey_ ? &*journey_ : nullptr; }

  void name_window() {
    app_.display().set_title(
        app_.ui().say("title.window", {{"battle", title_of(playback().rules())}}));
  }

  void add_tools() {
    const auto of_game = [](const char* name, std::function<void()> run) {
      return Tool{.action = name, .icon = name, .run = std::move(run), .group = Tool::Group::shell};
    };
    hud().add_tool(of_game("save", [this] { save(); }));
    hud().add_tool(of_game("load", [this] { app_.push(make_save_list(shell_)); }));
    hud().add_tool(of_game("settings", [this] { app_.push(make_settings_screen(app_, &host())); }));
    hud().add_tool(of_game("keys", [this] { app_.push(make_key_list(app_)); }));
    if (journey_ && !journey_->earlier.empty()) {
      const auto open = [this] {
        app_.push(make_earlier_battles(shell_, *journey_, &host().game()));
      };
      hud().add_tool(
          {.action = "earlier", .icon = "campaign", .run = open, .group = Tool::Group::game});
    }
    if (journey_ && !company_of(*journey_).members.empty()) {
      const auto open = [this] { ask_to_go_back(); };
      hud().add_tool(
          {.action = "company", .icon = "shield", .run = open, .group = Tool::Group::game});
    }
    hud().add_tool({.action = "players",
                    .icon = "versus",
                    .run = [this] { choose_players(); },
                    .offered = [this] { return !journey_ && has_two_teams(playback().rules()); },
                    .group = Tool::Group::game});
    hud().add_tool({.action = "capture",
                    .icon = "check",
                    .run = [this] { capture(); },
                    .group = Tool::Group::author});
  }

  /// The battle begins again, so that nobody sees both sides' secrets in one playing.
  void choose_players() {
    const Game& game = host().game();
    app_.push(make_seating_screen(app_, game.opening(), game.terms(), [this](Game fresh) {
      shell_.begin_run();
      host().replace_game(std::move(fresh));
    }));
  }

  void ask_to_go_back() {
    const auto go_back = [this] {
      if (host().game().records().empty() || shell_.save(journey(), &host().game()))
        shell_.arrive_at(journey_.value(), true);
    };
    if (host().game().records().empty()) return go_back();
    ask_first(app_, {.action = app_.ui().say("action.company"),
                     .question = app_.ui().say("company.question"),
                     .run = go_back});
  }

  void save() {
    if (!shell_.save(journey(), &host().game())) return;
    shell_.when_stored([this, alive = std::weak_ptr(alive_)](bool stored) {
      if (alive.expired()) return;
      hud().toast(app_.ui().say(stored ? "save.done" : "save.not_stored"),
                  stored ? "good" : "warning");
      app_.wake_in(0);
    });
  }

  void autosave() {
    const SavePoint now(host().game());
    if (now.rules == saved_.rules && now.position > saved_.position && now.by_person)
      shell_.problems.forget("retrace");
    // After a restart by mistake, Continue still leads back, until the next command.
    if (std::exchange(saved_, now) != now && now.records > 0)
      shell_.autosave(journey(), &host().game());
  }

  void find_way_on() {
    hud().offer_way_on({});
    shell_.problems.forget("branch");
    const bool was_over = std::exchange(over_, playback().battle().over());
    if (!over_) return;
    if (!journey_) return offer_next_puzzle();
    const auto next = journey_after(*journey_, host().game().battle());
    if (!next) return shell_.problems.report("branch", next.diagnostics());
    if (!*next) return;
    const auto show_results = [this, onward = **next] {
      app_.push(make_results_screen(shell_, host().game(), onward));
    };
    // After a defeat the player is first offered undo, even if the story can go on.
    const bool won = playback().battle().state().outcome == Outcome::won;
    hud().offer_way_on({.go = show_results, .tells_outcome = won});
    if (won && !was_over) show_results();
  }

  void offer_next_puzzle() {
    if (!is_finished(nullptr, &host().game())) return;
    const std::vector<std::filesystem::path> puzzles = shipped_puzzles(shell_.scenarios);
    const auto won =
        std::ranges::find(puzzles, real_path(playback().rules().sources.front().path), real_path);
    if (puzzles.end() - won < 2) return;
    const auto play = [this, file = *std::next(won)] {
      const LoadedRules rules = load_scenario(file, shell_.registry);
      if (!rules) return shell_.problems.report("open", rules.diagnostics());
      shell_.begin_run();
      app_.replace(make_play_screen(shell_, shell_.new_game(Battle(*rules))));
    };
    hud().offer_way_on({.go = play, .phrase = "outcome.next_puzzle"});
  }

  void capture() {
    if (shell_.keep_test) return shell_.keep_test();
    playback().skip_animation();
    if (!playback().at_rest()) return selection().refuse(Refusal::not_ready);
    const Game& game = host().game();
    const std::string name = shell_.place_name(journey(), &game);
    const Result<std::string> test = capture_test(game, name);
    if (!test) return shell_.problems.report("capture", test.diagnostics());
    SDL_SetClipboardText(test->c_str());
    const std::filesystem::path file = shell_.folder.unused("tests", name);
    const Status written = UserFolder::write(file, *test);
    shell_.problems.report("capture", written.diagnostics());
    if (!written) return;
    hud().toast(app_.ui().say("capture.done", {{"file", file.string()}}), "good");
    if (!test.diagnostics().empty()) hud().toast(app_.ui().say("capture.differs"), "warning");
  }

  Shell& shell_;
  std::optional<Journey> journey_;
  Reloader reloader_;
  SavePoint saved_;
  /// Storage may answer after the player has left this screen.
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
  int judged_ = -1;    ///< The revision for which the way on was last found.
  bool over_ = false;  ///< The battle was over then.
};

}  // namespace

ScreenPointer make_play_screen(Shell& shell, Game game, std::optional<Journey> journey) {
  shell.app.wear_skin_of(file_of(journey ? &*journey : nullptr, &game));
  if (auto translated = shell.languages.adopt(journey ? &*journey : nullptr, &game))
    game = std::move(*translated);
  return std::make_unique<PlayScreen>(shell, std::move(game), std::move(journey));
}

}  // namespace gridstep::view

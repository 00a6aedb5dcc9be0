// A window that is given nothing but the rules and JSON shows what a local one does.

#include "gridstep/ai/players.hpp"
#include "gridstep/io/json.hpp"
#include "gridstep/io/scenario.hpp"
#include "support/catch.hpp"
#include "view/frames.hpp"
#include "view/screen_driver.hpp"

namespace gridstep::view {
namespace {

/// The far end of a wire. Only text passes: JSON out, and the lines of a script in.
class WireServer {
 public:
  explicit WireServer(std::unique_ptr<Match> seat) : seat_(std::move(seat)) {}

  std::string observation() const { return to_json(seat_->observe()); }
  std::string news() {
    const std::optional<News> news = seat_->next_news();
    return news ? to_json(*news) : "";
  }
  bool take(std::string_view line, bool joined) {
    if (line == "undo") return static_cast<bool>(seat_->undo());
    if (line == "redo") return static_cast<bool>(seat_->redo());
    const Result<Command> command = parse_command(seat_->observe().battle.query(), line);
    return command && seat_->submit(*command, joined);
  }
  /// These have no JSON, and so go as they are.
  std::vector<Chapter> chapters() const { return seat_->chapters(); }
  WireServer review(std::optional<std::size_t> chapters) const {
    return WireServer(seat_->review(chapters));
  }

 private:
  std::unique_ptr<Match> seat_;
};

class WireMatch final : public Match {
 public:
  WireMatch(WireServer server, std::shared_ptr<const Rules> rules)
      : server_(std::move(server)),
        rules_(std::move(rules)),
        seen_(read(parse_observation(server_.observation(), rules_))) {}

  const Observation& observe() const override { return seen_; }
  std::optional<News> next_news() override {
    const std::string json = server_.news();
    if (json.empty()) return std::nullopt;
    News news = read(parse_news(json, rules_));
    seen_ = news.after;
    return news;
  }
  Verdict submit(const Command& command, bool joined) override {
    return send(to_string(seen_.battle.query(), command), joined);
  }
  Verdict undo() override { return send("undo"); }
  Verdict redo() override { return send("redo"); }
  std::vector<Chapter> chapters() const override { return server_.chapters(); }
  std::unique_ptr<Match> review(std::optional<std::size_t> chapters) const override {
    return std::make_unique<WireMatch>(server_.review(chapters), rules_);
  }
  Verdict go_to(std::size_t /*chapters*/) override { return Refusal::undo_banned; }

 private:
  template <class Value>
  static Value read(Result<Value> parsed) {
    if (!parsed) throw std::runtime_error(to_string(parsed.diagnostics()));
    return std::move(*parsed);
  }
  Verdict send(std::string_view line, bool joined = false) {
    return server_.take(line, joined) ? Refusal::none : Refusal::unknown;
  }

  WireServer server_;
  std::shared_ptr<const Rules> rules_;
  Observation seen_;
};

/// Asks again until the computer has thought, so that no frame depends on how long that takes.
class PatientMatch final : public Match {
 public:
  PatientMatch(Game& game, std::unique_ptr<Match> seat) : game_(game), seat_(std::move(seat)) {}

  const Observation& observe() const override { return seat_->observe(); }
  std::optional<News> next_news() override {
    game_.finish();
    return seat_->next_news();
  }
  Verdict submit(const Command& command, bool joined) override {
    return seat_->submit(command, joined);
  }
  Verdict undo() override { return seat_->undo(); }
  Verdict redo() override { return seat_->redo(); }
  std::vector<Chapter> chapters() const override { return seat_->chapters(); }
  std::unique_ptr<Match> review(std::optional<std::size_t> chapters) const override {
    return seat_->review(chapters);
  }
  Verdict go_to(std::size_t chapters) override { return seat_->go_to(chapters); }

 private:
  Game& game_;
  std::unique_ptr<Match> seat_;
};

struct Viewing {
  std::vector<std::vector<std::string>> frames;
  int in_motion = 0;
  int forecasts = 0;
  bool over = false;
};

/// Plays a battle to its end, or for so many frames, with the commands that the computer suggests
/// for the observation. It keeps a frame of each forecast, one early in each command, and the last.
Viewing view_battle(const std::string& name, bool over_a_wire, std::size_t most_frames) {
  const std::filesystem::path file = data_directory() / "scenarios" / name;
  const LoadedRules rules = load_scenario(file);
  REQUIRE(rules);
  Game game(*rules);
  std::unique_ptr<Match> match = sit_at(game, shared_seat(game));
  if (over_a_wire)  // With rules of its own, as another process would have.
    match = std::make_unique<WireMatch>(WireServer(std::move(match)), *load_scenario(file));
  ScreenDriver window(480, 270);
  window.open<BattleScreen>(std::make_unique<PatientMatch>(game, std::move(match)));

  Viewing viewing;
  const auto keep_frame = [&](int after_ms) {
    window.wait(after_ms);
    viewing.frames.push_back(last_frame(window));
  };
  Playback& playback = window.playback();
  while ((!playback.at_rest() || !playback.battle().over()) &&
         viewing.frames.size() < most_frames) {
    if (playback.held()) {
      keep_frame(0);
      window.screen().input({.kind = Input::Kind::press, .action = "confirm"});
    } else if (!playback.ready()) {
      window.screen().update(200);
    } else {
      const Command command = ai::suggest(playback.battle());
      window.selection().propose(command);
      keep_frame(0);
      viewing.forecasts += window.selection().outlook().forecast ? 1 : 0;
      window.selection().propose({});
      REQUIRE(window.selection().submit(command));
      keep_frame(250);
      viewing.in_motion += playback.all_shown() ? 0 : 1;
    }
  }
  keep_frame(2000);
  window.key(SDLK_l);
  keep_frame(0);
  viewing.over = game.battle().over();
  CHECK(window.ui().skin().missing().empty());
  return viewing;
}

/// Says whether the battle came to its end.
bool compare_windows(const std::string& name, std::size_t most_frames) {
  CAPTURE(name);
  const Viewing local = view_battle(name, false, most_frames);
  const Viewing remote = view_battle(name, true, most_frames);
  CHECK(remote.forecasts > 5);
  CHECK(remote.in_motion > 5);
  REQUIRE(remote.frames.size() == local.frames.size());
  for (std::size_t frame = 0; frame < local.frames.size(); ++frame) {
    CAPTURE(frame);
    REQUIRE(remote.frames[frame] == local.frames[frame]);
  }
  return remote.over;
}

TEST_CASE("a window that is given only JSON shows, animates and forecasts a whole battle") {
  CHECK(compare_windows(GENERATE("games/squad/battle.xml", "skirmish.xml"), 2000));
}

TEST_CASE("JSON is enough for deployment, items, turns by unit and announced strikes") {
  const std::string game =
      GENERATE("marches", "swarm", "terraces", "throne", "convoy", "ramparts", "sigils");
  compare_windows("games/" + game + "/battle.xml", 50);
}

TEST_CASE("a board draws a battle with no match, playback, selection or hud") {
  class Viewer : public Screen {
   public:
    Viewer(App& app, const Battle& battle) : Screen(app), board(app, battle) {}
    void draw(Ui& ui) override {
      board.frame(ui.bounds());
      board.draw(panels_);
    }
    Board board;

   private:
    Panels panels_ = board_panels(board);
  };
  const Battle battle(*parse_scenario(R"(<scenario format="1">
    <terrain id="grass" glyph="."/><map>...</map>
    <unit-type id="knight"><stats hp="37"/></unit-type>
    <unit id="ada" type="knight" team="player" at="1,0"/>
  </scenario>)"));
  Driver window;
  const Camera& camera = window.open<Viewer>(battle).board.camera();
  CHECK(window.shows("37"));
  CHECK(camera.cell_at(window.ui().bounds().centre()) == Cell(1, 0));
}

}  // namespace
}  // namespace gridstep::view

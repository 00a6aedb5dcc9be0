// Dialogue in a battle. Each line stops the battle's clock until the player has read it.
#include <algorithm>
#include <optional>

#include "effects/scenes.hpp"
#include "view/battle/bar.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/shell/staging.hpp"

namespace gridstep::view {
namespace {

/// Undo and Redo stand at the left of the turn's buttons, and a tutorial may be speaking of them.
constexpr float undo_and_redo_width = 108;

/// The lines that the seat has been shown. They are told again from the match's history, so that no
/// undo, save or change of seat can leave them out of step.
Transcript lines_so_far(const Playback& playback) {
  Transcript lines;
  const std::unique_ptr<Match> review = playback.match().review(std::nullopt);
  for (std::size_t left = playback.upcoming().chapter + 1; left > 0; --left) {
    const Battle before = review->observe().battle;
    const std::optional<News> news = review->next_news();
    if (!news) break;
    Picture picture(before, news->after.battle);
    for (const Event& event : news->events) {
      picture.show(event);
      if (const auto* said = event.as<events::Said>())
        lines.push_back(as_spoken(picture.battle().query(), *said));
    }
  }
  for (const Event& event : playback.events_to_come())
    if (event.as<events::Said>() != nullptr && !lines.empty()) lines.pop_back();
  return lines;
}

class Dialogue : public Panel {
 public:
  Dialogue(App& app, Board& board, Playback& playback, Selection& selection, Hud& hud)
      : board_(board),
        playback_(playback),
        selection_(selection),
        hud_(hud),
        staging_(
            app, [this] { skip(); }, [this] { return lines_so_far(playback_); }) {
    hud_.add_tool({.action = "history",
                   .icon = "talk",
                   .run = [this] { staging_.open_history(); },
                   .offered = [this] { return has_lines(); }});
  }

  bool holds_clock() const override { return staging_.waits(); }

  void jumped() override {
    staging_.clear();
    withdraw_prompt();
    in_scene_ = false;
    has_lines_.reset();
  }

  void hear(const Event& event) override {
    const auto* said = event.as<events::Said>();
    if (playback_.reviewing() || (said == nullptr && event.as<events::Staged>() == nullptr)) return;
    staging_.hear(playback_.query(), event, folder_of(playback_.rules(), event.where));
    if (said == nullptr) return;
    board_.app().play_sound("talk");
    speaker_ = said->unit;
    in_scene_ = true;
    scene_of_ = playback_.news_number();
    if (is_speaker_seen()) board_.camera().reveal(playback_.query().unit(speaker_).cell);
    selection_.point_at(nowhere);
  }

  void update(int /*elapsed_ms*/) override {
    if (staging_.waits()) return;
    withdraw_prompt();
    if (playback_.at_rest() || playback_.news_number() != scene_of_) in_scene_ = false;
  }

  bool input(const Input& input) override {
    if (in_scene_ && input.cancels()) return skip(), true;
    if (!staging_.is_up()) return false;
    staging_.input(input);
    // Tools such as the menu and undo still work, but orders wait until the line has been read.
    return hud_.tool(input.action) == nullptr || input.action == "end_turn" ||
           input.action == "history";
  }

  /// Points out the speaker.
  void draw_over_units(Ui& ui) override {
    if (!is_speaker_seen()) return;
    const Rect square = board_.camera().square(playback_.query().footprint(speaker_));
    ui.outline(square.inset(-1), ui.color("halo"), 5, 8);
    ui.outline(square, ui.color("accent"), 3, 7);
  }

  void draw(Ui& ui) override {
    if (!staging_.is_up()) return;
    hud_.advise(say_prompt(ui, "dialogue.help"));
    has_prompt_ = true;
    if (staging_.hides_all()) hud_.sidebar_room().h = 0;  // Or the log would be drawn on top.

    const Layout& layout = hud_.layout();
    const Rect bar = layout.action_bar;
    Rect spare = layout.turn_buttons.inset(ui.size("gap"));
    spare.cut_left(undo_and_redo_width - ui.size("gap"));
    staging_.draw(ui,
                  {.stage = {bar.x, layout.board.y, bar.w, bar.bottom() - layout.board.y},
                   .bar_height = bar.h,
                   .spare = spare,
                   .covered_height = layout.team_bar.h > 0 ? bar.bottom() - layout.team_bar.y : 0,
                   .draw_hidden_buttons = [&](Rect& row) {
                     draw_history_buttons(ui, row, hud_, playback_);
                   }});
  }

 private:
  bool has_lines() {
    if (!has_lines_) has_lines_ = !scenes_of(playback_.rules()).empty();
    return *has_lines_;
  }

  bool is_speaker_seen() const {
    return staging_.waits() && speaker_ && playback_.query().unit(speaker_).away != Away::unseen;
  }

  void withdraw_prompt() {
    if (std::exchange(has_prompt_, false)) hud_.advise({});
  }

  void skip() {
    playback_.skip();
    const Query battle = playback_.query();
    for (const UnitId unit : battle.state().units.ids())
      if (playback_.commands(unit)) return board_.camera().reveal(battle.unit(unit).cell);
  }

  Board& board_;
  Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  Staging staging_;
  UnitId speaker_;
  std::optional<bool> has_lines_;  ///< The rules have any dialogue.
  bool has_prompt_ = false;
  bool in_scene_ = false;  ///< Somebody has spoken, and that news is still playing out.
  int scene_of_ = 0;       ///< Its number.
};

}  // namespace

std::unique_ptr<Panel> make_dialogue(App& app, Board& board, Playback& playback,
                                     Selection& selection, Hud& hud) {
  return std::make_unique<Dialogue>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view

// Asks the computer what it would do, and makes those choices, leaving the player to confirm.

#include "gridstep/model/registry.hpp"
#include "gridstep/play/script.hpp"
#include "play/anchors.hpp"
#include "play/computer/thinker.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

constexpr int poll_ms = 1;

class Hint : public Panel {
 public:
  Hint(App& app, Board& board, Playback& playback, Selection& selection, Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {
    hud_.add_tool({.action = "hint",
                   .icon = "hint",
                   .run = [this] { ask(); },
                   .enabled = [this] { return can_ask(); },
                   .active = [this] { return thinker_.has_value(); },
                   .on_bar = true});
  }

  void update(int /*elapsed_ms*/) override {
    if (!current()) withdraw();
    if (!thinker_) return;
    if (!current()) return thinker_.reset();
    const std::optional<Command> command = thinker_->poll(playback_.battle());
    if (!command) {
      tell(app_.skin().say("hint.thinking"));
      return app_.wake_in(poll_ms);
    }
    thinker_.reset();
    withdraw();
    if (!selection_.charge() && !selection_.naming()) offer(*command);
  }

  void draw_units(Ui& ui) override {
    if (shown()) draw_tile(ui, board_.camera(), cell_, Color{}.faded(0), ui.color("good"));
  }

  void draw_over_units(Ui& ui) override {
    if (!shown()) return;
    const Rect square = board_.camera().square(cell_);
    const float side = square.w * 0.32F;
    // The forecast is over the cell, and the health bar at its foot.
    const Rect bulb = Rect::around({square.x + side / 4, square.y + square.h * 0.42F}, side, side);
    ui.disc(bulb.centre(), side * 0.6F, ui.color("chip"));
    ui.icon("hint", bulb);
  }

 private:
  bool can_ask() const {
    return (playback_.own_phase() || playback_.asked()) && !playback_.battle().over() &&
           !playback_.deploying();
  }
  bool current() const { return revision_ == playback_.revision() && playback_.ready(); }
  bool shown() const {
    return current() && selection_.choosing().unit() == unit_ && cell_ != nowhere &&
           board_.camera().sees(cell_);
  }

  void ask() {
    playback_.skip_animation();
    if (!playback_.ready() || playback_.deploying() || thinker_) return;
    revision_ = playback_.revision();
    cell_ = nowhere;
    thinker_.emplace(playback_.rules().registry->player_that(&PlayerKind::gives_hints));
  }

  void offer(const Command& command) {
    const Query battle = playback_.query();
    const Skin& skin = app_.skin();
    if (battle.question()) return offer_answer(command);
    if (!command.caster()) return tell(skin.say("hint.end"));

    Command action = command;
    action.target = {};
    action.cell = nowhere;
    if (command.unit) selection_.select(command.unit);
    selection_.answer(action);
    cell_ = cell_to_click(command);
    unit_ = selection_.choosing().unit();
    if (cell_ == nowhere)
      return tell(skin.say("hint.team.unaimed", {{"ability", say_use(battle, command)}}));
    selection_.point_at(cell_);
    board_.camera().reveal(cell_);
    const char* const phrase = command.team                          ? "hint.team"
                               : command.ability                     ? "hint.use"
                               : command.verb == Command::Verb::move ? "hint.move"
                               : command.verb == Command::Verb::face ? "hint.face"
                                                                     : "hint.cancel";
    const std::string ability = command.ability ? say_use(battle, command) : "";
    std::string text =
        skin.say(phrase, {{"unit", name_of(skin, battle, command.caster())}, {"ability", ability}});
    add_sentence(skin, text, say_prompt(app_.ui(), "hint.take"));
    tell(text);
  }

  Cell cell_to_click(const Command& command) const {
    const Query battle = playback_.query();
    if (command.verb == Command::Verb::move) {
      for (const auto& [cell, anchor] : walk_anchors(battle, command.unit))
        if (anchor == command.cell) return cell;
    }
    const UnitId marked = command.target ? command.target : command.unit;
    return command.cell != nowhere || !marked ? command.cell : battle.unit(marked).cell;
  }

  void offer_answer(const Command& command) {
    const Query battle = playback_.query();
    std::string answer;
    for (const Offer& offer : battle.question().offers) {
      if (to_string(battle, battle.command_for(offer.choice)) != to_string(battle, command))
        continue;
      answer = say_offer(app_.skin(), battle, offer);
      cell_ = cell_of(battle, offer.choice);
    }
    unit_ = selection_.choosing().unit();
    if (cell_ != nowhere) selection_.point_at(cell_);
    tell(app_.skin().say(answer.empty() ? "hint.decline" : "hint.choose", {{"answer", answer}}));
  }

  void tell(std::string text) {
    withdraw();
    hud_.toast(told_ = std::move(text), "good");
  }

  /// A hint about a battle that has moved on would only be in the way.
  void withdraw() { hud_.withdraw_toast(told_); }

  App& app_;
  Board& board_;
  Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  std::optional<Thinker> thinker_;
  int revision_ = -1;  ///< Of the battle that was asked about.
  std::string told_;
  UnitId unit_;
  Cell cell_ = nowhere;
};

}  // namespace

std::unique_ptr<Panel> make_hint(App& app, Board& board, Playback& playback, Selection& selection,
                                 Hud& hud) {
  return std::make_unique<Hint>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view

// Asks the computer what it would do, and makes those choices, leaving the player to confirm.

#include "gridstep/play/script.hpp"
#include "play/computer/thinker.hpp"
#include "view/battle/session.hpp"
#include "view/battle/words.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

constexpr int poll_ms = 1;

class Hint : public Panel {
 public:
  explicit Hint(Session& session) : Panel(session) {
    session.add_tool({.action = "hint",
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
    const std::optional<Command> command = thinker_->poll(session_.battle());
    if (!command) {
      tell(session_.skin().say("hint.thinking"));
      return session_.app().wake_in(poll_ms);
    }
    thinker_.reset();
    withdraw();
    if (!session_.charge() && !session_.naming()) offer(*command);
  }

  void draw_units(Ui& ui) override {
    if (shown()) draw_tile(ui, session_.camera(), cell_, Color{}.faded(0), ui.color("good"));
  }

  void draw_over_units(Ui& ui) override {
    if (!shown()) return;
    const Rect square = session_.camera().square(cell_);
    const float side = square.w * 0.32F;
    // The forecast is over the cell, and the health bar at its foot.
    const Rect bulb = Rect::around({square.x + side / 4, square.y + square.h * 0.42F}, side, side);
    ui.disc(bulb.centre(), side * 0.6F, ui.color("chip"));
    ui.icon("hint", bulb);
  }

 private:
  bool can_ask() const {
    return (session_.human_phase() || session_.asked()) && !session_.battle().over() &&
           !session_.deploying();
  }
  bool current() const { return revision_ == session_.revision() && session_.ready(); }
  bool shown() const {
    return current() && session_.choosing().unit() == unit_ && session_.camera().sees(cell_);
  }

  void ask() {
    session_.skip_animation();
    if (!session_.ready() || session_.deploying() || thinker_) return;
    revision_ = session_.revision();
    cell_ = nowhere;
    thinker_.emplace(session_.rules().find<PlayerId>("search"));
  }

  void offer(const Command& command) {
    const Query battle = session_.query();
    const Skin& skin = session_.skin();
    if (battle.question()) return offer_answer(command);
    if (!command.unit) return tell(skin.say("hint.end"));

    Command action = command;
    action.target = {};
    action.cell = nowhere;
    session_.select(command.unit);
    session_.answer(action);
    cell_ = command.cell != nowhere
                ? command.cell
                : battle.unit(command.target ? command.target : command.unit).cell;
    unit_ = command.unit;
    session_.point_at(cell_);
    session_.camera().reveal(cell_);
    const char* const phrase = command.ability                       ? "hint.use"
                               : command.verb == Command::Verb::move ? "hint.move"
                               : command.verb == Command::Verb::face ? "hint.face"
                                                                     : "hint.cancel";
    const std::string ability =
        command.ability ? name_of(battle.rules().abilities[command.ability]) : "";
    std::string text =
        skin.say(phrase, {{"unit", name_of(battle, command.unit)}, {"ability", ability}});
    append(text, say_prompt(session_.app().ui(), "hint.take"), " ");
    tell(text);
  }

  void offer_answer(const Command& command) {
    const Query battle = session_.query();
    std::string answer = session_.skin().say("question.none");
    for (const Offer& offer : battle.question().offers) {
      if (to_string(battle, battle.command_for(offer.choice)) != to_string(battle, command))
        continue;
      answer = battle.offer_text(offer);
      cell_ = cell_of(battle, offer.choice);
    }
    unit_ = session_.choosing().unit();
    if (cell_ != nowhere) session_.point_at(cell_);
    tell(session_.skin().say("hint.choose", {{"answer", answer}}));
  }

  void tell(std::string text) {
    withdraw();
    session_.toast(told_ = std::move(text), "good");
  }

  /// A hint about a battle that has moved on would only be in the way.
  void withdraw() { session_.withdraw_toast(told_); }

  std::optional<Thinker> thinker_;
  int revision_ = -1;  ///< Of the battle that was asked about.
  std::string told_;
  UnitId unit_;
  Cell cell_ = nowhere;
};

}  // namespace

std::unique_ptr<Panel> make_hint(Session& session) { return std::make_unique<Hint>(session); }

}  // namespace gridstep::view

// Why the computer gave a command: the best few that it weighed, with what each was worth.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "gridstep/play/script.hpp"
#include "platform/tasks.hpp"
#include "play/computer/explanation.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/host/host.hpp"

namespace gridstep::view {
namespace {

constexpr int poll_ms = 30;
constexpr float panel_width = 560, figure_width = 58, line_height = 22;
/// Past this, a worth is that of winning or losing, and its digits say nothing.
constexpr double decisive_worth = 9999;

std::string figure(double worth) {
  if (std::abs(worth) > decisive_worth) return worth > 0 ? "+∞" : "−∞";
  return std::abs(worth) < 0.05 ? "·" : fmt::format("{:+.1f}", worth);
}

class Reasons : public Panel {
 public:
  Reasons(App& app, const Playback& playback, Hud& hud, const Host& host)
      : app_(app), playback_(playback), hud_(hud), host_(host) {
    hud_.add_tool({.action = "reasons",
                   .icon = "hint",
                   .run = [this] { open_ = !open_; },
                   .active = [this] { return open_; },
                   .group = Tool::Group::author});
  }

  void jumped() override { position_.reset(), record_.reset(); }

  bool input(const Input& input) override {
    const Point way = open_ ? input.direction("pan_") : Point();
    if (way.x == 0) return false;
    show(way.x < 0 ? before(record_.value_or(0)) : after());
    return true;
  }

  void update(int /*elapsed_ms*/) override {
    open_ = open_ && app_.authoring();
    if (!open_) return;
    if (std::exchange(position_, position()) != position_) {
      record_.reset();
      show(before(position()));
    }
    if (thought_ && thought_.done()) {
      Explanation found = thought_.take();
      if (!is_stale_) explanation_ = std::move(found);
    }
    if (!thought_ && is_stale_) think();
    if (thought_) app_.wake_in(poll_ms);
  }

  void draw(Ui& ui) override {
    if (!open_) return;
    const bool has_reasons = record_ && explanation_;
    const auto choices = static_cast<float>(has_reasons ? explanation_->choices.size() : 0);
    const float padding = ui.size("padding");
    Rect box = hud_.layout().board;
    box = box.cut_left(std::min(panel_width, box.w));
    box = box.cut_top(2 * padding + 34 + line_height * (2 + (choices > 0 ? choices + 1 : 0)));
    ui.solid_panel(box);
    box = box.inset(padding);
    draw_title(ui, box.cut_top(28, 6));
    if (!record_) {
      ui.label(box.cut_top(line_height), ui.say("reasons.none"), {"caption", ui.color("dim")});
      return;
    }
    ui.label(box.cut_top(line_height), host_.game().records()[*record_].line,
             {"mono", ui.color("accent")});
    ui.label(box.cut_top(line_height),
             has_reasons ? ui.say("reasons.purpose", {{"purpose", explanation_->purpose}})
                         : ui.say("reasons.thinking"),
             {"caption"});
    if (choices > 0) draw_choices(ui, box);
  }

 private:
  using RecordNumber = std::optional<std::size_t>;

  /// A chapter is one of the game's records only where nothing is hidden.
  std::size_t position() const {
    const Observation& shown = playback_.observation();
    return playback_.reviewing() && !shown.viewer ? shown.chapter : host_.game().position();
  }

  bool needs_a_reason(std::size_t record) const {
    const Record& given = host_.game().records()[record];
    return !given.human && given.command.verb != Command::Verb::end;
  }
  RecordNumber before(std::size_t record) const {
    while (record-- > 0)
      if (needs_a_reason(record)) return record;
    return std::nullopt;
  }
  RecordNumber after() const {
    for (std::size_t at = record_.value_or(0) + 1; at < position(); ++at)
      if (needs_a_reason(at)) return at;
    return std::nullopt;
  }

  void show(RecordNumber record) {
    if (!record) return;
    record_ = record;
    explanation_.reset();
    is_stale_ = true;
  }

  void think() {
    is_stale_ = false;
    const std::optional<CommandInContext> context =
        record_ ? context_of(host_.game(), *record_) : std::nullopt;
    if (!context || !record_) return;
    asked_in_ = host_.game().battle_at(*record_);
    thought_ = Task<Explanation>([asked = *context] { return explain(asked); });
  }

  void draw_title(Ui& ui, Rect row) {
    ui.button(row.cut_right(32, 6), {.on_press = [this] { open_ = false; },
                                     .icon = "cross",
                                     .action = "reasons",
                                     .tip = ui.tip_for("reasons")});
    const RecordNumber earlier = before(record_.value_or(0)), later = after();
    ui.button(row.cut_right(32, 6), {.on_press = [this, later] { show(later); },
                                     .icon = "right",
                                     .tip = ui.say("reasons.later"),
                                     .enabled = later.has_value()});
    ui.button(row.cut_right(32, 6), {.on_press = [this, earlier] { show(earlier); },
                                     .icon = "left",
                                     .tip = ui.say("reasons.earlier"),
                                     .enabled = earlier.has_value()});
    ui.label(row, ui.say("action.reasons"), {"strong"});
  }

  void draw_choices(Ui& ui, Rect box) const {
    if (!explanation_ || !asked_in_) return;
    Rect heading = box.cut_top(line_height);
    for (const std::string column : {"worth", "reply", "place", "next", "effect"}) {
      const Rect cell = heading.cut_right(figure_width);
      ui.label(cell, ui.say("reasons." + column), {"tiny", ui.color("dim"), Align::right});
      ui.tooltip(cell, ui.say("reasons." + column + ".tip"));
    }
    for (const WeighedChoice& choice : explanation_->choices) {
      Rect row = box.cut_top(line_height);
      if (choice.chosen) ui.fill(row.inset(-4, 0), ui.color("button"), 4);
      const Color color = ui.color(choice.chosen ? "accent" : "text");
      for (const double worth :
           {choice.worth(), choice.reply, choice.place, choice.follow_up, choice.effect})
        ui.label(row.cut_right(figure_width), figure(worth), {"caption", color, Align::right});
      std::string text;
      for (const Command& command : choice.commands)
        text += (text.empty() ? "" : "; ") + to_string(asked_in_->query(), command);
      ui.tooltip(row, text);
      ui.label(row, text.empty() ? ui.say("reasons.stay") : text, {"caption", color});
    }
  }

  App& app_;
  const Playback& playback_;
  Hud& hud_;
  const Host& host_;
  bool open_ = false;
  RecordNumber position_;  ///< Of the board, when `record_` last followed it.
  RecordNumber record_;
  bool is_stale_ = false;  ///< The thought in hand is not about `record_`.
  Task<Explanation> thought_;
  std::optional<Battle> asked_in_;
  std::optional<Explanation> explanation_;
};

}  // namespace

std::unique_ptr<Panel> make_reasons(App& app, const Playback& playback, Hud& hud,
                                    const Host& host) {
  return std::make_unique<Reasons>(app, playback, hud, host);
}

}  // namespace gridstep::view

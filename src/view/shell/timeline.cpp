// Scrubbing through the whole battle, and playing on from an earlier turn.
#include <algorithm>
#include <array>

#include "view/battle/hud.hpp"
#include "view/battle/log_lines.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

/// Below zero it runs backwards, a command at a time.
constexpr std::array speeds{-8.F, -2.F, -1.F, 0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F, 16.F};
constexpr int usual_speed = 5;

class Timeline : public Panel {
 public:
  Timeline(App& app, Playback& playback, Selection& selection, Hud& hud)
      : app_(app), playback_(playback), selection_(selection), hud_(hud) {
    hud_.add_tool({.action = "timeline",
                   .icon = "timeline",
                   .run = [this] { open_ ? close() : open(); },
                   .active = [this] { return open_; },
                   .on_bar = true,
                   .group = Tool::Group::game});
  }

  /// Something else has taken the board back, as a restart or a reload does.
  void jumped() override {
    if (open_ && !playback_.reviewing()) stop(), open_ = false, hud_.advise({});
  }

  bool input(const Input& input) override {
    if (!open_) return false;
    if (input.device == Device::mouse) return input.clicked(MouseButton::left);
    const Point way = input.direction();
    if (way.x != 0) scrub_by(static_cast<int>(way.x));
    if (way.y != 0) change_speed(-static_cast<int>(way.y));
    if (input.repeats("next") || input.repeats("previous")) jump_phase(input.action == "next");
    if (input.pressed("confirm")) toggle();
    if (input.pressed("end_turn")) play_on();
    if (input.pressed("cancel")) close();
    if (input.repeats("undo") || input.repeats("redo")) scrub_by(input.action == "redo" ? 1 : -1);
    return way != Point{} || input.action == "confirm" || input.action == "cancel" ||
           input.action == "end_turn" || input.action == "undo" || input.action == "redo" ||
           input.action == "next" || input.action == "previous";
  }

  void update(int elapsed_ms) override {
    if (!playing_) return;
    app_.wake_in(0);
    const float speed = speeds[speed_];
    if (speed < 0) {
      rewound_ms_ += static_cast<float>(elapsed_ms) * -speed;
      if (rewound_ms_ < app_.skin().size("rewind_ms")) return;
      rewound_ms_ = 0;
      here() == 0 ? stop() : playback_.review(here() - 1);
    } else if (playback_.all_shown()) {
      here() == length() ? stop() : playback_.review_next();
    }
  }

  void draw(Ui& ui) override {
    if (!open_) return;
    const Layout& layout = hud_.layout();
    Rect box = layout.action_bar;
    box.w = layout.turn_buttons.right() - box.x;
    ui.solid_panel(box);
    box = box.inset(ui.size("gap"));
    Rect ends = box.cut_right(layout.turn_buttons.w - 2 * ui.size("gap"), 14);
    ui.button(ends.cut_top(ends.h / 2 - 1, 2), {.label = ui.say("timeline.play_on"),
                                                .on_press = [this] { play_on(); },
                                                .action = "end_turn",
                                                .enabled = can_play_on(),
                                                .primary = true});
    ui.button(
        ends,
        {.label = ui.say("timeline.close"), .on_press = [this] { close(); }, .action = "cancel"});
    ui.button(box.cut_left(box.h, 10),
              {.on_press = [this] { toggle(); },
               .icon = playing_ ? "pause" : "play",
               .action = "timeline.play",
               .tip = ui.say("timeline.play", {{"key", ui.key_for("confirm")}})});
    Rect top = box.cut_top(24, 4);
    draw_speed(ui, top.cut_right(124, 8));
    ui.label(top, caption(ui), {"small"});
    draw_track(ui, box);
    hud_.advise(ui.say(ui.device() == Device::mouse ? "timeline.help.mouse" : "timeline.help.keys",
                       {{"previous", ui.key_for("previous")},
                        {"next", ui.key_for("next")},
                        {"confirm", ui.key_for("confirm")}}));
  }

 private:
  std::size_t here() const { return playback_.observation().chapter; }
  std::size_t length() const { return chapters_.size(); }

  void open() {
    selection_.select({});
    chapters_ = playback_.match().chapters();
    present_ = playback_.match().observe().chapter;
    playback_.review(present_);
    open_ = true;
    told_ = decltype(told_)();
  }

  void close() { playback_.review({}); }

  void scrub_by(int chapters) { scrub(static_cast<std::ptrdiff_t>(here()) + chapters); }

  void scrub(std::ptrdiff_t to) {
    const std::size_t wanted = std::clamp<std::ptrdiff_t>(to, 0, std::ssize(chapters_));
    if (wanted != here() || playing_) stop(), playback_.review(wanted);
  }

  /// Where the turn that follows a chapter begins, or else the end.
  std::size_t next_turn(std::size_t chapter) const {
    do ++chapter;
    while (chapter < length() && !chapters_[chapter].opens_turn);
    return chapter;
  }

  void jump_phase(bool forward) {
    std::size_t wanted = forward ? next_turn(here()) : 0;
    for (std::size_t turn = 0; !forward && turn < here(); turn = next_turn(turn)) wanted = turn;
    scrub(static_cast<std::ptrdiff_t>(wanted));
  }

  void toggle() {
    if (playing_) return stop();
    const bool forward = speeds[speed_] > 0;
    if (here() == (forward ? length() : 0)) playback_.review(forward ? 0 : length());
    playing_ = true;
    change_speed(0);
  }

  void stop() { playing_ = false, playback_.set_pace(1); }

  void change_speed(int by) {
    speed_ = std::clamp(speed_ + by, 0, static_cast<int>(speeds.size()) - 1);
    if (playing_) playback_.set_pace(std::abs(speeds[speed_]));
  }

  /// Going back is undoing, so a scenario that limits undo limits this too.
  bool can_play_on() const {
    return here() == length() || chapters_[here()].go_back == Refusal::none;
  }

  void play_on() {
    const Verdict verdict = playback_.go_to(here());
    if (verdict) return;
    if (verdict.refusal != Refusal::not_ready) return selection_.refuse(verdict);
    hud_.toast(app_.skin().say("timeline.not_yours"), "warning");
  }

  /// An author reads the command as a script would give it, and a player what came of it.
  std::string caption(const Ui& ui) {
    if (here() == 0) return ui.say("timeline.start");
    if (told_.first != here()) {
      told_ = {here(), app_.authoring() ? chapters_[here() - 1].line
                                        : say_chapter(ui.skin(), playback_.match(), here() - 1)};
    }
    return ui.say(told_.second.empty() ? "timeline.place.bare" : "timeline.place",
                  {{"number", static_cast<long long>(here())},
                   {"count", static_cast<long long>(length())},
                   {"command", told_.second}});
  }

  void draw_speed(Ui& ui, Rect row) {
    const std::string tip = ui.say("timeline.speed_tip");
    ui.button(
        row.cut_left(28),
        {.on_press = [this] { change_speed(-1); }, .icon = "minus", .action = "down", .tip = tip});
    ui.button(
        row.cut_right(28),
        {.on_press = [this] { change_speed(1); }, .icon = "plus", .action = "up", .tip = tip});
    const float speed = speeds[speed_];
    const auto whole = std::lround(std::max(std::abs(speed), 1 / std::abs(speed)));
    ui.label(row,
             ui.say(speed < 0   ? "timeline.backwards"
                    : speed < 1 ? "timeline.slower"
                                : "timeline.faster",
                    {{"count", whole}}),
             {"strong", {}, Align::centre});
  }

  /// A person's phases are tall and the computer's are low, each in its team's colour.
  void draw_track(Ui& ui, Rect room) {
    const Rect track = room.inset(8, 0);
    const float each = track.w / static_cast<float>(std::max<std::size_t>(length(), 1));
    const auto x_of = [&](std::size_t at) { return track.x + each * static_cast<float>(at); };
    const auto drag = [this, track, each](const Input& input) {
      if (input.kind == Input::Kind::wheel) scrub_by(-static_cast<int>(input.delta.y));
      if (input.clicked(MouseButton::left) ||
          (input.kind == Input::Kind::move && app_.ui().dragging()))
        scrub(std::lround((input.at.x - track.x) / each));
      return true;
    };
    ui.hotspot({.rect = room, .name = "timeline.track", .on_input = drag, .slides = true});
    ui.fill(track.centred(track.w, 4), ui.color("trough"), 2);
    for (std::size_t turn = 0; turn < length(); turn = next_turn(turn)) {
      const Chapter& first = chapters_[turn];
      const float width = x_of(next_turn(turn)) - x_of(turn);
      const Rect part{x_of(turn), track.y, width, track.h};
      ui.fill(part.centred(std::max(1.F, width - 2), first.by_person ? 18 : 8),
              color_of(ui, playback_.rules(), first.team), width > 8 ? 3 : 0);
    }
    ui.fill(Rect::around({x_of(present_), track.centre().y}, 2, track.h), ui.color("accent"));
    ui.disc({x_of(here()), track.centre().y}, 10, ui.color("halo"));
    ui.disc({x_of(here()), track.centre().y}, 8, ui.color("text"));
  }

  App& app_;
  Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  bool open_ = false;
  bool playing_ = false;
  int speed_ = usual_speed;
  float rewound_ms_ = 0;
  std::vector<Chapter> chapters_;
  std::pair<std::size_t, std::string> told_;  ///< The last place that was captioned, and its words.
  std::size_t present_ = 0;                   ///< How many of them had been played when it opened.
};

}  // namespace

std::unique_ptr<Panel> make_timeline(App& app, Playback& playback, Selection& selection, Hud& hud) {
  return std::make_unique<Timeline>(app, playback, selection, hud);
}

}  // namespace gridstep::view

// Scrubbing through the whole battle, and playing on from an earlier turn.
#include <algorithm>
#include <array>

#include "view/battle/session.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

/// Below zero it runs backwards, a command at a time.
constexpr std::array speeds{-8.F, -2.F, -1.F, 0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F, 16.F};
constexpr int usual_speed = 5;

/// The commands of one phase or turn, or the answers that another team gives within it.
struct TimelinePart {
  std::size_t first = 0;  ///< Among the stops.
  TeamId team;
};

class Timeline : public Panel {
 public:
  explicit Timeline(Session& session) : Panel(session) {
    session.add_tool({.action = "timeline",
                      .icon = "timeline",
                      .run = [this] { open_ ? close() : open(); },
                      .active = [this] { return open_; },
                      .on_bar = true,
                      .group = Tool::Group::game});
  }

  /// Something else has taken the board back, as a restart or a reload does.
  void jumped() override {
    if (open_ && !session_.reviewing()) stop(), open_ = false, session_.advise({});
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
    session_.app().wake_in(0);
    const float speed = speeds[speed_];
    if (speed < 0) {
      rewound_ms_ += static_cast<float>(elapsed_ms) * -speed;
      if (rewound_ms_ < session_.skin().size("rewind_ms")) return;
      rewound_ms_ = 0;
      here() == 0 ? stop() : session_.show(stops_[stop_at(here()) - 1]);
    } else if (session_.all_shown()) {
      here() == length() ? stop() : session_.review_next();
    }
  }

  void draw(Ui& ui) override {
    if (!open_) return;
    const Layout& layout = session_.layout();
    Rect box = layout.action_bar;
    box.w = layout.turn_buttons.right() - box.x;
    ui.solid_panel(box);
    box = box.inset(ui.size("gap"));
    Rect ends = box.cut_right(layout.turn_buttons.w - 2 * ui.size("gap"), 14);
    ui.button(ends.cut_top(ends.h / 2 - 1, 2), {.label = ui.say("timeline.play_on"),
                                                .on_press = [this] { play_on(); },
                                                .action = "end_turn",
                                                .enabled = static_cast<bool>(can_play_on()),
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
    session_.advise(
        ui.say(ui.device() == Device::mouse ? "timeline.help.mouse" : "timeline.help.keys",
               {{"previous", ui.key_for("previous")},
                {"next", ui.key_for("next")},
                {"confirm", ui.key_for("confirm")}}));
  }

 private:
  std::size_t here() const { return session_.position(); }
  std::size_t present() const { return session_.game().position(); }
  std::size_t length() const { return session_.game().records().size(); }

  /// The first stop that is not before a position.
  std::size_t stop_at(std::size_t position) const {
    return std::ranges::lower_bound(stops_, position) - stops_.begin();
  }
  std::size_t last_stop() const { return stops_.size() - 1; }

  bool is_hidden(TeamId team) const {
    const auto& teams = session_.rules().teams;
    return session_.viewer() && teams[team].side != teams[session_.viewer()].side;
  }

  void open() {
    const Game& game = session_.game();
    session_.select({});
    session_.skip_command();
    stretches_.clear();
    givers_.clear();
    stops_ = {0};
    Battle battle = game.battle_at(0);
    for (std::size_t at = 0; at < length(); ++at) {
      const TeamId team = battle.query().deciding_team();
      // The count of another side's commands would tell how many units it has.
      if (at > 0 && is_hidden(team) && is_hidden(givers_.back())) {
        stops_.back() = at + 1;
      } else {
        if (at == 0 || team != givers_.back() || battle.ended_turn())
          stretches_.push_back({last_stop(), team});
        stops_.push_back(at + 1);
      }
      givers_.push_back(team);
      battle.apply_or_spoil(game.records()[at].command);
    }
    session_.show(present());
    open_ = true;
  }

  void close() { session_.show({}); }

  void scrub_by(int stops) { scrub(static_cast<std::ptrdiff_t>(stop_at(here())) + stops); }

  void scrub(std::ptrdiff_t to_stop) {
    const std::size_t wanted =
        stops_[std::clamp<std::ptrdiff_t>(to_stop, 0, std::ssize(stops_) - 1)];
    if (wanted != here() || playing_) stop(), session_.show(wanted);
  }

  void jump_phase(bool forward) {
    std::size_t wanted = forward ? last_stop() : 0;
    for (const TimelinePart& stretch : stretches_) {
      if (forward && stops_[stretch.first] > here()) wanted = std::min(wanted, stretch.first);
      if (!forward && stops_[stretch.first] < here()) wanted = stretch.first;
    }
    scrub(static_cast<std::ptrdiff_t>(wanted));
  }

  void toggle() {
    if (playing_) return stop();
    const bool forward = speeds[speed_] > 0;
    if (here() == (forward ? length() : 0)) session_.show(forward ? 0 : length());
    playing_ = true;
    change_speed(0);
  }

  void stop() { playing_ = false, session_.set_pace(1); }

  void change_speed(int by) {
    speed_ = std::clamp(speed_ + by, 0, static_cast<int>(speeds.size()) - 1);
    if (playing_) session_.set_pace(std::abs(speeds[speed_]));
  }

  /// Going back is undoing, so a scenario that limits undo limits this too.
  Verdict can_play_on() const {
    const auto records = session_.game().records();
    if (here() < length() && !records[here()].human) return Refusal::not_ready;
    if (here() >= present()) return Refusal::none;
    return here() < session_.game().earliest_position() ? Refusal::undo_banned : Refusal::none;
  }

  void play_on() {
    const Verdict verdict = can_play_on();
    if (verdict) return session_.change_game([wanted = here()](Game& game) { game.seek(wanted); });
    if (verdict.refusal != Refusal::not_ready) return session_.refuse(verdict);
    session_.toast(session_.skin().say("timeline.not_yours"), "warning");
  }

  std::string caption(const Ui& ui) const {
    if (here() == 0) return ui.say("timeline.start");
    if (is_hidden(givers_[here() - 1])) return ui.say("timeline.unseen");
    return ui.say("timeline.place", {{"number", static_cast<long long>(stop_at(here()))},
                                     {"count", static_cast<long long>(last_stop())},
                                     {"command", session_.game().records()[here() - 1].line}});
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
    const float each = track.w / static_cast<float>(std::max<std::size_t>(last_stop(), 1));
    const auto x_of = [&](std::size_t at) { return track.x + each * static_cast<float>(at); };
    const auto drag = [this, track, each](const Input& input) {
      if (input.kind == Input::Kind::wheel) scrub_by(-static_cast<int>(input.delta.y));
      if (input.clicked(MouseButton::left) ||
          (input.kind == Input::Kind::move && session_.app().ui().dragging()))
        scrub(std::lround((input.at.x - track.x) / each));
      return true;
    };
    ui.hotspot({.rect = room, .name = "timeline.track", .on_input = drag, .slides = true});
    ui.fill(track.centred(track.w, 4), ui.color("trough"), 2);
    for (std::size_t place = 0; place < stretches_.size(); ++place) {
      const TimelinePart& stretch = stretches_[place];
      const float left = x_of(stretch.first);
      const float width =
          x_of(place + 1 < stretches_.size() ? stretches_[place + 1].first : last_stop()) - left;
      const bool human = session_.game().records()[stops_[stretch.first]].human;
      ui.fill(Rect{left, track.y, width, track.h}.centred(std::max(1.F, width - 2), human ? 18 : 8),
              color_of(ui, session_.rules(), stretch.team), width > 8 ? 3 : 0);
    }
    ui.fill(Rect::around({x_of(stop_at(present())), track.centre().y}, 2, track.h),
            ui.color("accent"));
    ui.disc({x_of(stop_at(here())), track.centre().y}, 10, ui.color("halo"));
    ui.disc({x_of(stop_at(here())), track.centre().y}, 8, ui.color("text"));
  }

  bool open_ = false;
  bool playing_ = false;
  int speed_ = usual_speed;
  float rewound_ms_ = 0;
  std::vector<std::size_t> stops_;  ///< The positions that it can rest at.
  std::vector<TimelinePart> stretches_;
  std::vector<TeamId> givers_;  ///< Of each command.
};

}  // namespace

std::unique_ptr<Panel> make_timeline(Session& session) {
  return std::make_unique<Timeline>(session);
}

}  // namespace gridstep::view

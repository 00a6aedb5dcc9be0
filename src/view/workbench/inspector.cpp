// The live queue: the choosing steps and every lane, with pausing and single steps.
#include <algorithm>

#include "gridstep/play/script.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/host/host.hpp"
#include "view/host/stepper.hpp"

namespace gridstep::view {
namespace {

/// More than anyone scrolls through, and few enough to describe on every frame.
constexpr std::size_t most_rows = 400;
constexpr Millis longest_catch_up = 20'000;

struct Row {
  std::string text;
  std::string note;   ///< What a lane waits for, or where a step was written.
  std::string quote;  ///< That line of XML.
  bool heading = false;
  bool next = false;  ///< The step that runs next.
};

class Inspector : public Panel {
 public:
  Inspector(App& app, Playback& playback, const Selection& selection, Hud& hud, Host& host)
      : app_(app), playback_(playback), selection_(selection), hud_(hud), host_(host) {
    hud_.add_tool({.action = "inspector",
                   .icon = "slots",
                   .run = [this] { set_open(!is_open()); },
                   .active = [this] { return is_open(); },
                   .group = Tool::Group::author});
    hud_.add_tool({.action = "freeze",
                   .icon = "pause",
                   .run = [this] { pause(!is_paused()); },
                   .active = [this] { return is_paused(); },
                   .group = Tool::Group::author});
    hud_.add_tool({.action = "step",
                   .icon = "step",
                   .run = [this] { step(); },
                   .group = Tool::Group::author});
  }

  void jumped() override { last_.clear(); }

  void update(int /*elapsed_ms*/) override {
    if (is_open() && !app_.authoring()) set_open(false);
  }

  void hear(const Event& event) override {
    if (const auto* ran = event.as<events::StepRan>()) last_ = ran->step;
  }

  bool input(const Input& input) override {
    if (!is_open()) return false;
    if (input.repeat && input.repeats("step")) step();
    if (input.repeats("confirm") && is_paused() && !host_.game().idle()) return step(), true;
    const Point way = input.direction("pan_");
    if (way.y == 0 || !overflows_) return false;
    scroll_ += static_cast<int>(way.y);
    return true;
  }

  void draw(Ui& ui) override {
    if (!is_open() || !app_.authoring()) return;
    Rect box = hud_.layout().inspector;
    ui.solid_panel(box);
    box = box.inset(ui.size("padding"));
    Rect top = box.cut_top(28, 6);
    const Tool& close = *hud_.tool("inspector");
    ui.button(top.cut_right(32, 6), {.on_press = close.run,
                                     .icon = "cross",
                                     .action = close.action,
                                     .tip = ui.tip_for(close.action)});
    ui.label(top, ui.say(is_paused() ? "inspector.paused" : "action.inspector"),
             {"strong", ui.color(is_paused() ? "warning" : "text")});
    draw_buttons(ui, box.cut_top(30, 8));
    if (is_paused() && !last_.empty())
      ui.label(box.cut_bottom(20, 4), ui.say("inspector.last", {{"step", last_}}),
               {"mono", ui.color("dim")});
    draw_rows(ui, box, rows(ui));
  }

 private:
  bool is_open() const { return host_.stepper() != nullptr; }
  bool is_paused() const { return is_open() && host_.stepper()->paused(); }

  void set_open(bool open) {
    hud_.make_room_for_inspector(open);
    playback_.expect_news(true);
    host_.run_in_steps(open);
  }

  void pause(bool still) {
    set_open(true);
    host_.stepper()->pause(still);
    playback_.expect_news(!still);
  }

  void step() {
    if (is_paused() && !playback_.reviewing()) {
      // The queue on show must be the one that runs.
      playback_.fast_forward(longest_catch_up, [] { return true; });
      host_.stepper()->step();
    }
    pause(true);
  }

  void draw_buttons(Ui& ui, Rect row) {
    const Tool& freeze = *hud_.tool("freeze");
    ui.button(row.cut_left(row.w / 2 - 3, 6),
              {.label = ui.say(is_paused() ? "inspector.run" : "inspector.pause"),
               .on_press = freeze.run,
               .icon = is_paused() ? "play" : "pause",
               .action = freeze.action});
    ui.button(row, {.label = ui.say("inspector.step"),
                    .on_press = [this] { step(); },
                    .icon = "step",
                    .action = "step",
                    .enabled = !host_.game().idle()});
  }

  Row row_of(const ChoosingStep& step) const {
    const Command& draft = step.draft;
    std::string text(step.name());
    if (draft.unit)
      text += " unit=" + unit_label(playback_.rules(), playback_.battle().state(), draft.unit);
    if (draft.team) text += " team=" + playback_.rules().name(draft.team);
    if (draft.cell != nowhere) text += " cell=" + to_string(draft.cell);
    if (draft.ability) text += " ability=" + playback_.rules().name(draft.ability);
    if (!draft.recipe.empty()) text += " spell=" + to_string(playback_.rules(), draft.recipe);
    return {text};
  }

  Row row_of(const Step& step) const {
    const Rules& rules = playback_.rules();
    Row row{describe(rules, step)};
    if (!step.node) return row;
    const Location where = rules.nodes[step.node].where;
    row.note = say_place(rules, where);
    row.quote = rules.error_at(where, {}).quote;
    return row;
  }

  Row heading_of(const Ui& ui, LaneId id) const {
    const Query battle = playback_.query();
    const State& state = battle.state();
    const Lane& lane = state.lanes[id];
    std::string owner = ui.say("inspector.rounds");
    if (lane.cast) {
      const Cast& cast = state.casts[lane.cast];
      const Entity caster = cast.caster ? Entity(cast.caster) : cast.team;
      owner = caster ? label(battle.rules(), state, caster) : "";
      if (cast.ability) append(owner, battle.rules().name(cast.ability), " ");
      if (cast.trigger) append(owner, battle.rules().nodes[cast.trigger].title, " ");
    }
    long long due = lane.waits == Lane::Waits::children ? lane.children : 0;
    for (const auto* timers : {&state.clock, &state.calendar})
      for (const Timer& timer : *timers)
        if (timer.kind == Timer::Kind::wake && timer.lane == id)
          due = timer.due.round > 0 ? timer.due.round : timer.due.time - state.now;
    const std::string_view waits = state.question.lane == id ? "answer" : word(lane.waits);
    return {ui.say("inspector.lane", {{"number", id.index}, {"owner", owner}}),
            ui.say("inspector.waits." + std::string(waits), {{"count", due}}),
            {},
            true};
  }

  std::vector<Row> rows(const Ui& ui) const {
    std::vector<Row> found{{ui.say("inspector.choosing"), {}, {}, true}};
    for (const ChoosingStep& step : selection_.choosing().trail()) found.push_back(row_of(step));
    found.emplace_back(row_of(selection_.choosing().step())).next = playback_.ready();

    const State& state = playback_.battle().state();
    LaneId next = state.ready.empty() ? LaneId() : state.ready.back();
    if (!next && !state.clock.empty()) next = state.clock.front().lane;
    for (const LaneId id : state.lanes.ids()) {
      if (!state.lanes.has(id)) continue;
      found.push_back(heading_of(ui, id));
      bool first = true;
      for (const Step& step : state.lanes[id].queue) {
        if (found.size() >= most_rows) return found;
        found.emplace_back(row_of(step)).next = std::exchange(first, false) && id == next;
      }
    }
    return found;
  }

  void draw_rows(Ui& ui, Rect room, const std::vector<Row>& all) {
    const Rect track = room.cut_right(4, 6);
    ui.scroll_area(room, scroll_, overflows_ ? static_cast<int>(all.size()) - 1 : 0);
    const TextStyle mono{.font = "mono", .zoom = 0.92F};
    const float line = ui.line_height(mono);
    constexpr float indent = 16;
    int place = scroll_;
    for (; place < std::ssize(all); ++place) {
      const Row& row = all[place];
      const float text = row.heading ? 20 : ui.text_height(row.text, room.w - indent, mono);
      const float height = text + (row.heading || row.note.empty() ? 0 : line);
      if (height > room.h) break;
      Rect box = room.cut_top(height, 4);
      if (row.heading) {
        ui.fill(box, ui.color("button"), 4);
        box = box.inset(6, 0);
        const TextStyle dim{"tiny", ui.color("dim")};
        ui.label(box.cut_right(ui.text_width(row.note, dim), 8), row.note, dim);
        ui.label(box, row.text, {"caption"});
        continue;
      }
      ui.tooltip(box, row.quote);
      const Rect gutter = box.cut_left(indent).cut_top(line);
      if (row.next) ui.icon("play", gutter.centred(12, 12));
      ui.paragraph(box.cut_top(text), row.text,
                   {"mono", ui.color(row.next ? "accent" : "text"), {}, false, mono.zoom});
      if (!row.note.empty())
        ui.label(box, row.note + " " + row.quote, {"mono", ui.color("dim"), {}, false, 0.85F});
    }
    overflows_ = scroll_ > 0 || place < std::ssize(all);
    ui.scroll_bar(track, scroll_, place - scroll_, static_cast<int>(all.size()));
  }

  App& app_;
  Playback& playback_;
  const Selection& selection_;
  Hud& hud_;
  Host& host_;
  bool overflows_ = false;
  int scroll_ = 0;
  std::string last_;  ///< The step that ran last.
};

}  // namespace

std::unique_ptr<Panel> make_inspector(App& app, Playback& playback, const Selection& selection,
                                      Hud& hud, Host& host) {
  return std::make_unique<Inspector>(app, playback, selection, hud, host);
}

}  // namespace gridstep::view

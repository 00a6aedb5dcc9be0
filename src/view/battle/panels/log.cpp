// The log: its last lines in the sidebar, and all of it in a dialog where a line opens to say why.
#include "view/battle/hud.hpp"
#include "view/battle/log_lines.hpp"
#include "view/battle/playback.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t recalled_chapters = 80;
constexpr std::size_t most_lines = 2000;
constexpr float row_height = 25;

class Log : public Panel {
 public:
  Log(App& app, const Playback& playback, Hud& hud) : app_(app), playback_(playback), hud_(hud) {
    hud_.add_tool(
        {.action = "log", .icon = "log", .run = [this] { open(last()); }, .on_bar = true});
  }

  bool holds_clock() const override { return open_; }

  void jumped() override {
    if (const std::optional<Events>& skipped = playback_.skipped()) {
      for (const Event& event : *skipped) hear(event);
      return;
    }
    lines_ = recall_log(app_.skin(), playback_.match(), playback_.observation(), recalled_chapters);
    open_ = false;
  }

  void hear(const Event& event) override {
    add_to_log(lines_, app_.skin(), playback_.query(), playback_.players(), event);
    if (lines_.size() > most_lines) lines_.erase(lines_.begin(), lines_.begin() + most_lines / 2);
  }

  bool input(const Input& input) override {
    if (!open_) return false;
    if (input.cancels() || input.pressed("log")) open_ = false;
    const Point way =
        input.kind == Input::Kind::wheel ? Point{0, -input.delta.y} : input.direction();
    chosen_ = std::clamp(chosen_ + static_cast<int>(way.y + way.x * 10), 0, last());
    return true;
  }

  void draw(Ui& ui) override {
    draw_tail(ui);
    if (open_) draw_dialog(ui);
  }

 private:
  int last() const { return std::max(0, static_cast<int>(lines_.size()) - 1); }

  void open(int line) {
    open_ = true;
    chosen_ = line;
    bottom_ = last();
  }

  static TextStyle style_of(const Ui& ui, const LogLine& line) {
    return {line.heading ? "caption" : "small", ui.color(line.color)};
  }

  void draw_tail(Ui& ui) {
    Rect& room = hud_.sidebar_room();
    const float step = ui.line_height({"small"});
    const float most = std::min(room.h - 14, ui.size("log.lines") * (step + 1));
    const auto height_of = [&](const LogLine& line) {
      return std::min(4 * step, ui.text_height(line.text, room.w - 20, style_of(ui, line))) + 1;
    };
    int first = static_cast<int>(lines_.size());
    float height = 0;
    while (first > 0 && height + height_of(lines_[first - 1]) <= most)
      height += height_of(lines_[--first]);
    if (height == 0) return;
    Rect box = room.cut_bottom(height + 14, ui.size("gap"));
    ui.solid_panel(box);
    box = box.inset(4, 7);
    for (int place = first; place <= last(); ++place) {
      const LogLine& line = lines_[place];
      const Rect row = box.cut_top(height_of(line));
      if (ui.hotspot({.rect = row,
                      .name = line.text,
                      .on_press = [this, place] { open(place); },
                      .focusable = false})) {
        ui.fill(row, ui.color("button"), 4);
      }
      ui.paragraph(row.inset(6, 0), line.text, style_of(ui, line));
    }
  }

  void draw_dialog(Ui& ui) {
    ui.veil();
    ui.begin_modal(focus_);
    ui.begin_pointer_only();
    Rect box = ui.bounds().centred(std::min(ui.size("log.width"), ui.bounds().w - 40),
                                   std::min(ui.size("log.height"), ui.bounds().h - 40));
    ui.panel(box);
    box = box.inset(18);
    Rect top = box.cut_top(ui.size("row") - 4, 10);
    ui.button(top.cut_right(130), {.label = ui.say("action.cancel"),
                                   .on_press = [this] { open_ = false; },
                                   .action = "cancel"});
    ui.label(top, ui.say("action.log"), {"heading"});
    if (lines_.empty()) return;
    draw_list(ui, box.cut_left(box.w * 0.4F, 14));
    draw_causes(ui, box, lines_[chosen_]);
  }

  void draw_list(Ui& ui, Rect room) {
    const int fit = std::max(1, static_cast<int>(room.h / row_height));
    bottom_ = std::clamp(bottom_, chosen_, chosen_ + fit - 1);
    for (int place = std::max(0, bottom_ - fit + 1); place <= last() && room.h >= row_height;
         ++place) {
      const LogLine& line = lines_[place];
      Rect row = room.cut_top(row_height);
      const auto choose = [this, place](const Input& input) {
        if (input.clicked(MouseButton::left)) chosen_ = place;
        if (input.kind == Input::Kind::wheel)
          chosen_ = std::clamp(chosen_ - static_cast<int>(input.delta.y), 0, last());
        return input.kind == Input::Kind::wheel;
      };
      const bool hovered = ui.hotspot({.rect = row, .name = line.text, .on_input = choose});
      if (hovered || place == chosen_)
        ui.fill(row, ui.color(place == chosen_ ? "selected" : "button"), 4);
      if (place == chosen_) ui.outline(row, ui.color("accent"), 1, 4);
      row.cut_left(line.heading ? 6 : 16);
      ui.label(row, line.text, ui.fitted(line.text, row.w, style_of(ui, line)));
    }
  }

  void draw_causes(Ui& ui, Rect room, const LogLine& line) const {
    ui.well(room);
    room = room.inset(14);
    room.cut_top(ui.paragraph(room, line.text, {"strong", ui.color(line.color)}), 12);
    if (line.causes.empty()) ui.paragraph(room, ui.say("log.help"), {"small", ui.color("dim")});
    for (const LogLine::Cause& cause : line.causes) {
      room.cut_top(ui.paragraph(room, cause.text, {"small"}), 1);
      const std::string place = app_.authoring() ? cause.place : "";
      room.cut_top(ui.paragraph(room, place, {"mono", ui.color("faint")}), 9);
    }
  }

  App& app_;
  const Playback& playback_;
  Hud& hud_;
  std::vector<LogLine> lines_;
  bool open_ = false;
  int chosen_ = 0;
  int bottom_ = 0;  ///< The last line in view.
  Focus focus_;
};

}  // namespace

std::unique_ptr<Panel> make_log(App& app, const Playback& playback, Hud& hud) {
  return std::make_unique<Log>(app, playback, hud);
}

}  // namespace gridstep::view

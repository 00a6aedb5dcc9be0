// A line to type any line of a script into, with what the last ones printed.
#include <algorithm>

#include "core/text.hpp"
#include "gridstep/play/script.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/host/host.hpp"
#include "view/host/stepper.hpp"
#include "view/workbench/console_words.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t most_lines = 600;

class Console : public Panel {
 public:
  Console(App& app, Playback& playback, Hud& hud, Host& host)
      : app_(app), playback_(playback), hud_(hud), host_(host) {
    hud_.add_tool({.action = "console",
                   .icon = "keys",
                   .run = [this] { open_ = !open_, just_opened_ = true; },
                   .enabled = [this] { return !playback_.reviewing(); },
                   .active = [this] { return open_; },
                   .group = Tool::Group::author});
  }

  bool input(const Input& input) override {
    if (!open_ || input.device == Device::mouse) return false;
    if (input.pressed("cancel")) return open_ = false, true;
    return hud_.tool(input.action) == nullptr;
  }

  void draw(Ui& ui) override {
    open_ &= !playback_.reviewing() && app_.authoring();
    if (!open_) return;
    constexpr float besides_output = 60;
    const auto lines = static_cast<float>(std::max<std::size_t>(output_.size(), 3));
    const float height = besides_output + lines * ui.line_height({"mono"});
    Rect box = Rect(hud_.layout().board).cut_bottom(std::min(height, ui.size("console.height")));
    ui.begin_focus(focus_);
    ui.solid_panel(box);
    box = box.inset(ui.size("padding"));
    Rect row = box.cut_bottom(32, 6);
    ui.button(row.cut_right(36, 6), {.on_press = [this] { open_ = false; },
                                     .icon = "cross",
                                     .action = "console",
                                     .tip = ui.tip_for("console"),
                                     .focusable = false});
    field_.intercept = [this](const Input& input) { return intercept(input); };
    ui.text_field(
        row, field_, ui.say("console.placeholder"), [this] { enter(); }, "mono");
    draw_output(ui, box);
  }

 private:
  struct Line {
    std::string text;
    const char* color;
  };

  bool intercept(const Input& input) {
    if (input.kind == Input::Kind::release) return false;
    // The key that opened the console has yet to type its character.
    if (std::exchange(just_opened_, false) && input.kind == Input::Kind::text &&
        opening_key_types(input))
      return true;
    if (input.pressed("next") && !field_.spelling) return complete(), true;
    if (input.pressed("console")) return open_ = false, true;
    if (const Point way = input.direction("pan_"); way.y != 0 && !input.types)
      return scroll_ += static_cast<int>(way.y), true;
    const int way = static_cast<int>(input.direction().y);
    if (way == 0 || field_.spelling) return false;
    recalled_ = std::clamp(recalled_ + way, 0, static_cast<int>(history_.size()));
    field_.text = recalled_ < std::ssize(history_) ? history_[recalled_] : "";
    field_.caret = field_.text.size();
    return true;
  }

  bool opening_key_types(const Input& typed) const {
    const auto keys = app_.skin().bindings().labels("console", Device::keyboard);
    return std::ranges::count(keys, typed.text) > 0;
  }

  /// Goes as far as the candidates agree, and lists them if that is no further.
  void complete() {
    const std::vector<std::string> lines = completions(playback_.rules(), field_.text);
    if (lines.empty()) return;
    std::string common = lines.front();
    std::string list;
    for (const std::string& line : lines) {
      common.erase(std::ranges::mismatch(common, line).in1, common.end());
      list += line.substr(line.rfind(' ') + 1) + "  ";
    }
    // Two names may part ways in the middle of a character.
    while (!common.empty() && common != lines.front() &&
           (lines.front()[common.size()] & 0xc0) == 0x80)
      common.pop_back();
    if (common.size() > field_.text.size())
      field_.text = common;
    else if (lines.size() > 1)
      write(list, "dim");
    field_.caret = field_.text.size();
  }

  void enter() {
    const std::string line(trim(std::exchange(field_.text, {})));
    if (line.empty()) return;
    if (history_.empty() || history_.back() != line) history_.push_back(line);
    recalled_ = static_cast<int>(history_.size());
    write("> " + line, "dim");
    const Status status = run(line);
    for (const Diagnostic& fault : status.diagnostics()) write(to_string(fault), "bad");
  }

  /// A command is given as if by hand, so that it is seen to run and can be stepped through.
  Status run(const std::string& line) {
    playback_.skip_animation();
    // As in a script, a line comes after all that the last one set off.
    const Game& game = host_.game();
    const bool stepping = host_.stepper() != nullptr && host_.stepper()->paused() && !game.idle();
    if (!stepping && !playback_.reviewing() && !playback_.at_rest()) host_.finish();
    if (fold(line) == "help") {
      for (const char* topic : {"commands", "questions", "edits", "keys"})
        write(app_.skin().say(std::string("console.help.") + topic), "text");
      return Done{};
    }
    if (auto edited = edited_by(game.battle(), line)) {
      if (!*edited) return edited->diagnostics();
      host_.start_from(std::move(**edited));
      write(app_.skin().say("console.edited"), "good");
      return Done{};
    }
    if (const auto command = parse_command(game.query(), line.substr(0, line.find('#')))) {
      const Verdict verdict = host_.give(*command);
      return verdict ? Status(Done{}) : failure(to_string(verdict));
    }
    bool answered = false;
    const auto output = [&](std::string_view text) { write(text, "text"), answered = true; };
    Status status = host_.run_line(line, output);
    if (status && !answered) write(app_.skin().say("console.ok"), "good");
    return status;
  }

  void write(std::string_view text, const char* color) {
    for (const std::string_view line : split_lines(text))
      output_.push_back({std::string(line), color});
    if (output_.size() > most_lines) output_.erase(output_.begin(), output_.end() - most_lines);
    scroll_ = std::numeric_limits<int>::max() / 2;
  }

  /// From the bottom up. `scroll_` is the last line in view.
  void draw_output(Ui& ui, Rect room) {
    if (output_.empty()) ui.paragraph(room, ui.say("console.help"), {"small", ui.color("dim")});
    ui.scroll_area(room, scroll_, static_cast<int>(output_.size()) - 1);
    for (int place = scroll_; place >= 0 && place < std::ssize(output_); --place) {
      const TextStyle style{"mono", ui.color(output_[place].color)};
      const float height = ui.text_height(output_[place].text, room.w, style);
      if (height > room.h && place != scroll_) break;
      ui.paragraph(room.cut_bottom(std::min(height, room.h)), output_[place].text, style);
    }
  }

  App& app_;
  Playback& playback_;
  Hud& hud_;
  Host& host_;
  bool open_ = false;
  bool just_opened_ = false;
  TextField field_;
  Focus focus_;
  std::vector<std::string> history_;
  int recalled_ = 0;  ///< A place in `history_`, or one past its end.
  std::vector<Line> output_;
  int scroll_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_console(App& app, Playback& playback, Hud& hud, Host& host) {
  return std::make_unique<Console>(app, playback, hud, host);
}

}  // namespace gridstep::view

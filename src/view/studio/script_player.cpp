#include "view/studio/script_player.hpp"

#include <deque>
#include <memory>
#include <string>

#include "core/text.hpp"
#include "gridstep/play/script.hpp"

namespace gridstep::view {
namespace {

class ScriptPlayer : public Panel {
 public:
  ScriptPlayer(App& app, HostScreen& screen, std::string_view script)
      : app_(app), playback_(screen.playback()), hud_(screen.hud()), host_(screen.host()) {
    for (const std::string_view line : split_lines(script))
      if (const std::string_view said = trim(line.substr(0, line.find('#'))); !said.empty())
        lines_.emplace_back(said);
  }

  bool input(const Input& input) override {
    const bool takes_over =
        input.cancels() || input.pressed("confirm") || input.clicked(MouseButton::left);
    if (over_ || !takes_over) return false;
    stop(app_.skin().say("watch.over"), "good");
    return true;
  }

  void update(int elapsed_ms) override {
    constexpr int between_commands_ms = 600;
    if (over_) return;
    if (hud_.prompt().empty()) hud_.advise(app_.ui().say("watch.prompt"));
    if (!playback_.at_rest() || playback_.held() || host_.awaited()) {
      rested_ms_.reset();
      return;
    }
    rested_ms_ = rested_ms_ ? *rested_ms_ + elapsed_ms : 0;
    if (*rested_ms_ < between_commands_ms) return app_.wake_in(between_commands_ms - *rested_ms_);
    app_.wake_in(0);
    if (lines_.empty()) return stop(app_.skin().say("watch.over"), "good");
    const Status ran = run(lines_.front());
    lines_.pop_front();
    if (!ran)
      stop(app_.skin().say("watch.failed", {{"reason", ran.diagnostics().front().message}}), "bad");
  }

 private:
  /// A command is given as if by hand, so that it is seen to run.
  Status run(const std::string& line) {
    const Result<Command> command = parse_command(host_.game().query(), line);
    if (!command) return host_.run_line(line, {});
    rested_ms_.reset();
    const Verdict verdict = host_.give(*command);
    return verdict ? Status(Done{}) : failure(line + ": " + to_string(verdict));
  }

  void stop(std::string message, std::string color) {
    over_ = true;
    hud_.advise({});
    if (!playback_.battle().over() || color == "bad")
      hud_.toast(std::move(message), std::move(color));
  }

  App& app_;
  Playback& playback_;
  Hud& hud_;
  Host& host_;
  std::deque<std::string> lines_;
  std::optional<int> rested_ms_;
  bool over_ = false;
};

}  // namespace

void play_script(App& app, HostScreen& screen, std::string_view script) {
  screen.add_panel(Depth::workbench, std::make_unique<ScriptPlayer>(app, screen, script));
}

}  // namespace gridstep::view

#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "view/kit/app.hpp"
#include "view/shell/ensemble.hpp"
#include "view/shell/transcript.hpp"

namespace gridstep::view {

/// Shows dialogue, in a battle or between two: the backdrop, the portraits and the line.
class Staging {
 public:
  struct Places {
    Rect stage;  ///< The line stands at its foot. A scene with a backdrop has the whole window.
    /// A line that has no scene and no large portrait takes the place of a bar of this height,
    float bar_height = 0;
    Rect spare;                ///< and has its Next button here, if that fits.
    float covered_height = 0;  ///< Of the bars, of which any other line leaves no strip showing.
    /// Adds to the buttons of a scene that hides the screen's own, and cuts off their room.
    std::function<void(Rect&)> draw_hidden_buttons;
  };

  /// `skip` is to pass over all that is still to be said, and `recall` gives all that has been.
  Staging(App& app, std::function<void()> skip, std::function<Transcript()> recall)
      : app_(app), skip_(std::move(skip)), recall_(std::move(recall)) {}

  /// `folder` is that of the file in which the event's element stands.
  void hear(const Query& battle, const Event& event, const std::filesystem::path& folder);
  void clear();
  /// A line is up, and has not been read to its end.
  bool waits() const { return waits_; }
  /// There is something to draw. A scene stays up between its lines.
  bool is_up() const { return waits_ || (scene_ && line_); }
  bool hides_all() const { return is_up() && backdrop_; }

  void input(const Input& input);
  void open_history();
  void draw(Ui& ui, const Places& places);

 private:
  void read_on();
  void catch_presses(Ui& ui, Rect area);
  void draw_staged(Ui& ui, Rect stage, const Places& places);
  void draw_name_plate(Ui& ui, Rect box) const;
  void draw_in_bar(Ui& ui, const Places& places);
  void draw_page(Ui& ui, Rect room, const TextStyle& style);
  Button next_button(const Ui& ui);
  Button skip_button(const Ui& ui);

  App& app_;
  std::function<void()> skip_;
  std::function<Transcript()> recall_;

  std::optional<events::Staged> scene_;  ///< The cue that opened it.
  Sprite backdrop_;
  Ensemble ensemble_;
  std::optional<SpokenLine> line_;
  bool waits_ = false;
  int first_row_ = 0;  ///< Of the page on show, among the rows to which the line is wrapped.
  int next_row_ = 0;   ///< Of the page after it; 0 if there is none.
};

}  // namespace gridstep::view

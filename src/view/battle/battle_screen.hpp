#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "view/battle/selection.hpp"

namespace gridstep::view {

/// Plays a battle from one seat at a match, wherever that match is run. It passes inputs, time,
/// events and drawing on to its panels.
class BattleScreen : public Screen, private Audience {
 public:
  BattleScreen(App& app, std::unique_ptr<Match> match);

  Board& board() { return board_; }
  Playback& playback() { return playback_; }
  Selection& selection() { return selection_; }
  Hud& hud() { return hud_; }
  void add_panel(Depth depth, std::unique_ptr<Panel> panel) {
    panels_.emplace(depth, std::move(panel));
  }

  void input(const Input& input) override;
  void update(int elapsed_ms) override;
  void draw(Ui& ui) override;
  int topic() const override { return playback_.topic(); }
  std::optional<std::string> music() const override { return hud_.music(); }

 private:
  void add_panels();
  void lay_out();

  void hear(const Event& event) override;
  void jumped() override;
  bool holds_clock() const override;
  void rest() override { selection_.rest(); }

  Hud hud_;
  Board board_;
  Playback playback_;
  Selection selection_;
  Panels panels_;
};

}  // namespace gridstep::view

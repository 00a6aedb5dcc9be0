#pragma once

#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "gridstep/play/forecast.hpp"
#include "view/board/camera.hpp"
#include "view/board/panel.hpp"
#include "view/board/stage.hpp"
#include "view/kit/app.hpp"

namespace gridstep::view {

/// What is left to a unit that takes orders.
struct Readiness {
  UnitId unit;
  bool moves = false;
  bool acts = false;
};

/// What a player's choices add to the figures in one frame. Left empty, they add nothing.
struct Annotations {
  Cell cursor = nowhere;
  UnitId chosen;
  UnitId in_turn;
  bool aiming = false;
  std::span<const Readiness> readiness;  ///< In order of id.
  std::span<const UnitForecast> fates;   ///< By the command in hand,
  const Battle* foreseen = nullptr;      ///< and the battle after it.
};

/// A battle as it is drawn: its map through a camera, and its units on a stage. It needs no match
/// and no player, so anything that has a `Battle` can show it:
///
///   Board board(app, battle);
///   Panels panels = board_panels(board);
///   board.frame(room);
///   board.draw(panels);
///
/// It keeps no copy. Each battle that it is given must last until it is given the next.
class Board {
 public:
  Board(App& app, const Battle& battle);
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;

  /// Shows a battle as it is, with nothing in motion.
  void jump_to(const Battle& battle);
  /// Says whether an event may be played now, and otherwise plays what comes before it.
  bool lead_up_to(const Event& event) { return stage_.lead_up_to(query(), event); }
  /// Animates an event, which has left the battle like this.
  void play(const Battle& battle, const Event& event);
  /// Takes from a battle whatever the events that led to it did not tell.
  void catch_up(const Battle& battle);
  /// One for each cell in reading order, and the rest are dark. Given none, it darkens nothing.
  void set_watched(std::vector<bool> cells) { watched_ = std::move(cells); }
  /// Lowers heights, so that they hide no cell.
  void flatten(bool flat);

  /// Says where on the screen it is.
  void frame(Rect room);
  /// Draws the three layers of each panel that lie on the board.
  void draw(const Panels& panels, const Annotations& annotations = {});

  App& app() const { return app_; }
  const Battle& battle() const { return *battle_; }
  const Rules& rules() const { return battle_->rules(); }
  Query query() const { return battle_->query(); }
  Camera& camera() { return camera_; }
  const Camera& camera() const { return camera_; }
  Stage& stage() { return stage_; }
  const Stage& stage() const { return stage_; }
  bool is_dark(Cell cell) const;
  bool has_fog() const { return !watched_.empty(); }
  /// Those that `draw` was given, while it runs.
  const Annotations& annotations() const { return annotations_; }
  /// Changes whenever the battle may have.
  int revision() const { return revision_; }

  /// Told if a file of the interface cannot be read.
  std::function<void(std::string)> on_fault = [](const std::string&) {};

 private:
  App& app_;
  const Battle* battle_;
  int revision_ = 0;
  Camera camera_;
  Stage stage_;
  std::vector<bool> watched_;
  Annotations annotations_;
};

/// The panels that need only the board: its ground, figures, heaps and particles.
Panels board_panels(Board& board);

}  // namespace gridstep::view

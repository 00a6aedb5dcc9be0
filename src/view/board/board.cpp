#include "view/board/board.hpp"

namespace gridstep::view {

using MakeBoardPanel = std::unique_ptr<Panel>(const Board&);

MakeBoardPanel make_ground;
MakeBoardPanel make_bases;
MakeBoardPanel make_last_seen;
MakeBoardPanel make_figures;
MakeBoardPanel make_heaps;
MakeBoardPanel make_cell_badges;
MakeBoardPanel make_facing;
MakeBoardPanel make_sparks;
MakeBoardPanel make_bursts;

Panels board_panels(Board& board) {
  Panels panels;
  panels.emplace(Depth::ground, make_ground(board));
  panels.emplace(Depth::ground, make_bases(board));
  for (MakeBoardPanel* const make :
       {make_last_seen, make_figures, make_facing, make_heaps, make_cell_badges})
    panels.emplace(Depth::figures, make(board));
  panels.emplace(Depth::effects, make_sparks(board));
  panels.emplace(Depth::effects, make_bursts(board));
  return panels;
}

Board::Board(App& app, const Battle& battle)
    : app_(app), battle_(&battle), stage_(app.ui(), camera_.projection()) {
  frame(app.ui().bounds());
  stage_.reset(query());
}

void Board::jump_to(const Battle& battle) {
  battle_ = &battle;
  ++revision_;
  frame(camera_.view());
  stage_.reset(query());
}

void Board::play(const Battle& battle, const Event& event) {
  battle_ = &battle;
  ++revision_;
  stage_.play(query(), event);
}

void Board::catch_up(const Battle& battle) {
  battle_ = &battle;
  ++revision_;
  stage_.catch_up(query());
}

void Board::flatten(bool flat) {
  camera_.flatten(flat);
  jump_to(battle());  // Every figure has a new place.
}

void Board::frame(Rect room) { camera_.frame(app_.ui(), room, query(), revision_); }

void Board::draw(const Panels& panels, const Annotations& annotations) {
  annotations_ = annotations;
  Ui& ui = app_.ui();
  const Canvas::Clip clipped(ui, camera_.view());
  for (const auto layer : {&Panel::draw_under_units, &Panel::draw_units, &Panel::draw_over_units})
    for (const auto& [depth, panel] : panels) (*panel.*layer)(ui);
  annotations_ = {};
}

bool Board::is_dark(Cell cell) const {
  const Grid& grid = rules().grid;
  return has_fog() && grid.contains(cell) && !watched_[grid.index(cell)];
}

}  // namespace gridstep::view

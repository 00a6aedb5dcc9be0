#include "view/studio/map_screen.hpp"

#include <utility>

#include "io/scenario/scenario.hpp"

namespace gridstep::view {

Status MapScreen::load(const std::filesystem::path& file) {
  if (std::exchange(file_, file) != file) {
    panels_.clear();
    board_.reset();
    rules_.reset();
  }
  skin_of = file;
  app_.wear_skin_of(file);
  const LoadedRules loaded = load_draft(file);
  if (!loaded) return loaded.diagnostics();
  rules_ = *loaded;
  sketch({});
  return Done{};
}

void MapScreen::sketch(const std::vector<Stroke>& strokes) {
  if (strokes.empty())
    steady_.reset();
  else if (!steady_)
    steady_ = board().camera();

  const Battle& battle = battle_.emplace(sketch_of(app_.ui(), *rules_, strokes));
  if (board_) return board_->jump_to(battle);
  panels_ = board_panels(board_.emplace(app_, battle));
  panels_.emplace(Depth::highlights, make_map_marks(*board_, marks));
  frame();
  board_->camera().jump_to(board_->camera().projection().bounds().centre());
  frame();
}

std::vector<Cell> MapScreen::cells_along(Point from, Point to) {
  frame();
  const Camera& camera = steady_ ? *steady_ : board().camera();
  constexpr float samples_in_a_cell = 6;
  const int steps =
      1 + static_cast<int>((to - from).length() * samples_in_a_cell / camera.cell_size());
  std::vector<Cell> cells;
  for (int step = 0; step <= steps; ++step) {
    const Cell cell =
        camera.cell_at(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
    if (cell != nowhere && (cells.empty() || cells.back() != cell)) cells.push_back(cell);
  }
  return cells;
}

void MapScreen::frame() { board().frame(app_.ui().bounds().inset(4)); }

void MapScreen::draw(Ui& /*ui*/) {
  if (!board_) return;
  board_->camera().update(0, true);
  frame();
  board_->draw(panels_);
}

}  // namespace gridstep::view

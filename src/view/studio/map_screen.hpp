#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "view/studio/map_marks.hpp"
#include "view/studio/sketch.hpp"

namespace gridstep::view {

/// The board of the battle that an author is editing. It takes no input: the studio has the tools.
class MapScreen : public Screen {
 public:
  using Screen::Screen;

  /// Reads a battle, whose units may be misplaced. After a failure the last good version stays.
  Status load(const std::filesystem::path& file);
  /// Null until a version of the file has loaded. Nothing below may be called until then.
  const Rules* rules() const { return rules_.get(); }
  /// Shows these on top of what was loaded, in place of any earlier ones.
  void sketch(const std::vector<Stroke>& strokes);

  Board& board() { return board_.value(); }
  /// What the board shows, but under the rules as they are written, in which a hole is no ground.
  Query query() const { return {*rules_, battle_.value().state()}; }
  /// Pans or zooms.
  void move_camera(const auto& move) {
    move(board().camera());
    if (steady_) move(*steady_);
  }
  /// The cells under a pointer that went straight from one point to the other, in that order.
  std::vector<Cell> cells_along(Point from, Point to);
  /// The side between two cells that is nearest to a point on the map.
  std::optional<Border> border_under(Point point);
  /// Those whose middles such a pointer passed. One that runs along a line of the grid thus takes
  /// none of the sides that only meet that line.
  std::vector<Border> borders_along(Point from, Point to);

  void draw(Ui& ui) override;

  MapMarks marks;

 private:
  void frame();
  const Camera& steady_camera();

  std::filesystem::path file_;
  std::shared_ptr<const Rules> rules_;
  std::optional<Battle> battle_;
  std::optional<Board> board_;
  Panels panels_;
  /// The camera from before the strokes. Ground that rises under the pointer would otherwise bring
  /// another cell there, and then another.
  std::optional<Camera> steady_;
};

}  // namespace gridstep::view

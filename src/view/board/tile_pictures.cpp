#include "view/board/tile_pictures.hpp"

#include <algorithm>
#include <numeric>

#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

/// Pictures that reach no further from their cell, in cell widths, are found by it.
constexpr float usual_reach = 2;

/// The frame that shows at a time, and for how much longer.
std::pair<PictureFrame, std::optional<int>> frame_at(const std::vector<PictureFrame>& frames,
                                                     std::int64_t now) {
  std::int64_t cycle = 0;
  for (const PictureFrame& frame : frames) cycle += frame.millis;
  std::int64_t left = cycle > 0 ? now % cycle : 0;
  for (const PictureFrame& frame : frames) {
    if (left < frame.millis) return {frame, static_cast<int>(frame.millis - left)};
    left -= frame.millis;
  }
  return {frames.front(), std::nullopt};
}

}  // namespace

Color from_argb(std::uint32_t argb) {
  Color color = Color::from_rgb(argb & 0xFF'FFFFU);
  color.a = static_cast<std::uint8_t>(argb >> 24U);
  return color;
}

TilePictures::TilePictures(Painter& painter, const Rules& rules) : rules_(rules) {
  if (rules.pictures.empty()) return;
  for (const std::string& file : rules.picture_files) files_.push_back(painter.sprites().own(file));
  starts_.resize(rules.grid.area() + 1);
  for (const TilePicture& picture : rules.pictures) ++starts_[rules.grid.index(picture.cell)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  by_cell_.resize(rules.pictures.size());
  for (int number = static_cast<int>(rules.pictures.size()); number-- > 0;) {
    const TilePicture& picture = rules.pictures[number];
    by_cell_[--starts_[rules.grid.index(picture.cell)]] = number;
    const float reach = std::hypot(picture.right, picture.down) +
                        std::hypot(picture.drawn_width, picture.drawn_height) / 2;
    if (reach > usual_reach * static_cast<float>(rules.picture_layout.cell_width))
      far_reaching_.push_back(number);
  }
}

std::span<const int> TilePictures::on(Cell cell) const {
  if (starts_.empty()) return {};
  const int index = rules_.grid.index(cell);
  return std::span(by_cell_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
}

bool TilePictures::cover(const Query& battle, Cell cell) const {
  return battle.tile(cell).terrain == rules_.map[rules_.grid.index(cell)] &&
         std::ranges::any_of(on(cell), [&](int number) {
           const TilePicture& picture = rules_.pictures[number];
           return !picture.is_scenery && files_[picture.file];
         });
}

std::vector<int> TilePictures::in_view(const Camera& camera) const {
  if (starts_.empty()) return {};
  std::vector<int> numbers = far_reaching_;
  for (const Cell cell : camera.visible_cells(usual_reach * camera.projection().shape().size().x))
    std::ranges::copy(on(cell), std::back_inserter(numbers));
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

std::optional<int> TilePictures::draw(Painter& painter, const Camera& camera, int number,
                                      Color light, std::int64_t now) const {
  const TilePicture& picture = rules_.pictures[number];
  const PictureLayout& layout = rules_.picture_layout;
  const Projection& projection = camera.projection();
  const Point cell = projection.shape().size() * camera.cell_size();
  const Point pixel{cell.x / static_cast<float>(std::max(1, layout.cell_width)),
                    cell.y / static_cast<float>(std::max(1, layout.cell_height))};
  const Point size = picture.drawn_width > 0
                         ? Point{picture.drawn_width * pixel.x, picture.drawn_height * pixel.y}
                         : cell;
  const Point middle = camera.to_screen(projection.ground(picture.cell)) +
                       Point{picture.right * pixel.x, picture.down * pixel.y};
  if (!Rect::around(middle, size.length(), size.length()).overlaps(painter.clip())) return {};
  Rect box = Rect::around(middle, size.x, size.y);
  // Slanting sides of tiles that are made smaller do not meet on the same pixels, and leave cracks.
  if (!projection.shape().is_square() && pixel.x * painter.scale() < 0.999F)
    box = box.inset(-0.5F / painter.scale());

  PictureFrame frame{.file = picture.file,
                     .x = picture.x,
                     .y = picture.y,
                     .width = picture.width,
                     .height = picture.height};
  std::optional<int> changes_in;
  if (picture.animation >= 0)
    std::tie(frame, changes_in) = frame_at(layout.animations[picture.animation], now);
  const Rect part{static_cast<float>(frame.x), static_cast<float>(frame.y),
                  static_cast<float>(frame.width), static_cast<float>(frame.height)};
  painter.sprites().stretch({files_[frame.file].file, part}, box,
                            {.tint = multiplied(from_argb(picture.tint), light),
                             .transpose = picture.flip_diagonal,
                             .flip_x = picture.flip_horizontal,
                             .flip_y = picture.flip_vertical,
                             .degrees = picture.degrees,
                             .transparent = picture.transparent});
  return changes_in;
}

}  // namespace gridstep::view

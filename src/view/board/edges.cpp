#include "view/board/edges.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <string>
#include <utility>

#include "view/board/brush.hpp"

namespace gridstep::view {
namespace {

// In figure widths. From above, a wall shows just enough of its face to look solid.
constexpr float standing_wall = 0.56F, flat_wall = 0.06F;
/// One that is seen end on would be hidden by its own post, were it as tall as the rest.
constexpr float end_on_wall = 0.16F;
constexpr float tallest_face = 1.3F;
constexpr float edge_pick_reach = 0.11F;
/// From above, an author's picture lies along the side, and covers this share of a cell's depth.
constexpr float flat_face_depth = 0.3F;

/// Where an edge is in the picture.
struct EdgeSite {
  std::size_t side = 0;  ///< Of the cell behind it.
  Cell higher;           ///< It stands on this one.
  Point ground;          ///< The middle of the cell behind it, at that level.
  Point from;            ///< The places of its ends.
  Point to;
};

std::optional<EdgeSite> site_of(const Projection& projection, Border border) {
  auto [back, front] = border;
  if (std::pair(projection.depth(front), front) < std::pair(projection.depth(back), back))
    std::swap(back, front);
  const auto& sides = projection.shape().sides();
  for (std::size_t side = 0; side < sides.size(); ++side) {
    if (projection.across(back, sides[side]) != front) continue;
    const Cell higher = projection.lift(back) > projection.lift(front) ? back : front;
    const Point ground =
        projection.ground(back) - Point{0, projection.lift(higher) - projection.lift(back)};
    return EdgeSite{side, higher, ground, ground + sides[side].from, ground + sides[side].to};
  }
  return std::nullopt;
}

bool walls_stand(const Camera& camera) {
  return camera.projection().slanted() && !camera.flattened();
}

bool shows_face(const Camera& camera, const EdgeSite& site) {
  return walls_stand(camera) && std::abs(site.to.x - site.from.x) > 0.125F;
}

float wall_height(const Camera& camera, const EdgeSite& site) {
  return shows_face(camera, site) ? standing_wall : walls_stand(camera) ? end_on_wall : flat_wall;
}

/// Stands a picture on a side if that can be seen from the front, and otherwise lays it along it.
/// It is called with points from the middle of the cell behind.
class FaceOnEdge {
 public:
  FaceOnEdge(const CellBrush& brush, const Sprite& face, const CellShape::Side& side, bool stands)
      : start_(side.to), along_(side.from - side.to) {
    if (stands) {
      const float aspect = brush.painter().sprites().aspect(face);
      down_ = {0, std::min(along_.length() * aspect, tallest_face * brush.unit())};
      start_ = start_ - down_;
    } else {
      down_ = side.middle() * (2 * flat_face_depth);
      start_ = start_ - down_ * 0.5F;
    }
  }

  Rect bounds() const {
    return bounds_of({start_, start_ + along_, start_ + down_, start_ + along_ + down_});
  }
  Color at(const Raster& picture, Point point) const {
    const Point share = in_terms_of(point - start_, along_, down_);
    const float outside = std::max((std::abs(share.x - 0.5F) - 0.5F) * along_.length(),
                                   (std::abs(share.y - 0.5F) - 0.5F) * down_.length());
    return picture.at(share).faded(cover_at(outside - 0.5F));
  }

 private:
  Point start_;
  Point along_;
  Point down_;
};

}  // namespace

std::vector<Border> edges_of(const Projection& projection, const Query& battle, Cell cell) {
  std::vector<Border> found;
  if (battle.state().edges.empty()) return found;
  for (const CellShape::Side& side : projection.shape().sides()) {
    const Cell next = projection.across(cell, side);
    if ((cell < next || !projection.is_drawn(next)) && battle.edge(cell, next))
      found.push_back({std::min(cell, next), std::max(cell, next)});
  }
  return found;
}

std::optional<Border> edge_at(const Camera& camera, const Query& battle, Point point) {
  if (battle.state().edges.empty() || !camera.view().contains(point)) return std::nullopt;
  const Projection& projection = camera.projection();
  const Point place = camera.to_place(point);
  std::optional<Border> found;
  float nearest = edge_pick_reach;
  // From back to front, so that of two walls which cover the point, the nearer is found.
  for (const Cell cell : projection.cells_in(Rect::around(place, 2, 3))) {
    for (const Border border : edges_of(projection, battle, cell)) {
      const std::optional<EdgeSite> site = site_of(projection, border);
      if (!site) continue;
      const EdgeForm form = form_of(battle.rules().terrains[battle.edge(border.a, border.b)]);
      const bool stands = walls_stand(camera) && form != EdgeForm::ridge;
      // How far up its face the point is.
      const Point along = site->to - site->from;
      const float share =
          along.x == 0 ? 0.5F : std::clamp((place.x - site->from.x) / along.x, 0.F, 1.F);
      const float up = std::clamp(site->from.y + along.y * share - place.y, 0.F,
                                  stands ? wall_height(camera, *site) : 0.F);
      const float away = distance_to_segment(place + Point{0, up}, site->from, site->to);
      if (away <= nearest) found = border, nearest = std::max(away, 0.001F);
    }
  }
  return found;
}

std::optional<Border> border_at(const Camera& camera, Point point) {
  const Projection& projection = camera.projection();
  const Cell cell = camera.cell_at(point);
  if (cell == nowhere) return std::nullopt;
  const Point from_middle = camera.to_place(point) - projection.ground(cell);
  std::optional<Border> found;
  float nearest = std::numeric_limits<float>::max();
  for (const CellShape::Side& side : projection.shape().sides()) {
    const Cell next = projection.across(cell, side);
    const float away = distance_to_segment(from_middle, side.from, side.to);
    if (!projection.is_drawn(next) || away >= nearest) continue;
    nearest = away;
    found = {std::min(cell, next), std::max(cell, next)};
  }
  return found;
}

Rect hidden_by_edge(const Camera& camera, Border border) {
  const std::optional<EdgeSite> site = site_of(camera.projection(), border);
  if (!site || !shows_face(camera, *site)) return {};
  return Rect::around(mix(site->from, site->to, 0.5F) - Point{0, standing_wall}, 0.9F, 0.7F);
}

void draw_edge(Painter& painter, const Camera& camera, const EdgeArt& art, Border border,
               Color light) {
  const std::optional<EdgeSite> site = site_of(camera.projection(), border);
  if (!site) return;
  const CellBrush brush(painter, camera);
  const CellShape::Side& side = brush.shape().sides()[site->side];
  const bool stands = walls_stand(camera);
  const auto paint = [&](Point ground, const std::string& name, Rect area, auto&& color_at) {
    const Point corner = camera.to_screen(ground + area.corner() * (1 / brush.unit()));
    const Rect box{corner.x, corner.y, area.w / painter.scale(), area.h / painter.scale()};
    const std::string key = cache_key(name, site->side, stands, art.form, art.color.rgb());
    draw_behind_ground(painter, camera, site->higher, box, [&](bool hidden) {
      if (!hidden) brush.paint(ground, key, area, light, color_at);
    });
  };
  // Each picture is made only if it is not cached.
  if (art.face) {
    const FaceOnEdge face(brush, art.face, side, shows_face(camera, *site));
    std::shared_ptr<const Raster> picture;
    return paint(site->ground, art.face.key() + "face", face.bounds().inset(-1), [&](Point point) {
      if (!picture) picture = painter.sprites().raster(art.face, static_cast<int>(brush.unit()));
      return face.at(*picture, point);
    });
  }
  const float height = wall_height(camera, *site) * brush.unit();
  const Point above{0, -1.15F * height};
  const Rect area = bounds_of({side.from, side.to, side.from + above, side.to + above})
                        .inset(-2 - brush.shape().size().x / 8, -2 - brush.shape().size().y / 8);
  std::optional<Solid> solid;
  // From above, it is the wall's top that lies on the line between the cells.
  paint(site->ground + Point{0, stands ? 0 : flat_wall}, "edge", area, [&](Point point) {
    if (!solid) solid = build_edge(painter, art, brush.shape(), side, height);
    return solid->at(point);
  });
}

void draw_edge(Painter& painter, const Camera& camera, const Rules& rules, Border border,
               TerrainId terrain, float opacity) {
  if (terrain)
    draw_edge(painter, camera, edge_art(painter, rules, terrain), border, Color{}.faded(opacity));
}

void draw_border(Painter& painter, const Camera& camera, Border border, Color color) {
  const std::optional<EdgeSite> site = site_of(camera.projection(), border);
  if (!site) return;
  const Point from = camera.to_screen(site->from), to = camera.to_screen(site->to);
  const float width = std::max(3.F, camera.cell_size() / 12);
  painter.line(from, to, width + 3, painter.color("halo").faded(static_cast<float>(color.a) / 255));
  painter.line(from, to, width, color);
}

}  // namespace gridstep::view

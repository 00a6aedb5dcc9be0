#include "view/board/edge_art.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/used_files.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

/// As shares of the way across a cell.
constexpr float wall_thickness = 0.125F, post_thickness = 0.15F;
/// A wall that is drawn lower than this many pixels has no room for its courses.
constexpr float least_coursed_height = 16;

bool is_called_a_door(const Terrain& terrain) {
  const std::string names = fold(terrain.id + ' ' + terrain.looks.sprite);
  return std::ranges::any_of(split_words(names, "_-./"), [](std::string_view word) {
    return word.ends_with("door") || word == "gate";
  });
}

std::optional<Color> mean_color(Painter& painter, const Sprite& sprite) {
  constexpr int side = 8;
  const auto raster = painter.sprites().raster(sprite, side);
  std::optional<Color> mean;
  float count = 0;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Point middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
      const Color color = raster->at(middle * (1.F / side));
      if (color.a == 255) mean = mix(mean.value_or(color), color, 1 / ++count);
    }
  }
  return mean ? std::optional(Color::from_rgb(mean->rgb())) : mean;
}

std::string_view usual_color(EdgeForm form) {
  switch (form) {
    case EdgeForm::wall:
    case EdgeForm::window: return "wall";
    case EdgeForm::curtain: return "wall.curtain";
    default: return "wall.wood";
  }
}

/// Adds pieces along a side. Each runs between two shares of the way from its back end to its
/// front one, and between two shares of a wall's height. They must come from back to front.
class EdgeBuilder {
 public:
  EdgeBuilder(const CellShape& cell, const CellShape::Side& side, float height)
      : cell_(cell), back_(side.from), front_(side.to), outward_(side.middle()), height_(height) {
    if (back_.y > front_.y) std::swap(back_, front_);
  }

  void slab(float from, float to, float bottom, float top, float thickness, Color color) {
    const Point start = mix(back_, front_, from), end = mix(back_, front_, to);
    const Point out = outward_ * thickness;
    solid_.add({start + out, end + out, end - out, start - out}, bottom * height_, top * height_,
               color);
  }
  /// It has the shape of a cell, so that those of the sides which meet at a corner coincide.
  void post(float at, float top, float thickness, Color color) {
    std::vector<Point> base;
    for (const CellShape::Side& side : cell_.sides())
      base.push_back(mix(back_, front_, at) + side.from * thickness);
    solid_.add(std::move(base), 0, top * height_, color);
  }
  void masonry(float from, float to, int courses, Color color) {
    const bool coursed = height_ >= least_coursed_height;
    for (int course = coursed ? 1 : courses; course <= courses; ++course)
      slab(from, to, coursed ? static_cast<float>(course - 1) / 3 : 0,
           static_cast<float>(course) / 3, wall_thickness, color);
  }
  Solid finish() { return std::move(solid_); }

 private:
  const CellShape& cell_;
  Point back_;
  Point front_;
  Point outward_;
  float height_;
  Solid solid_;
};

/// What stands between the two posts of a wall, a window or a door.
void build_panel(EdgeBuilder& edge, const Painter& painter, const EdgeArt& art) {
  constexpr float start = post_thickness / 2, end = 1 - start;
  if (art.form == EdgeForm::wall) return edge.masonry(start, end, 3, art.color);
  if (art.form == EdgeForm::window) {
    edge.masonry(start, end, 1, art.color);
    edge.slab(start, end, 0.34F, 0.98F, 0.085F, painter.color("wall.glass"));
    return edge.slab(0.485F, 0.515F, 0.34F, 1, 0.085F, art.color.lighter(0.4F));
  }
  if (art.form == EdgeForm::doorway) {
    constexpr float leaf = 0.09F;
    edge.slab(start, end, 0, 0, wall_thickness, art.color.faded(0.3F));
    edge.slab(start, start + leaf, 0, 1, 0.11F, art.color);
    return edge.slab(end - leaf, end, 0, 1, 0.11F, art.color);
  }
  edge.slab(start, 0.5F, 0, 1, 0.11F, art.color);
  edge.slab(0.5F, end, 0, 1, 0.11F, art.color);
  edge.slab(0.45F, 0.55F, 0.45F, 0.53F, 0.11F, painter.color("wall.handle"));
}

}  // namespace

EdgeForm form_of(const Terrain& terrain) {
  const auto blocks = [&](int what) { return (terrain.blocks & what) != 0; };
  const bool bars = blocks(Terrain::walk | Terrain::move);
  if (is_called_a_door(terrain)) return terrain.blocks != 0 ? EdgeForm::door : EdgeForm::doorway;
  if (!bars) return terrain.blocks != 0 ? EdgeForm::curtain : EdgeForm::ridge;
  if (blocks(Terrain::sight)) return EdgeForm::wall;
  return blocks(Terrain::move) ? EdgeForm::window : EdgeForm::fence;
}

EdgeArt edge_art(Painter& painter, const Rules& rules, TerrainId terrain) {
  const Terrain& kind = rules.terrains[terrain];
  EdgeArt art{.form = form_of(kind)};
  const auto find = [&](std::string_view name) {
    return painter.sprites().find("terrain", {&name, 1}, folder_of(rules, kind.where));
  };
  const Sprite picture = find(kind.looks.sprite.empty() ? kind.id : kind.looks.sprite);
  if (kind.looks.sprite.find('.') != std::string::npos) {
    const Sprite side = sibling(painter, picture, variant::side);
    art.face = side ? side : picture;
  }
  // A shipped picture shows a whole cell from above, so only its colour is of use.
  std::optional<Color> color = parse_color(kind.looks.color);
  if (!color && picture && !is_called_a_door(kind)) color = mean_color(painter, picture);
  art.color = color.value_or(painter.color(usual_color(art.form)));
  return art;
}

Solid build_edge(const Painter& painter, const EdgeArt& art, const CellShape& cell,
                 const CellShape::Side& side, float height) {
  constexpr int parts = 6;
  const auto share = [](int part) { return static_cast<float>(part) / parts; };
  EdgeBuilder edge(cell, side, height);
  if (art.form == EdgeForm::ridge) {
    edge.slab(0.04F, 0.96F, 0, 0.14F, 0.09F, art.color);
  } else if (art.form == EdgeForm::curtain) {
    for (int pleat = 0; pleat < parts; ++pleat)
      edge.slab(share(pleat), share(pleat + 1), 0.08F, 1, pleat % 2 == 0 ? 0.07F : 0.12F,
                art.color.darker(pleat % 2 == 0 ? 0.25F : 0).faded(0.8F));
  } else if (art.form == EdgeForm::fence) {
    constexpr float stake = 0.085F, gap = stake / 2;
    edge.post(0, 0.7F, stake, art.color);
    for (int part = 0; part < parts; part += 2) {
      for (const float rail : {0.18F, 0.46F})
        edge.slab(share(part) + gap, share(part + 2) - gap, rail, rail + 0.1F, 0.035F, art.color);
      edge.post(share(part + 2), 0.7F, stake, art.color);
    }
  } else {
    edge.post(0, 1.06F, post_thickness, painter.color("wall.post"));
    build_panel(edge, painter, art);
    edge.post(1, 1.06F, post_thickness, painter.color("wall.post"));
  }
  return edge.finish();
}

}  // namespace gridstep::view

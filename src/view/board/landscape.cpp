#include "view/board/landscape.hpp"

#include <algorithm>
#include <string>

#include "io/used_files.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

/// The lowest ground is this much darker than the highest.
constexpr float valley_shade = 0.14F;
/// A drop that is less than this is only the bank of a stream, and gets no rim.
constexpr float least_cliff = 0.02F;
/// A prop is drawn larger where it stands up from the ground.
constexpr float slanted_prop_size = 1.15F;
/// On a smaller cell, a mark's count would hide the mark.
constexpr float smallest_counted_cell = 30;

std::vector<Sprite> variations_of(Painter& painter, const Sprite& sprite) {
  if (!sprite) return {};
  std::vector<Sprite> all{sprite};
  for (const std::string_view ending : variant::scattered)
    if (Sprite more = sibling(painter, sprite, ending)) all.push_back(std::move(more));
  return all;
}

const Sprite& scattered(const std::vector<Sprite>& variations, Cell cell) {
  const unsigned mixed =
      static_cast<unsigned>(cell.x) * 73'856'093U ^ static_cast<unsigned>(cell.y) * 19'349'663U;
  return variations[(mixed * 2'654'435'761U >> 20U) % variations.size()];
}

CliffArt cliff_of(Painter& painter, const Tinted& art, Relief relief) {
  if (Sprite side = sibling(painter, art.sprite, variant::side))
    return {{std::move(side), art.tint}};
  if (relief == Relief::solid) return {art};
  return {{painter.sprites().named("terrain/cliff")}, art};
}

bool stands_up(const Scene& scene, const Sprite& prop) {
  return scene.camera.projection().slanted() || !prop.fits_cell();
}

Rect prop_box(const Camera& camera, Cell cell, const Sprite& prop) {
  const Rect box = camera.square(cell);
  if (!camera.projection().slanted() || prop.is_pixel_art()) return box;
  return box.centred(box.w * slanted_prop_size, box.h * slanted_prop_size)
      .moved({0, box.h * 0.04F});
}

/// It bears the team's shape, so that owners are not told apart by colour alone.
void draw_flag(Painter& painter, const Camera& camera, const Rules& rules, Cell cell, TeamId owner,
               float opacity) {
  const float size = camera.cell_size();
  const Projection& projection = camera.projection();
  const Point corner = projection.slanted()             ? Point{0.36F, -0.46F}
                       : projection.shape().is_square() ? Point{0.16F, -0.44F}
                                                        : Point{0.14F, -0.4F};
  const Point top = camera.ground(cell) + corner * size;
  const Rect cloth{top.x, top.y, size * 0.29F, size * 0.23F};
  const float rim = std::min(1.F, size / 30);
  const Color halo = painter.color("halo").faded(opacity);
  painter.fill({top.x - rim, top.y, std::max(2 * rim, size * 0.035F), size * 0.44F}, halo);
  painter.fill(cloth.inset(-rim), halo);
  painter.fill(cloth, color_of(painter, rules, owner).faded(opacity));
  draw_team_shape(painter, rules, owner, cloth.centre(), size * 0.07F,
                  painter.as_ink(color_of(painter, rules, owner), 1).faded(opacity));
}

}  // namespace

Sprite Scene::looping(const Sprite& sprite) const {
  const auto [frame, left] = sprite.usual().looped(now);
  if (left) changes_in(*left);
  return sprite.at(frame);
}

Landscape::Landscape(Painter& painter, const Rules& rules)
    : rules_(rules), pictures_(painter, rules) {
  const Table<TerrainId, Relief> reliefs = reliefs_of(painter, rules);
  for (const TerrainId terrain : rules.terrains.ids()) {
    const Tinted art = terrain_art(painter, rules, terrain);
    terrains_.push_back({.tops = variations_of(painter, art.sprite),
                         .props = variations_of(painter, art.prop),
                         .edge = sibling(painter, art.sprite, variant::edge),
                         .cliff = cliff_of(painter, art, reliefs[terrain]),
                         .tint = art.tint});
  }
  for (const StateId state : rules.states.ids()) marks_.push_back(mark_art(painter, rules, state));
  for (const Look& look : terrains_)
    has_tall_props_ |= !std::ranges::all_of(look.props, &Sprite::fits_cell);
  for (const Tinted& mark : marks_) has_tall_props_ |= !mark.prop.fits_cell();
}

Color Landscape::light_on(const Scene& scene, Cell cell) {
  const Rules& rules = scene.battle.rules();
  const bool by_height = rules.uses.heights && rules.picture_layout.rise == 0;
  const float depth = by_height ? 1 - scene.camera.projection().altitude(cell) : 0;
  const Color sky = parse_color(rules.looks.color).value_or(Color{});
  const Color fog = scene.is_unseen(cell) ? scene.painter.color("fog") : Color{};
  return multiplied(sky, fog).darker(valley_shade * depth);
}

void Landscape::draw(const Scene& scene) const {
  const Projection& projection = scene.camera.projection();
  const CellBrush brush(scene.painter, scene.camera);
  const std::vector<Cell> cells = scene.camera.visible_cells(rules_.pictures.empty() ? 0 : 2);
  if (projection.shape().is_square() && !projection.has_relief() && rules_.pictures.empty() &&
      projection.is_drawn({}))
    scene.painter.outline(scene.camera.map_rect().inset(-3), scene.painter.color("edge"), 3,
                          std::min(4.F, scene.painter.size("radius")));
  if (!rules_.pictures.empty() && (!projection.has_relief() || rules_.picture_layout.rise > 0))
    return draw_as_tiled(scene, brush, cells);
  for (const Cell cell : cells) {
    draw_cliffs(scene, brush, cell);
    if (!pictures_.cover(scene.battle, cell)) draw_terrain(scene, brush, cell);
    for (const int number : pictures_.on(cell)) draw_picture(scene, number);
    draw_details(scene, brush, cell);
  }
}

/// Layer by layer, and not cell by cell, since a tile may overlap its neighbours.
void Landscape::draw_as_tiled(const Scene& scene, const CellBrush& brush,
                              const std::vector<Cell>& cells) const {
  const auto changed = [&](Cell cell) {
    return scene.battle.tile(cell).terrain != rules_.map[rules_.grid.index(cell)];
  };
  scene.painter.fill(scene.camera.map_rect().intersection(scene.camera.view()),
                     from_argb(rules_.picture_layout.background));
  const TerrainId bare =
      rules_.picture_layout.background != 0 ? rules_.find<TerrainId>("ground") : TerrainId();
  for (const Cell cell : cells) {
    if (changed(cell) || pictures_.cover(scene.battle, cell)) continue;
    if (scene.battle.tile(cell).terrain != bare) draw_terrain(scene, brush, cell);
  }
  for (const int number : pictures_.in_view(scene.camera)) draw_picture(scene, number);
  for (const Cell cell : cells) {
    if (changed(cell)) draw_terrain(scene, brush, cell);
    draw_details(scene, brush, cell);
  }
}

void Landscape::draw_picture(const Scene& scene, int number) const {
  const TilePicture& picture = rules_.pictures[number];
  if (!picture.is_scenery && !pictures_.cover(scene.battle, picture.cell)) return;
  // A backdrop spans many cells, so it cannot take one's light.
  const bool spans = picture.drawn_width > 4 * static_cast<float>(rules_.picture_layout.cell_width);
  const Color light = spans ? Color{} : light_on(scene, picture.cell);
  if (const auto next = pictures_.draw(scene.painter, scene.camera, number, light, scene.now))
    scene.changes_in(*next);
}

void Landscape::draw_cliffs(const Scene& scene, const CellBrush& brush, Cell cell) const {
  const auto& sides = brush.shape().sides();
  for (std::size_t side = 0; side < sides.size(); ++side) {
    if (!sides[side].faces_viewer() || scene.camera.projection().drop(cell, sides[side]) <= 0)
      continue;
    CliffArt art = look_of(scene, cell).cliff;
    if (pictures_.cover(scene.battle, cell)) art.lip = {};
    art.face.sprite = scene.looping(art.face.sprite);
    paint_cliff(brush, cell, side, art, light_on(scene, cell));
  }
}

void Landscape::draw_terrain(const Scene& scene, const CellBrush& brush, Cell cell) const {
  const Projection& projection = scene.camera.projection();
  const Look& look = look_of(scene, cell);
  const Color light = multiplied(look.tint, light_on(scene, cell));
  paint_top(brush, cell, scene.looping(scattered(look.tops, cell)), light, true);
  const auto& sides = brush.shape().sides();
  for (std::size_t side = 0; look.edge && side < sides.size(); ++side) {
    const Cell next = projection.across(cell, sides[side]);
    if (projection.is_drawn(next) && look_of(scene, next).edge.file != look.edge.file &&
        scene.battle.height(next) >= scene.battle.height(cell))
      paint_edge(brush, cell, side, scene.looping(look.edge), light);
  }
}

void Landscape::draw_details(const Scene& scene, const CellBrush& brush, Cell cell) const {
  const Projection& projection = scene.camera.projection();
  Painter& painter = scene.painter;
  if (pictures_.cover(scene.battle, cell)) paint_rules(brush, cell);
  const bool shows_relief = projection.has_relief() && rules_.picture_layout.rise == 0;
  const bool seen = !scene.is_unseen(cell);
  const auto& sides = brush.shape().sides();
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const Cell next = projection.across(cell, sides[side]);
    const float drop = shows_relief ? projection.drop(cell, sides[side]) : 0;
    if (drop < -least_cliff) paint_shadow(brush, cell, side, painter.color("cliff.shadow"));
    if (drop > least_cliff)
      paint_rim(brush, cell, side, multiplied(painter.color("cliff.rim"), light_on(scene, cell)));
    if (seen && projection.is_drawn(next) && scene.is_unseen(next))
      paint_shadow(brush, cell, side, painter.color("fog.edge"));
  }
  if (const TeamId owner = scene.battle.owner(cell))
    paint_border(brush, cell, color_of(painter, rules_, owner));
  if (const Sprite* prop = prop_on(scene, cell); prop != nullptr && !stands_up(scene, *prop))
    draw_prop(scene, cell, *prop, 1);
  for (const Holding& mark : scene.battle.state().marks.of(rules_.grid.index(cell)))
    draw_mark(scene, brush, mark);
}

void Landscape::draw_mark(const Scene& scene, const CellBrush& brush, const Holding& mark) const {
  const Cell cell = rules_.grid.cell(mark.holder);
  const Tinted& art = marks_[mark.state];
  paint_top(brush, cell, scene.looping(art.sprite), multiplied(art.tint, light_on(scene, cell)),
            false);
  if (art.prop && art.prop.fits_cell()) draw_mark_prop(scene, mark, 1);
}

/// It takes the colours of whoever made it, and counts down the turns that it has left. Flat marks
/// do not count: a burning field would be a table of numbers.
void Landscape::draw_mark_prop(const Scene& scene, const Holding& mark, float opacity) const {
  const Cell cell = rules_.grid.cell(mark.holder);
  const Tinted& art = marks_[mark.state];
  SpriteStyle style{.tint = multiplied(art.tint, light_on(scene, cell)).faded(opacity)};
  if (const TeamId team = mark.source ? scene.battle.unit(mark.source).team : mark.team)
    style.team = color_of(scene.painter, rules_, team);
  const Rect box = scene.camera.square(cell);
  scene.painter.sprites().place(scene.looping(art.prop), box, style);
  if (box.w < smallest_counted_cell) return;
  if (const auto turns = scene.battle.turns_left(cell, mark.state)) {
    const Chip count{
        .icons = {}, .text = std::to_string(*turns), .color = scene.painter.color("warning")};
    draw_chip(scene.painter, {box.centre().x, box.y + box.h / 4}, count);
  }
}

const Sprite* Landscape::prop_on(const Scene& scene, Cell cell) const {
  const std::vector<Sprite>& props = look_of(scene, cell).props;
  return props.empty() || pictures_.cover(scene.battle, cell) ? nullptr : &scattered(props, cell);
}

std::vector<Upright> Landscape::uprights(const Scene& scene) const {
  const Camera& camera = scene.camera;
  const Projection& projection = camera.projection();
  const State& state = scene.battle.state();
  std::vector<Upright> found;
  if (!projection.slanted() && !has_tall_props_ && state.edges.empty() && state.owners.empty())
    return found;
  for (const Cell cell : camera.visible_cells(camera.reach())) {
    if (const std::optional<float> overhang = standing_on(scene, cell)) {
      const auto [x, y] = camera.place(cell);
      const float above = 0.8F + *overhang / 2;
      found.push_back(
          {projection.depth(cell), cell, nowhere, {x - 0.6F, y - above, 1.2F, above + 0.8F}});
    } else if (scene.battle.owner(cell)) {
      found.push_back({projection.depth(cell), cell});
    }
    for (const Border border : edges_of(projection, scene.battle, cell))
      found.push_back({(projection.depth(border.a) + projection.depth(border.b)) / 2, border.a,
                       border.b, hidden_by_edge(camera, border)});
  }
  std::ranges::stable_sort(found, {}, &Upright::depth);
  return found;
}

void Landscape::draw_upright(const Scene& scene, const Upright& upright, float opacity) const {
  if (upright.beyond == nowhere) return draw_standing(scene, upright.cell, opacity);
  const TerrainId terrain = scene.battle.edge(upright.cell, upright.beyond);
  if (!edges_.contains(terrain)) edges_[terrain] = edge_art(scene.painter, rules_, terrain);
  EdgeArt art = edges_[terrain];
  art.face = scene.looping(art.face);
  // It is lit if either side of it is watched, and is so thin that it must never be quite dark.
  const Color light =
      light_on(scene, scene.is_unseen(upright.cell) ? upright.beyond : upright.cell).lighter(0.4F);
  draw_edge(scene.painter, scene.camera, art, {upright.cell, upright.beyond}, light.faded(opacity));
}

std::optional<float> Landscape::standing_on(const Scene& scene, Cell cell) const {
  std::optional<float> overhang;
  if (const Sprite* prop = prop_on(scene, cell); prop != nullptr && stands_up(scene, *prop))
    overhang = prop->overhang();
  for (const Holding& mark : scene.battle.state().marks.of(rules_.grid.index(cell)))
    if (const Sprite& prop = marks_[mark.state].prop; !prop.fits_cell())
      overhang = std::max(overhang.value_or(0), prop.overhang());
  return overhang;
}

void Landscape::draw_standing(const Scene& scene, Cell cell, float opacity) const {
  if (const Sprite* prop = prop_on(scene, cell); prop != nullptr && stands_up(scene, *prop))
    draw_prop(scene, cell, *prop, opacity);
  for (const Holding& mark : scene.battle.state().marks.of(rules_.grid.index(cell)))
    if (!marks_[mark.state].prop.fits_cell()) draw_mark_prop(scene, mark, opacity);
  if (const TeamId owner = scene.battle.owner(cell))
    draw_flag(scene.painter, scene.camera, rules_, cell, owner, 1);
}

void Landscape::draw_prop(const Scene& scene, Cell cell, const Sprite& prop, float opacity) const {
  Sprites& sprites = scene.painter.sprites();
  const Sprite frame = scene.looping(prop);
  const Rect box = prop_box(scene.camera, cell, prop);
  const TeamId owner = scene.battle.owner(cell);
  const SpriteStyle style{
      .tint = multiplied(look_of(scene, cell).tint, light_on(scene, cell)).faded(opacity),
      .team = owner ? color_of(scene.painter, rules_, owner) : scene.painter.color("team.none")};
  const auto draw = [&](bool hidden) {
    if (!hidden) sprites.place(frame, box, style);
  };
  if (scene.camera.projection().slanted())
    draw_behind_ground(scene.painter, scene.camera, cell, sprites.placed(frame, box), draw);
  else
    draw(false);
}

void draw_on_cell(Painter& painter, const Camera& camera, const Tinted& art, Cell cell,
                  float opacity) {
  paint_top(CellBrush(painter, camera), cell, art.sprite, art.tint.faded(opacity), false);
  painter.sprites().place(art.prop, prop_box(camera, cell, art.prop),
                          {.tint = art.tint.faded(opacity)});
}

void draw_owner(Painter& painter, const Camera& camera, const Rules& rules, Cell cell, TeamId owner,
                float opacity) {
  if (!owner) return;
  paint_border(CellBrush(painter, camera), cell, color_of(painter, rules, owner).faded(opacity));
  draw_flag(painter, camera, rules, cell, owner, opacity);
}

}  // namespace gridstep::view

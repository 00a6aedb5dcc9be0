#include "view/board/art.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "core/text.hpp"
#include "effects/scenes.hpp"
#include "io/used_files.hpp"

namespace gridstep::view {
namespace {

constexpr int team_styles = 4;

/// Its place among the teams that play.
int rank_of(const Rules& rules, TeamId team) {
  const auto plays = [](const Team& other) { return other.control != Control::none; };
  return static_cast<int>(
      std::count_if(rules.teams.begin(), rules.teams.begin() + team.index, plays));
}

Sprite find(Painter& painter, const Rules& rules, std::string_view group,
            const Definition& definition, std::initializer_list<std::string_view> names) {
  return painter.sprites().find(group, names, folder_of(rules, definition.where));
}

/// What the scenario says of its units is no secret.
UnitTypeId known_type(const Query& battle, UnitId unit) {
  const auto& placements = battle.rules().placements;
  const bool is_blank = battle.unit(unit).away == Away::unseen && placements.has(unit);
  return is_blank ? placements[unit].type : battle.unit(unit).type;
}

void draw_shape(Painter& painter, int shape, Point c, float r, Color color) {
  if (shape == 0) {
    painter.disc(c, r, color);
  } else if (shape == 1) {
    r *= 1.25F;
    painter.polygon(
        std::array{c + Point{0, -r}, c + Point{r, 0}, c + Point{0, r}, c + Point{-r, 0}}, color);
  } else if (shape == 2) {
    painter.fill(Rect::around(c, 1.8F * r, 1.8F * r), color, r / 5);
  } else {
    painter.polygon(std::array{c + Point{-1.3F * r, -0.8F * r}, c + Point{1.3F * r, -0.8F * r},
                               c + Point{0, 1.5F * r}},
                    color);
  }
}

}  // namespace

std::filesystem::path folder_of(const Rules& rules, Location where) {
  return std::filesystem::path(rules.sources[where.source].path).parent_path();
}

Sprite icon_of(Painter& painter, const Rules& rules, const Definition& definition,
               std::string_view fallback) {
  return find(painter, rules, "icons", definition,
              {definition.looks.icon, definition.id, fallback});
}

Sprite icon_of(Painter& painter, const Rules& rules, AbilityId ability) {
  return icon_of(painter, rules, rules.abilities[ability], "ability");
}

Sprite icon_of(Painter& painter, const Rules& rules, StateId state) {
  for (; state; state = rules.states[state].parent) {
    if (Sprite icon = icon_of(painter, rules, rules.states[state], "")) return icon;
  }
  return painter.sprites().named("icons/state");
}

Sprite sprite_of(Painter& painter, const Query& battle, UnitId unit) {
  return sprite_of(painter, battle, unit, known_type(battle, unit));
}

Sprite sprite_of(Painter& painter, const Query& battle, UnitId unit, UnitTypeId seen_as) {
  const Rules& rules = battle.rules();
  const auto own = [&](const Definition& definition, std::string_view id = {}) {
    if (definition.looks.sprite.empty() && id.empty()) return Sprite{};
    return find(painter, rules, "units", definition, {definition.looks.sprite, id});
  };
  const auto held = battle.state().states.of(unit.index);
  for (auto latest = held.rbegin(); latest != held.rend(); ++latest) {
    if (Sprite sprite = own(rules.states[latest->state])) return sprite;
  }
  if (rules.placements.has(unit)) {
    if (Sprite sprite = own(rules.placements[unit])) return sprite;
  }
  for (UnitTypeId type = seen_as; type; type = rules.unit_types[type].extends) {
    if (Sprite sprite = own(rules.unit_types[type], rules.unit_types[type].id)) return sprite;
  }
  return painter.sprites().named("units/pawn");
}

Sprite given_portrait(Painter& painter, const Query& battle, UnitId unit) {
  const Definition* const giver = portrait_giver(battle.rules(), unit, known_type(battle, unit));
  if (giver == nullptr) return {};
  return find(painter, battle.rules(), "portraits", *giver, {giver->looks.portrait});
}

Sprite portrait_of(Painter& painter, const Query& battle, UnitId unit) {
  if (Sprite given = given_portrait(painter, battle, unit)) return given;
  const Sprite sprite = sprite_of(painter, battle, unit);
  const std::filesystem::path file = sprite.file;
  const bool shipped = painter.sprites().named("units/" + file.stem().string()).file == sprite.file;
  const Sprite& portrait = painter.sprites().named("portraits/" + file.stem().string());
  // A skin's own figure does not speak with the face of the one that it replaces.
  const auto root = [](const std::filesystem::path& path) {
    return path.parent_path().parent_path();
  };
  const bool is_outdated = root(portrait.file) != root(file) &&
                           root(portrait.file) == painter.skin().folders().back() / "sprites";
  return shipped && portrait && !is_outdated ? portrait : sprite;
}

Sprite impact_of(Painter& painter, const Rules& rules, AbilityId ability) {
  const Ability& kind = rules.abilities[ability];
  return find(painter, rules, "effects", kind, {kind.looks.sprite});
}

Sprite particles_sprite(Painter& painter, const Rules& rules, const events::ParticlesShown& shown,
                        Location where) {
  // Under fog an event may come without its place, so any asset of that name will do.
  const Asset* named = nullptr;
  for (const Asset& asset : rules.assets) {
    if (asset.kind != AssetKind::particles || !asset.is_file() || asset.name != shown.look)
      continue;
    if (named == nullptr || asset.where.source == where.source) named = &asset;
  }
  return named != nullptr ? painter.sprites().own(file_of(rules, *named)) : Sprite();
}

ArtMetrics measure_art(Painter& painter, const Rules& rules, const Projection& projection) {
  ArtMetrics metrics;
  const auto stands = [&](const Sprite& sprite) {
    metrics.headroom = std::max(metrics.headroom, sprite.overhang());
  };
  const auto stands_with_variations = [&](const Sprite& prop) {
    stands(prop);
    for (const std::string_view ending : variant::scattered) stands(sibling(painter, prop, ending));
  };
  for (const TerrainId terrain : rules.terrains.ids()) {
    const Tinted art = terrain_art(painter, rules, terrain);
    if (art.sprite.is_pixel_art())
      metrics.grains.push_back(static_cast<float>(art.sprite.sheet->width));
    stands_with_variations(art.prop);
  }
  for (const UnitType& type : rules.unit_types) {
    stands(find(painter, rules, "units", type, {type.looks.sprite, type.id}));
    metrics.headroom = std::max(metrics.headroom, projection.overhang(type.size));
  }
  for (const Placement& unit : rules.placements)
    stands(find(painter, rules, "units", unit, {unit.looks.sprite}));
  for (const StateId state : rules.states.ids()) {
    stands(find(painter, rules, "units", rules.states[state], {rules.states[state].looks.sprite}));
    stands(mark_art(painter, rules, state).prop);
  }
  if (!rules.pictures.empty())
    metrics.grains = {static_cast<float>(rules.picture_layout.cell_width) /
                      projection.shape().size().x};
  std::ranges::sort(metrics.grains, std::greater());
  return metrics;
}

Tinted terrain_art(Painter& painter, const Rules& rules, TerrainId terrain) {
  const Terrain& kind = rules.terrains[terrain];
  // The sprite `ground` is a grey fallback, which needs its tint.
  const std::string_view id = fold(kind.id) == "ground" ? std::string_view() : kind.id;
  if (Sprite sprite = find(painter, rules, "terrain", kind, {kind.looks.sprite, id})) {
    return {.sprite = sprite, .prop = sibling(painter, sprite, variant::prop)};
  }
  std::string_view shape = kind.cost > 1 || kind.blocks != 0 || kind.avoid ? "rough" : "ground";
  if ((kind.blocks & Terrain::move) != 0) shape = "block";
  std::string_view usual = shape;
  if (shape == "rough" && kind.avoid) usual = "hazard";
  if (shape == "rough" && (kind.blocks & Terrain::walk) != 0) usual = "gap";
  return {find(painter, rules, "terrain", kind, {shape}),
          parse_color(kind.looks.color).value_or(painter.color("terrain." + std::string(usual)))};
}

void draw_sample(Painter& painter, const Tinted& art, Rect square) {
  painter.sprites().draw(art.sprite, square, {.tint = art.tint});
  painter.sprites().draw(art.prop, square, {.tint = art.tint});
}

Sprite sibling(Painter& painter, const Sprite& sprite, std::string_view ending) {
  return sprite ? painter.sprites().variant(sprite, ending) : Sprite();
}

Table<TerrainId, Relief> reliefs_of(Painter& painter, const Rules& rules) {
  Table<TerrainId, Relief> reliefs;
  for (const TerrainId id : rules.terrains.ids()) {
    const Terrain& terrain = rules.terrains[id];
    Relief relief = (terrain.blocks & Terrain::walk) != 0 ? Relief::sunken : Relief::level;
    if ((terrain.blocks & Terrain::move) != 0) relief = Relief::solid;
    if (terrain_art(painter, rules, id).prop) relief = Relief::level;
    const std::string& sprite = terrain.looks.sprite;
    if ((terrain.blocks & Terrain::move) != 0 &&
        fold(sprite.empty() ? terrain.id : sprite) == "void")
      relief = Relief::absent;
    reliefs.push_back(relief);
  }
  return reliefs;
}

Color multiplied(Color color, Color by) {
  const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
  return {times(color.r, by.r), times(color.g, by.g), times(color.b, by.b), times(color.a, by.a)};
}

Tinted mark_art(Painter& painter, const Rules& rules, StateId mark) {
  const StateKind& kind = rules.states[mark];
  if (Sprite sprite =
          find(painter, rules, "marks", kind, {kind.looks.sprite, kind.id, kind.looks.icon})) {
    return {.sprite = sprite, .prop = sibling(painter, sprite, variant::prop)};
  }
  return {painter.sprites().named("marks/mark"),
          parse_color(kind.looks.color).value_or(painter.color(kind.avoid ? "bad" : "accent"))};
}

Color color_of(const Painter& painter, const Rules& rules, TeamId team) {
  if (const auto own = parse_color(rules.teams[team].looks.color)) return *own;
  if (rules.teams[team].control == Control::none) return painter.color("team.none");
  return painter.color("team." + std::to_string(rank_of(rules, team) % team_styles + 1));
}

void draw_emblem(Painter& painter, const Rules& rules, TeamId team, Point centre, float radius) {
  draw_team_shape(painter, rules, team, centre, radius + 1.5F, painter.color("halo"));
  draw_team_shape(painter, rules, team, centre, radius,
                  color_of(painter, rules, team).darker(0.12F));
}

void draw_team_shape(Painter& painter, const Rules& rules, TeamId team, Point centre, float radius,
                     Color color) {
  const bool plays = rules.teams[team].control != Control::none;
  draw_shape(painter, plays ? rank_of(rules, team) % team_styles : 2, centre, radius, color);
}

}  // namespace gridstep::view

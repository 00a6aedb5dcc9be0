#pragma once

#include <filesystem>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/query.hpp"
#include "view/board/projection.hpp"
#include "view/kit/painter.hpp"

// Which picture and colour stand for each thing in the rules. An author's `sprite` or `icon`
// comes first, then a shipped sprite named as the thing's id, and then a plain fallback.
namespace gridstep::view {

/// The folder of the file that a definition is in, where its pictures are looked for.
std::filesystem::path folder_of(const Rules& rules, Location where);

Sprite icon_of(Painter& painter, const Rules& rules, const Definition& definition,
               std::string_view fallback);
Sprite icon_of(Painter& painter, const Rules& rules, AbilityId ability);
Sprite icon_of(Painter& painter, const Rules& rules, StateId state);
Sprite sprite_of(Painter& painter, const Query& battle, UnitId unit);
/// The same for one that is remembered as being of that type.
Sprite sprite_of(Painter& painter, const Query& battle, UnitId unit, UnitTypeId seen_as);
/// The picture that a unit or its type names in `portrait`; or none.
Sprite given_portrait(Painter& painter, const Query& battle, UnitId unit);
/// Its sprite, if it has no portrait.
Sprite portrait_of(Painter& painter, const Query& battle, UnitId unit);

/// What plays on each cell that an ability strikes, if anything does.
Sprite impact_of(Painter& painter, const Rules& rules, AbilityId ability);
/// For a `<particles>` at `where` that names a picture, and not a look.
Sprite particles_sprite(Painter& painter, const Rules& rules, const events::ParticlesShown& shown,
                        Location where);

/// What a game's pictures ask of the camera.
struct ArtMetrics {
  /// Its ground is pixel art that is even when a figure is a multiple of one of these many pixels
  /// wide. The largest comes first.
  std::vector<float> grains;
  float headroom = 0;  ///< How far the tallest reaches above its cell, in figure widths.
};
ArtMetrics measure_art(Painter& painter, const Rules& rules, const Projection& projection);

struct Tinted {
  Sprite sprite;
  Color tint;
  Sprite prop;  ///< What stands up from terrain, such as a tree.
};
/// As seen from above, in a square.
void draw_sample(Painter& painter, const Tinted& art, Rect square);
/// The sprite `NAME-ending` that lies beside `NAME`, if there is one.
Sprite sibling(Painter& painter, const Sprite& sprite, std::string_view ending);
Table<TerrainId, Relief> reliefs_of(Painter& painter, const Rules& rules);
Tinted terrain_art(Painter& painter, const Rules& rules, TerrainId terrain);
Tinted mark_art(Painter& painter, const Rules& rules, StateId mark);

Color multiplied(Color color, Color by);
Color color_of(const Painter& painter, const Rules& rules, TeamId team);
/// A circle, diamond, square or triangle, so that teams are not told apart by colour alone.
void draw_emblem(Painter& painter, const Rules& rules, TeamId team, Point centre, float radius);
/// That shape alone, in any colour.
void draw_team_shape(Painter& painter, const Rules& rules, TeamId team, Point centre, float radius,
                     Color color);

}  // namespace gridstep::view

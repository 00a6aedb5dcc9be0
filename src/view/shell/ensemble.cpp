#include "view/shell/ensemble.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "gridstep/model/cutscene.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

/// Of the room's width, for one portrait and for all that stand on one side.
constexpr float widest_portrait = 0.42F, widest_wing = 0.5F;
/// Shipped faces and sprites have little detail, and would look coarse any larger.
constexpr float stand_in_share = 0.6F;

std::string key_of(const Query& battle, UnitId unit, const std::string& name) {
  if (unit) return "unit " + fold(unit_label(battle.rules(), battle.state(), unit));
  return name.empty() ? "" : "name " + name;
}

/// One that is out of sight wears the colours that the scenario gives it.
TeamId seen_team(const Query& battle, UnitId unit) {
  const auto& placements = battle.rules().placements;
  const bool is_blank = battle.unit(unit).away == Away::unseen && placements.has(unit);
  return is_blank ? placements[unit].team : battle.unit(unit).team;
}

Sprite named_portrait(Painter& painter, std::string_view name,
                      const std::filesystem::path& folder) {
  return painter.sprites().find("portraits", {&name, 1}, folder);
}

}  // namespace

Wing Ensemble::emptier_side() const {
  const auto on_left = std::ranges::count(figures_, Wing::left, &Figure::side);
  return 2 * on_left > std::ssize(figures_) ? Wing::right : Wing::left;
}

Ensemble::Figure& Ensemble::enter(Painter& painter, const Query& battle, UnitId unit,
                                  const std::string& name) {
  const std::string key = key_of(battle, unit, name);
  if (const auto known = std::ranges::find(figures_, key, &Figure::key); known != figures_.end())
    return *known;
  Figure figure{.key = key, .side = emptier_side(), .team = painter.color("team.none")};
  if (unit) {
    figure.usual = portrait_of(painter, battle, unit);
    figure.stands_in = !given_portrait(painter, battle, unit);
    figure.team = color_of(painter, battle.rules(), seen_team(battle, unit));
  }
  return figures_.emplace_back(std::move(figure));
}

void Ensemble::follow(Painter& painter, const Query& battle, const events::Staged& cue,
                      const std::filesystem::path& folder) {
  if (cue.cue == StageCue::hide) {
    const std::string key = key_of(battle, cue.unit, cue.name);
    std::erase_if(figures_, [&](const Figure& figure) { return figure.key == key; });
    return;
  }
  if (!cue.unit && cue.name.empty()) return;
  Figure& figure = enter(painter, battle, cue.unit, cue.name);
  if (cue.side != Wing::any) figure.side = cue.side;
  if (!cue.expression.empty()) figure.expression = cue.expression;
  if (const Sprite portrait = named_portrait(painter, cue.picture, folder)) {
    figure.usual = portrait;
    figure.for_line = {};
    figure.stands_in = false;
  }
}

void Ensemble::give_word(Painter& painter, const Query& battle, const events::Said& line,
                         const std::filesystem::path& folder) {
  std::erase_if(figures_, [](const Figure& figure) { return figure.key.empty(); });
  const Sprite portrait = named_portrait(painter, line.portrait, folder);
  speaker_.reset();
  if (!line.unit && line.name.empty() && !portrait) return;
  Figure& figure = enter(painter, battle, line.unit, line.name);
  speaker_ = figure.key;
  figure.for_line = portrait;
  // Somebody who is no unit has no other portrait to go back to.
  if (!line.unit && portrait) figure.usual = portrait;
}

const Ensemble::Figure* Ensemble::speaker() const {
  if (!speaker_) return nullptr;
  const auto found = std::ranges::find(figures_, *speaker_, &Figure::key);
  return found == figures_.end() ? nullptr : &*found;
}

bool Ensemble::is_authors(Painter& painter, const Figure& figure) {
  if (!figure.for_line && (figure.stands_in || !figure.usual)) return false;
  const std::filesystem::path file = (figure.for_line ? figure.for_line : figure.usual).file;
  return file.parent_path() != painter.skin().folders().back() / "sprites" / "portraits";
}

Sprite Ensemble::face_of(Painter& painter, const Figure& figure) {
  const Sprite& portrait = figure.for_line ? figure.for_line : figure.usual;
  if (!figure.expression.empty() && is_authors(painter, figure)) {
    if (portrait.has(figure.expression)) return painter.playing(portrait, figure.expression);
    if (const Sprite& beside = painter.sprites().variant(portrait, '-' + figure.expression))
      return painter.playing(beside);
  }
  // With no `idle`, a sheet would run through all its expressions.
  const bool has_tags = portrait.sheet && !portrait.sheet->clips.empty();
  return has_tags && !portrait.has(plain_expression) ? portrait : painter.playing(portrait);
}

void Ensemble::draw(Painter& painter, Rect room, bool mirror) {
  for (const Figure& figure : figures_)
    if (&figure != speaker()) draw_figure(painter, room, figure, mirror);
  if (const Figure* const figure = speaker()) draw_figure(painter, room, *figure, mirror);
}

void Ensemble::draw_figure(Painter& painter, Rect room, const Figure& figure, bool mirror) {
  const Sprite face = face_of(painter, figure);
  const float share = is_authors(painter, figure) ? 1 : stand_in_share;
  const Point most{room.w * widest_portrait, room.h * share};
  if (!face || most.x < 1 || most.y < 1) return;
  const Point size = size_of(painter, face, most);

  // Each stands further in than the one who came before it, and they overlap if they must.
  const auto shares_side = [&](const Figure& other) {
    return other.side == figure.side && (other.usual || other.for_line);
  };
  const auto before = std::count_if(std::as_const(figures_).data(), &figure, shares_side);
  const auto others = std::max<std::ptrdiff_t>(1, std::ranges::count_if(figures_, shares_side) - 1);
  const float step =
      std::min(size.x * 0.65F, (room.w * widest_wing - size.x) / static_cast<float>(others));
  const float inward = size.x / 2 + step * static_cast<float>(before);
  const bool is_right = figure.side == Wing::right;
  const Point centre{is_right ? room.right() - inward : room.x + inward,
                     room.bottom() - size.y / 2};
  painter.sprites().draw(face, Rect::around(centre, most.x, most.y),
                         {.tint = &figure == speaker() ? Color{} : painter.color("listener"),
                          .team = figure.team,
                          .flip_x = mirror && is_right,
                          .whole = true});
}

Point Ensemble::size_of(Painter& painter, const Sprite& face, Point most) {
  const int width = painter.pixels(most.x), height = painter.pixels(most.y);
  const auto [known, is_new] = pixel_sizes_.try_emplace({face.file, width, height});
  if (is_new)
    if (const auto drawn = painter.sprites().rasterise(face, width, height, {}))
      known->second = {static_cast<float>(drawn->w), static_cast<float>(drawn->h)};
  return known->second * (1 / painter.scale());
}

}  // namespace gridstep::view

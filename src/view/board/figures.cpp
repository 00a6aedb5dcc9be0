// Units: their bodies in motion, states, casts, and what they have left to do.
#include <algorithm>
#include <array>

#include "view/battle/relevance.hpp"
#include "view/board/acting.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/figure.hpp"
#include "view/board/gauges.hpp"
#include "view/board/ground.hpp"
#include "view/board/marks.hpp"
#include "view/board/pose.hpp"

namespace gridstep::view {
namespace {

/// The opacity of what would hide a unit.
constexpr float faint_prop = 0.45F, faint_wall = 0.7F, faint_figure = 0.55F;

class FiguresPanel : public Panel {
 public:
  explicit FiguresPanel(const Board& board) : board_(board) {}

  void draw_units(Ui& ui) override {
    const auto& actors = board_.stage().actors();
    std::vector<UnitId> seen;
    for (const UnitId unit : actors.ids())
      if (shows(actors[unit])) seen.push_back(unit);
    std::ranges::stable_sort(seen, {}, [&](UnitId unit) { return depth_of(actors[unit]); });
    draw_among_uprights(ui, seen);
    std::erase_if(seen, [&](UnitId unit) { return !actors[unit].present; });
    const bool detailed = board_.camera().cell_size() >= smallest_detailed_cell;
    for (const UnitId unit : seen) {
      if (!detailed) break;
      draw_states(ui, unit, box_of(actors[unit]));
      draw_readiness(ui, unit, box_of(actors[unit]));
    }
    draw_pointer(ui);
    // After those, since where figures overlap, one's states fall on the health of the one behind.
    plates_.clear();
    for (const UnitId unit : seen) draw_gauges(ui, board_, unit, fate_of(unit), plates_);
    for (const UnitId unit : seen)
      if (detailed) draw_cast(ui, unit, actors[unit], full_height(ui, unit));
  }

  /// A pointer of facing would hide their numbers.
  void draw_over_units(Ui& ui) override {
    for (const auto& [box, plate] : plates_) draw_plate(ui, box, plate);
  }

 private:
  bool shows(const Actor& actor) const {
    return (actor.present || actor.fade.running(board_.stage().now())) &&
           board_.camera().sees(actor.place, actor.size);
  }
  Rect box_of(const Actor& actor) const { return board_.camera().square(actor.place, actor.size); }

  /// Of the two places that it is between, the one in front.
  Footprint front_cells(const Actor& actor) const {
    const Projection& projection = board_.camera().projection();
    const bool leaving =
        actor.place != actor.to && projection.depth(actor.last_cell) > projection.depth(actor.cell);
    return {leaving ? actor.last_cell : actor.cell, actor.size};
  }
  float depth_of(const Actor& actor) const {
    return board_.camera().projection().depth(front_cells(actor));
  }

  /// `units` are from back to front. A prop or a wall that would hide one is drawn faintly.
  void draw_among_uprights(Ui& ui, const std::vector<UnitId>& units) {
    const auto& actors = board_.stage().actors();
    const Landscape& landscape = landscape_.of(board_);
    const Query battle = board_.query();
    const Scene scene = scene_of(board_, battle);
    auto next = units.begin();
    const auto draw_next = [&] {
      const auto is_behind = [&](UnitId unit) { return hides(actors[*next], actors[unit]); };
      const bool is_faint =
          actors[*next].size != Extent() && std::any_of(units.begin(), next, is_behind);
      draw_body(ui, *next, actors[*next], is_faint ? faint_figure : 1);
    };
    for (const Upright& upright : landscape.uprights(scene)) {
      for (; next != units.end() && depth_of(actors[*next]) < upright.depth; ++next) draw_next();
      const auto is_covered = [&](UnitId unit) {
        return upright.hides.contains(actors[unit].place);
      };
      const float faint = upright.beyond == nowhere ? faint_prop : faint_wall;
      landscape.draw_upright(scene, upright,
                             std::any_of(units.begin(), next, is_covered) ? faint : 1);
    }
    for (; next != units.end(); ++next) draw_next();
  }

  bool hides(const Actor& large, const Actor& other) const {
    const Rect box = box_of(large);
    return board_.camera().projection().slanted() && other.size == Extent() &&
           box.inset(box.w / 4, 0).contains(box_of(other).centre());
  }

  const UnitForecast* fate_of(UnitId unit) const {
    const auto& all = board_.annotations().fates;
    const auto found = std::ranges::find(all, unit, &UnitForecast::unit);
    return found == all.end() ? nullptr : &*found;
  }

  const Readiness* readiness(UnitId unit) const {
    const auto& all = board_.annotations().readiness;
    const auto found = std::partition_point(all.begin(), all.end(),
                                            [&](const auto& one) { return one.unit < unit; });
    return found != all.end() && found->unit == unit ? &*found : nullptr;
  }

  /// The tag for a cast that it holds over turns, or for a channel.
  std::string_view stance_of(const Query& battle, UnitId unit, const Actor& actor) const {
    AbilityId held = actor.pulses > 0 ? actor.casting : AbilityId();
    for (const CastId cast : actor.present ? battle.casts_of(unit) : std::vector<CastId>())
      if (battle.turns_to_wait(cast) > 0) held = battle.state().casts[cast].ability;
    return held ? battle.rules().abilities[held].cast_animation : std::string_view();
  }

  /// Its box, made as tall as its sprite at rest.
  Rect full_height(Ui& ui, UnitId unit) const {
    const Actor& actor = board_.stage().actors()[unit];
    const Rect square = box_of(actor);
    const Sprite sprite = sprite_of(ui, board_.query(), unit, actor.type);
    if (!sprite.sheet) return square;
    const Rect frame = ui.sprites().placed(
        sprite, sprite_square(ui, board_.camera(), sprite, actor.place, actor.size));
    const float head =
        frame.y + frame.h * sprite.sheet->body.y / static_cast<float>(sprite.sheet->height);
    const float more = std::max(0.F, square.y - head);
    return {square.x, square.y - more, square.w, square.h + more};
  }

  void draw_body(Ui& ui, UnitId unit, const Actor& actor, float opacity) const {
    const Query battle = board_.query();
    const Camera& camera = board_.camera();
    Pose pose = pose_of(actor, board_.stage().now(), board_.app().settings.reduced_motion);
    pose.opacity *= opacity;
    const Rect upright = box_of(actor);
    Rect above_ground = ui.clip();
    if (pose.sunk > 0) above_ground.h = upright.bottom() - upright.h / 8 - above_ground.y;
    if (above_ground.h <= 0) return;
    const Canvas::Clip clip(ui, above_ground);
    const auto* left = readiness(unit);
    const bool spent = left != nullptr && !left->moves && !left->acts;

    App& app = board_.app();
    const ActedFrame acted =
        act(sprite_of(ui, battle, unit, actor.type), actor, stance_of(battle, unit, actor),
            {board_.stage().now(), app.now(), app.settings.reduced_motion});
    if (acted.changes_in) app.wake_in(*acted.changes_in);
    const Sprite& sprite = acted.sprite;
    const Point sunk{0, pose.sunk * upright.h / camera.cell_size()};
    const Rect square =
        sprite_square(ui, camera, sprite, actor.place + pose.offset + sunk, actor.size);
    SpriteStyle style{.tint = (spent ? ui.color("spent") : Color{}).faded(pose.opacity),
                      .team = color_of(ui, battle.rules(), actor.team),
                      .flip_x = acted.mirrored,
                      .degrees = pose.degrees};
    const Rect box = ui.sprites().placed(sprite, square, style);
    draw_behind_ground(ui, board_.camera(), front_cells(actor), box, [&](bool hidden) {
      SpriteStyle part = style;
      if (hidden) part.tint = multiplied(style.tint, ui.color("behind"));
      ui.sprites().place(sprite, square, part);
    });
    if (pose.flash > 0) {
      style.silhouette = true;
      style.tint = Color{}.faded(pose.opacity * pose.flash);
      ui.sprites().place(sprite, square, style);
    }
  }

  /// Over whoever is chosen or has the turn, where figures overlap and hide its tile.
  void draw_pointer(Ui& ui) const {
    const Annotations& marks = board_.annotations();
    const UnitId unit = marks.in_turn ? marks.in_turn : marks.chosen;
    const auto& actors = board_.stage().actors();
    if (!board_.camera().projection().slanted() || !actors.has(unit) || !actors[unit].present)
      return;
    const Rect square = full_height(ui, unit);
    const auto draw_wedge = [&](float size, Color color) {
      const Point middle{square.centre().x, square.y - 7};
      ui.polygon(std::array{middle + Point{-size, -0.6F * size}, middle + Point{size, -0.6F * size},
                            middle + Point{0, size}},
                 color);
    };
    draw_wedge(11, ui.color("halo"));
    draw_wedge(7.5F, ui.color("accent"));
  }

  /// Down the left side, each with its turns left, or else its stacks.
  void draw_states(Ui& ui, UnitId unit, Rect square) const {
    constexpr std::size_t most_shown = 3;
    const Query battle = board_.query();
    auto states = battle.states_of(unit);
    std::erase_if(states, [&](const Holding& held) {
      return !is_shown(battle, battle.rules().states[held.state], unit);
    });
    const float side = std::clamp(board_.camera().cell_size() * 0.24F, 11.F, 22.F);
    Rect slot{square.x + 1, square.y + 1, side, side};
    const TextStyle style{.font = "key", .zoom = std::max(0.85F, side / 16)};
    for (std::size_t place = 0; place < std::min(states.size(), most_shown); ++place) {
      const Holding& held = states[place];
      std::string count;
      if (held.stacks > 1) count = ui.say("stacks", {{"count", held.stacks}});
      if (const auto turns = battle.turns_left(unit, held.state)) count = std::to_string(*turns);
      const bool overflows = place + 1 == most_shown && states.size() > most_shown;
      const float extra = count.empty() || overflows ? 0 : ui.text_width(count, style) + 3;
      ui.fill({slot.x, slot.y, side + extra, side}, ui.color("chip"),
              std::min(side / 3, ui.size("radius")));
      if (overflows) return ui.icon("plus", slot.inset(2));
      ui.sprites().draw(icon_of(ui, battle.rules(), held.state), slot.inset(0.5F));
      ui.label({slot.right(), slot.y, extra, side}, count, style);
      slot.y += side;
    }
  }

  /// Only for one that is half done: a fresh unit is bright, and a spent one is grey.
  void draw_readiness(Ui& ui, UnitId unit, Rect square) const {
    const auto* left = readiness(unit);
    if (left == nullptr || (left->acts && left->moves) || board_.annotations().chosen == unit ||
        board_.annotations().aiming || fate_of(unit) != nullptr)
      return;
    const float side = std::clamp(board_.camera().cell_size() * 0.24F, 11.F, 20.F);
    Rect slot{square.right() - side - 1, square.y + 1, side, side};
    for (const auto& [has, icon] :
         {std::pair(left->acts, "action"), std::pair(left->moves, "move")}) {
      if (!has) continue;
      ui.fill(slot, ui.color("chip"), ui.size("radius") > 0 ? side / 2 : 0);
      ui.icon(icon, slot.inset(1));
      slot.y += side + 1;
    }
  }

  /// A bar for a cast time or a channel, or the turns that a slow cast still needs.
  void draw_cast(Ui& ui, UnitId unit, const Actor& actor, Rect square) const {
    const Query battle = board_.query();
    const Millis now = board_.stage().now();
    const Rect bar = Rect::around({square.centre().x, square.y - 3}, square.w * 0.8F, 6);
    const bool has_bar = actor.casting && (actor.cast_time.running(now) || actor.pulses > 0);
    if (has_bar) {
      ui.fill(bar.inset(-1.5F), ui.color("halo"), 5);
      const bool channels = actor.pulses > 0;
      ui.bar(bar,
             channels ? 1 - ease::progress(actor.pulses_done, 0, actor.pulses)
                      : actor.cast_time.share(now),
             ui.color(channels ? "channel" : "accent"));
    }
    for (const CastId cast : battle.casts_of(unit)) {
      const AbilityId ability = battle.state().casts[cast].ability;
      const int turns = battle.turns_to_wait(cast);
      if (turns == 0 || !ability) continue;
      draw_chip(
          ui, {square.centre().x, square.y - (has_bar ? 16.F : 2.F)},
          {{icon_of(ui, battle.rules(), ability)}, std::to_string(turns), ui.color("warning")});
    }
  }

  const Board& board_;
  LandscapeCache landscape_;
  std::vector<PlacedPlate> plates_;  ///< Of this frame.
};

}  // namespace

std::unique_ptr<Panel> make_figures(const Board& board) {
  return std::make_unique<FiguresPanel>(board);
}

}  // namespace gridstep::view

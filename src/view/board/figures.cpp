// Units: their bodies in motion, health, states, casts, and what they have left to do.
#include <algorithm>
#include <array>

#include "view/battle/relevance.hpp"
#include "view/board/acting.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/ground.hpp"
#include "view/board/marks.hpp"
#include "view/board/pose.hpp"

namespace gridstep::view {
namespace {

constexpr float smallest_detailed_cell = 30;
constexpr int most_notches = 12;

class FiguresPanel : public Panel {
 public:
  explicit FiguresPanel(const Board& board) : board_(board) {}

  void draw_units(Ui& ui) override {
    const auto& actors = board_.stage().actors();
    std::vector<UnitId> seen;
    for (const UnitId unit : actors.ids()) {
      const Actor& actor = actors[unit];
      const bool shows = actor.present || actor.fade.running(board_.stage().now());
      if (shows && board_.camera().sees(actor.place)) seen.push_back(unit);
    }
    std::ranges::stable_sort(seen, {}, [&](UnitId unit) { return depth_of(actors[unit]); });
    draw_among_props(ui, seen);
    std::erase_if(seen, [&](UnitId unit) { return !actors[unit].present; });
    for (const UnitId unit : seen) {
      const Rect square = board_.camera().square(actors[unit].place);
      if (square.w < smallest_detailed_cell) continue;
      draw_states(ui, unit, square);
      draw_readiness(ui, unit, square);
    }
    draw_pointer(ui);
    // After those, since where figures overlap, one's badges fall on the health of the one behind.
    for (const UnitId unit : seen)
      draw_health(ui, unit, actors[unit], board_.camera().square(actors[unit].place));
    for (const UnitId unit : seen) {
      const Rect square = board_.camera().square(actors[unit].place);
      if (square.w >= smallest_detailed_cell)
        draw_cast(ui, unit, actors[unit], full_height(ui, unit, square));
    }
  }

 private:
  /// Of the two cells that it is between, the one in front.
  Cell front_cell(const Actor& actor) const {
    const Projection& projection = board_.camera().projection();
    const bool leaving =
        actor.place != actor.to && projection.depth(actor.last_cell) > projection.depth(actor.cell);
    return leaving ? actor.last_cell : actor.cell;
  }
  float depth_of(const Actor& actor) const {
    return board_.camera().projection().depth(front_cell(actor));
  }

  /// `units` are from back to front. A prop that would hide one is drawn faintly.
  void draw_among_props(Ui& ui, const std::vector<UnitId>& units) {
    const Camera& camera = board_.camera();
    const auto& actors = board_.stage().actors();
    auto next = units.begin();
    const Landscape& landscape = landscape_.of(board_);
    if (camera.projection().slanted() || landscape.has_tall_props()) {
      const Query battle = board_.query();
      const Scene scene = scene_of(board_, battle);
      for (const Cell cell : camera.visible_cells(camera.reach())) {
        const std::optional<float> overhang = landscape.standing_on(scene, cell);
        if (!overhang) continue;
        for (; next != units.end() && depth_of(actors[*next]) < camera.projection().depth(cell);
             ++next)
          draw_body(ui, *next, actors[*next]);
        const auto is_covered = [&](UnitId unit) {
          const Point apart = actors[unit].place - camera.place(cell);
          return std::abs(apart.x) < 0.6F && apart.y < 0.8F && -apart.y < 0.8F + *overhang / 2;
        };
        landscape.draw_standing(scene, cell,
                                std::any_of(units.begin(), next, is_covered) ? 0.45F : 1);
      }
    }
    for (; next != units.end(); ++next) draw_body(ui, *next, actors[*next]);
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

  /// Its square, made as tall as its sprite at rest.
  Rect full_height(Ui& ui, UnitId unit, Rect square) const {
    const Sprite sprite = sprite_of(ui, board_.query(), unit, board_.stage().actors()[unit].type);
    if (!sprite.sheet) return square;
    const Rect frame = ui.sprites().placed(sprite, square);
    const float head =
        frame.y + frame.h * sprite.sheet->body.y / static_cast<float>(sprite.sheet->height);
    const float more = std::max(0.F, square.y - head);
    return {square.x, square.y - more, square.w, square.h + more};
  }

  void draw_body(Ui& ui, UnitId unit, const Actor& actor) const {
    const Query battle = board_.query();
    const Camera& camera = board_.camera();
    const Pose pose = pose_of(actor, board_.stage().now(), board_.app().settings.reduced_motion);
    const Rect square = camera.square(actor.place + pose.offset + Point{0, pose.sunk});
    Rect above_ground = ui.clip();
    if (pose.sunk > 0)
      above_ground.h = camera.square(actor.place).bottom() - square.h / 8 - above_ground.y;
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
    SpriteStyle style{.tint = (spent ? ui.color("spent") : Color{}).faded(pose.opacity),
                      .team = color_of(ui, battle.rules(), actor.team),
                      .flip_x = acted.mirrored,
                      .degrees = pose.degrees};
    const Rect box = ui.sprites().placed(sprite, square, style);
    draw_behind_ground(ui, board_.camera(), front_cell(actor), box, [&](bool hidden) {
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

  void draw_health(Ui& ui, UnitId unit, const Actor& actor, Rect square) const {
    const Query battle = board_.query();
    const TeamId team = actor.team;
    const int most = std::max({1, actor.hp, battle.stat(unit, stats::max_hp)});
    if (most == 1 && battle.rules().teams[team].control == Control::none) return;
    const bool detailed = square.w >= smallest_detailed_cell;
    const float radius = detailed ? std::clamp(square.w * 0.15F, 7.5F, 12.F) : square.w * 0.16F;
    const Point badge{square.x + radius + 1.5F, square.bottom() - radius - 1};
    const float height = std::clamp(square.w * 0.13F, 4.F, 10.F);
    const bool has_badge = ui.skin().shows("badges");
    const Rect trough =
        has_badge
            ? Rect{badge.x + radius - 2, square.bottom() - height - square.w * 0.03F,
                   square.w * 0.96F - 2 * radius, height}
            : Rect{square.x, square.bottom() - height, square.w, height}.inset(square.w / 8, 0);
    if (!battle.holds(battle.rules().stats[stats::hp].shown, {.self = unit, .focus = actor.cell})) {
      if (has_badge) draw_badge(ui, battle.rules(), team, badge, radius * 0.7F);
      return;
    }
    const Rect bar = trough.inset(detailed ? 1.5F : 1);
    const auto draw_part = [&](float from, float to, Color color) {
      const float each = bar.w / static_cast<float>(most);
      ui.fill({bar.x + from * each, bar.y, (std::min(to, static_cast<float>(most)) - from) * each,
               bar.h},
              color);
    };
    const auto hp = static_cast<float>(actor.hp);
    ui.fill(trough, ui.color("health.trough"), std::min(2.F, ui.size("radius")));
    draw_part(0, static_cast<float>(most), ui.color("health.empty"));
    draw_part(hp, actor.drained_hp, ui.color("focus"));
    draw_part(0, hp, color_of(ui, battle.rules(), team).lighter(0.25F));
    if (const UnitForecast* fate = fate_of(unit)) {
      const auto low = static_cast<float>(fate->hp_low);
      const auto high = static_cast<float>(fate->hp_high);
      draw_part(low, hp, ui.color("accent").darker(0.35F));
      draw_part(high, hp, ui.color("accent").lighter(0.4F));
      draw_part(hp, high, ui.color("good"));
    }
    for (int notch = 1; detailed && most <= most_notches && notch < most; ++notch) {
      const float x = bar.x + bar.w * static_cast<float>(notch) / static_cast<float>(most);
      ui.fill({x, bar.y, ui.units(std::max(1, ui.pixels(1))), bar.h}, ui.color("health.trough"));
    }

    if (!has_badge) return;
    draw_badge(ui, battle.rules(), team, badge, radius);
    if (!detailed) return;
    const std::string number = std::to_string(actor.hp);
    // The badge has room for three digits, so more are written along the bar.
    if (number.size() > 3) {
      const Rect along = trough.inset(2, 0);
      const TextStyle style = ui.fitted(number, along.w, {"caption", {}, Align::centre, true});
      if (ui.text_width(number, style) <= along.w) ui.label(along, number, style);
      return;
    }
    ui.label(Rect::around(badge, 4 * radius, radius), number,
             {.font = "caption",
              .align = Align::centre,
              .zoom = radius / (number.size() > 1 ? 10.5F : 9) * (number.size() > 2 ? 0.75F : 1)});
  }

  /// Over whoever is chosen or has the turn, where figures overlap and hide its tile.
  void draw_pointer(Ui& ui) const {
    const Annotations& marks = board_.annotations();
    const UnitId unit = marks.in_turn ? marks.in_turn : marks.chosen;
    const auto& actors = board_.stage().actors();
    if (!board_.camera().projection().slanted() || !actors.has(unit) || !actors[unit].present)
      return;
    const Rect square = full_height(ui, unit, board_.camera().square(actors[unit].place));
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
    const float side = std::clamp(square.w * 0.24F, 11.F, 22.F);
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
    const float side = std::clamp(square.w * 0.24F, 11.F, 20.F);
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
};

}  // namespace

std::unique_ptr<Panel> make_figures(const Board& board) {
  return std::make_unique<FiguresPanel>(board);
}

}  // namespace gridstep::view

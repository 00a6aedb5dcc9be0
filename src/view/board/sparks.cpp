// Projectiles, tracers, the flash of a swept area, and particles.
#include <algorithm>
#include <map>
#include <numbers>

#include "core/text.hpp"
#include "view/battle/relevance.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"
#include "view/particles/painter.hpp"

namespace gridstep::view {
namespace {

constexpr Millis flash_ms = 320;
constexpr std::size_t most_particles = 4096;

SDL_FPoint sdl(Point point) { return {point.x, point.y}; }

ParticleSystem::Tint tint_of(std::optional<Color> color) {
  if (!color) return std::nullopt;
  return SDL_Color{color->r, color->g, color->b, 255};
}

/// One cell of a projectile's flight.
struct FlyingShot {
  events::ProjectileFlying shot;
  TimeSpan time;
  Color tint;
  // From the ends of its line to the middles of the large units there.
  Point launch;
  Point landing;

  Point place(const Projection& projection, Millis now) const {
    const float flown = static_cast<float>(shot.number - 1) + time.share(now);
    const float share = flown / static_cast<float>(std::max(1, shot.line.length()));
    Point at = projection.along(shot.line, flown) + launch * std::max(0.F, 1 - share) +
               landing * std::max(0.F, 1 - std::abs(share - 1));
    if (shot.arc_length > 0) at.y -= ease::arch(flown / static_cast<float>(shot.arc_length));
    return at;
  }
};

struct Tracer {
  Point from;
  Point to;
  Color color;
  TimeSpan time;
};

struct Flash {
  std::vector<Cell> cells;
  Color color;
  TimeSpan time;
};

/// What has been shown of the latest cast.
struct CastSoFar {
  bool shown = false;          ///< A projectile or a spell has shown where its damage comes from.
  std::optional<Color> color;  ///< Of the element that it last touched with.
  std::optional<Point> last_victim;
  std::map<std::pair<Cell, ElementId>, Millis> puffed;
};

class Sparks : public Panel {
 public:
  explicit Sparks(const Board& board) : board_(board) {}

  void jumped() override {
    flights_.clear();
    tracers_.clear();
    flashes_.clear();
    particles_.clear();
  }

  void hear(const Event& event) override {
    const Millis now = board_.stage().now();
    if (const auto* shot = event.as<events::ProjectileFlying>()) {
      flights_.push_back({*shot,
                          {now, shot->takes},
                          color_of(event).lighter(0.3F),
                          off_middle(shot->line.start),
                          off_middle(shot->line[std::max(1, shot->line.length())])});
      cast_.shown = true;
    } else if (const auto* order = event.as<events::TeamCast>()) {
      show_team_cast(*order);
    } else if (const auto* taken = event.as<events::OwnerChanged>()) {
      add_flash({taken->cell}, taken->to ? team_color(taken->to) : Color{});
    } else if (const auto cells = cells_to_paint(board_.rules(), event); !cells.empty()) {
      add_flash({cells.begin(), cells.end()}, color_of(event));
    } else if (const auto* cast = event.as<events::CastChanged>()) {
      if (cast->stage == Happening::cast_started) cast_ = {};
      if (cast->stage == Happening::cast_interrupted && board_.query().alive(cast->unit))
        puff("smoke", place_of(cast->unit));
    } else if (const auto* blow = event.as<events::Damaged>()) {
      show_blow(*blow, event);
    } else if (const auto* touched = event.as<events::Touched>()) {
      show_touch(*touched);
    } else {
      puff_for(event);
    }
  }

  void update(int /*elapsed_ms*/) override {
    App& app = board_.app();
    if (std::exchange(ui_revision_, app.ui_revision()) != app.ui_revision()) {
      const Status loaded =
          particles_.load(app.ui_folder() / "particles.xml", app.skin().own_file("particles.xml"));
      if (!loaded) board_.on_fault(to_string(loaded.diagnostics().front()));
    }
    const Millis now = board_.stage().now();
    const Millis before = std::exchange(updated_, now);
    particles_.update(static_cast<float>(now - before));
    for (const FlyingShot& flight : flights_) {
      const Millis from = std::max(before, flight.time.start);
      const Millis to = std::min(now, flight.time.end());
      if (!flight.shot.link.form || to <= from) continue;
      particles_.trail(fold(board_.rules().forms[flight.shot.link.form].id),
                       sdl(flight.place(projection(), from)), sdl(flight.place(projection(), to)),
                       static_cast<float>(to - from), tint(flight.shot.link));
    }
    for (const Actor& actor : board_.stage().actors()) {
      if (!actor.cast_time.running(now) || app.settings.reduced_motion) continue;
      if (actor.act.time.running(now)) continue;  // Its own clip shows the wind-up.
      particles_.trail("charge", sdl(actor.place), sdl(actor.place),
                       static_cast<float>(now - before));
    }
    const auto over = [&](const auto& one) { return !one.time.running(now); };
    std::erase_if(flights_, over);
    std::erase_if(tracers_, over);
    std::erase_if(flashes_, over);
    if (!particles_.idle() || !flights_.empty() || !tracers_.empty() || !flashes_.empty())
      app.wake_in(0);
  }

  void draw_under_units(Ui& ui) override {
    for (const Flash& flash : flashes_) {
      const Color color = flash.color.faded(1 - flash.time.share(board_.stage().now()));
      draw_area(ui, board_.camera(), flash.cells, color.faded(0.45F), color);
    }
  }

  void draw_over_units(Ui& ui) override {
    const Camera& camera = board_.camera();
    const Millis now = board_.stage().now();
    for (const Tracer& tracer : tracers_) {
      ui.line(camera.to_screen(tracer.from), camera.to_screen(tracer.to), camera.cell_size() / 14,
              tracer.color.lighter(0.4F).faded(1 - tracer.time.share(now)));
    }
    for (const FlyingShot& flight : flights_) draw_flight(ui, flight);
    painter_.draw(particles_, sdl(camera.to_screen({}) * ui.scale()),
                  camera.cell_size() * ui.scale());
  }

 private:
  const Projection& projection() const { return board_.camera().projection(); }

  Point place_of(UnitId unit) const {
    const auto& actors = board_.stage().actors();
    return actors.has(unit) ? actors[unit].to
                            : board_.camera().place(board_.query().unit(unit).cell);
  }

  /// The middle of a unit's figure if its anchor were there.
  Point place_of(UnitId unit, Cell anchor) const {
    const auto& actors = board_.stage().actors();
    return board_.camera().place(
        Footprint(anchor, actors.has(unit) ? actors[unit].size : Extent()));
  }

  /// From a cell to the middle of whoever is on it.
  Point off_middle(Cell cell) const {
    const Query battle = board_.query();
    const UnitId unit = battle.unit_at(cell);
    return unit ? projection().centre(battle.footprint(unit)) - projection().centre(cell) : Point{};
  }

  Color team_color(TeamId team) const {
    return view::color_of(board_.app().ui(), board_.rules(), team);
  }

  Color color_of(const Event& event) const {
    const Color usual = board_.app().skin().color("accent");
    if (!event.ability) return usual;
    if (cast_.color) return *cast_.color;
    return parse_color(board_.rules().abilities[event.ability].looks.color).value_or(usual);
  }

  ParticleSystem::Tint tint(const SpellLink& link) const {
    return tint_of(parse_color(board_.rules().elements[link.element].looks.color));
  }

  void puff(std::string_view look, Point at, Point heading = {}, ParticleSystem::Tint color = {}) {
    if (!board_.app().settings.reduced_motion) particles_.emit(look, sdl(at), sdl(heading), color);
  }

  /// Cells that are flashing already are left as they are.
  void add_flash(std::vector<Cell> cells, Color color) {
    std::sort(cells.begin(), cells.end());
    if (std::ranges::count(flashes_, cells, &Flash::cells) == 0)
      flashes_.push_back({std::move(cells), color, {board_.stage().now(), flash_ms}});
  }

  /// No figure makes a gesture for it, so its aim lights up.
  void show_team_cast(const events::TeamCast& cast) {
    cast_ = {};
    if (cast.aim == nowhere) return;
    std::vector<Cell> cells;
    for (const Cell cell : aimed_at(board_.query(), cast.ability, cast.aim)) cells.push_back(cell);
    add_flash(std::move(cells), parse_color(board_.rules().abilities[cast.ability].looks.color)
                                    .value_or(team_color(cast.team).lighter(0.4F)));
  }

  bool are_neighbours(UnitId a, UnitId b) const {
    const auto& actors = board_.stage().actors();
    return actors.has(a) && actors.has(b) &&
           board_.query().distance(actors[a].footprint(), actors[b].footprint()) <= 1;
  }

  void show_blow(const events::Damaged& blow, const Event& event) {
    const Point at = place_of(blow.unit);
    const Point from = blow.dealer ? place_of(blow.dealer) : at;
    const bool has_impact =
        event.ability && impact_of(board_.app().ui(), board_.rules(), event.ability);
    if (blow.amount > 0 && !has_impact) puff("hit", at, at - from);
    const bool is_near = (at - from).length() <= 1.55F || are_neighbours(blow.dealer, blow.unit);
    if (!event.ability || cast_.shown || is_near) return;
    tracers_.push_back(
        {cast_.last_victim.value_or(from), at, color_of(event), {board_.stage().now(), flash_ms}});
    if (follows_units(board_.rules(), event)) cast_.last_victim = at;
  }

  void show_touch(const events::Touched& touched) {
    const Rules& rules = board_.rules();
    // A chained spell touches the same cell many times at once, and one puff tells of them all.
    const Millis now = board_.stage().now();
    const auto [last, first] = cast_.puffed.try_emplace({touched.cell, touched.link.element}, now);
    if (first || now - last->second >= flash_ms) {
      last->second = now;
      puff(fold(rules.forms[touched.link.form].id), board_.camera().place(touched.cell),
           board_.camera().place(touched.cell) - board_.camera().place(touched.origin),
           tint(touched.link));
    }
    cast_.shown = true;
    cast_.color = parse_color(rules.elements[touched.link.element].looks.color);
    // A shape is swept before it is known what it carries.
    for (Flash& flash : flashes_) {
      if (flash.time.start == now) flash.color = cast_.color.value_or(flash.color);
    }
  }

  /// Terrain that swallows a unit shows the look with its own id, if there is one.
  void show_death(const events::Died& death) {
    const Actor::Fate fate = board_.stage().actors()[death.unit].fate;
    if (fate == Actor::Fate::acts) return;
    const Point at = place_of(death.unit, death.cell);
    if (fate != Actor::Fate::sinks) return puff("death", at);
    const Terrain& terrain = board_.query().terrain(death.cell);
    const std::string look = fold(terrain.looks.sprite.empty() ? terrain.id : terrain.looks.sprite);
    puff(particles_.has(look) ? look : "dust", at + Point{0, 0.3F});
  }

  void puff_for(const Event& event) {
    if (const auto* healed = event.as<events::Healed>()) puff("heal", place_of(healed->unit));
    if (const auto* died = event.as<events::Died>()) show_death(*died);
    if (const auto* spawned = event.as<events::Spawned>())
      puff("spawn", place_of(spawned->unit, spawned->cell));
    if (const auto* changed = event.as<events::EdgeChanged>()) {
      const auto [a, b] = changed->between;
      puff("dust", mix(board_.camera().place(a), board_.camera().place(b), 0.5F));
    }
    if (const auto* changed = event.as<events::TerrainChanged>())
      puff("dust", board_.camera().place(changed->cell));
    if (const auto* bumped = event.as<events::Bumped>()) {
      puff("bump", mix(place_of(bumped->unit), board_.camera().place(bumped->against), 0.5F));
    }
    if (const auto* entered = event.as<events::StateEntered>()) {
      puff("state", place_of(entered->unit), {},
           tint_of(parse_color(board_.rules().states[entered->state].looks.color)));
    }
    if (const auto* moved = event.as<events::Moved>();
        moved != nullptr && moved->how != Motion::walk) {
      puff(moved->how == Motion::teleport ? "teleport" : "dust",
           place_of(moved->unit, moved->from));
    }
    if (const auto* shown = event.as<events::ParticlesShown>();
        shown != nullptr && shown->look.find('.') == std::string::npos) {
      puff(fold(shown->look), board_.camera().place(shown->cell),
           board_.camera().projection().way(shown->heading), tint_of(parse_color(shown->color)));
    }
  }

  /// A spell is all particles, unless its projectile names a sprite.
  void draw_flight(Ui& ui, const FlyingShot& flight) const {
    const Node& node = board_.rules().nodes[flight.shot.node];
    if (flight.shot.link.form && node.sprite.empty()) return;
    const Millis now = board_.stage().now();
    const Point way = flight.place(projection(), flight.time.end()) -
                      flight.place(projection(), flight.time.start);
    const Sprite sprite = ui.sprites().find(
        "projectiles", std::initializer_list<std::string_view>{node.sprite, "bolt"},
        folder_of(board_.rules(), node.where));
    const Rect square = board_.camera().square(flight.place(projection(), now));
    // One that is drawn for each facing is not turned.
    const ClipChoice facing = sprite.clip("idle", way);
    const Clip& clip = facing ? *facing.clip : sprite.usual();
    const Millis flown = now - flight.time.start + (flight.shot.number - 1) * flight.time.takes;
    const float degrees = std::atan2(way.y, way.x) * 180 / std::numbers::pi_v<float>;
    ui.sprites().place(
        sprite.at(clip.looped(board_.app().settings.reduced_motion ? 0 : flown).frame),
        sprite.is_pixel_art() ? square : square.inset(square.w * 0.1F),
        {.tint = sprite.file == ui.sprites().named("projectiles/bolt").file ? flight.tint : Color{},
         .flip_x = facing.has_facing && facing.mirrored,
         .centred = true,
         .degrees = facing.has_facing ? 0 : degrees});
  }

  const Board& board_;
  ParticleSystem particles_{most_particles};
  ParticlePainter painter_{board_.app().ui()};
  std::vector<FlyingShot> flights_;
  std::vector<Tracer> tracers_;
  std::vector<Flash> flashes_;
  CastSoFar cast_;
  Millis updated_ = 0;
  int ui_revision_ = -1;
};

}  // namespace

std::unique_ptr<Panel> make_sparks(const Board& board) { return std::make_unique<Sparks>(board); }

}  // namespace gridstep::view

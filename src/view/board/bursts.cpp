// Sprites that play once on a cell: an ability's impact, and a `<particles>` that names a file.
#include <algorithm>
#include <vector>

#include "view/board/art.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {
namespace {

/// How long a picture of one frame is shown, as it fades.
constexpr Millis still_burst_ms = 400;

class Bursts : public Panel {
 public:
  explicit Bursts(const Board& board) : board_(board) {}

  void jumped() override { bursts_.clear(); }

  void hear(const Event& event) override {
    if (const auto* shown = event.as<events::ParticlesShown>()) {
      add(particles_sprite(board_.app().ui(), board_.rules(), *shown, event.where), shown->cell,
          board_.camera().projection().way(shown->heading),
          parse_color(shown->color).value_or(Color{}));
    } else if (const auto* blow = event.as<events::Damaged>()) {
      add_impact(event, blow->dealer, cells_of(blow->unit));
    } else if (const auto* cure = event.as<events::Healed>()) {
      add_impact(event, cure->healer, cells_of(cure->unit));
    } else if (const auto* struck = event.as<events::Struck>()) {
      add_impact(event, event.actor, struck->cell);
    }
  }

  void update(int /*elapsed_ms*/) override {
    const Millis now = board_.stage().now();
    std::erase_if(bursts_, [&](const Burst& burst) { return !burst.time.running(now); });
    if (!bursts_.empty()) board_.app().wake_in(0);
  }

  void draw_over_units(Ui& ui) override {
    const Millis now = board_.stage().now();
    for (const Burst& burst : bursts_) {
      const Clip& clip = *burst.choice.clip;
      const float opacity = clip.once.size() > 1 ? 1 : 1 - ease::in(burst.time.share(now));
      ui.sprites().place(
          burst.sprite.at(clip.played(now - burst.time.start).frame),
          board_.camera().square(board_.camera().place(burst.cells)),
          {.tint = burst.tint.faded(opacity), .flip_x = burst.choice.mirrored, .centred = true});
    }
  }

 private:
  struct Burst {
    Sprite sprite;
    ClipChoice choice;
    Footprint cells;
    Color tint;
    TimeSpan time;
  };

  Footprint cells_of(UnitId unit) const {
    const auto& actors = board_.stage().actors();
    return actors.has(unit) ? actors[unit].footprint() : nowhere;
  }

  void add_impact(const Event& event, UnitId by, Footprint cells) {
    if (!event.ability) return;
    const Footprint from = cells_of(by);
    add(impact_of(board_.app().ui(), board_.rules(), event.ability), cells,
        from.anchor == nowhere ? Point{} : board_.camera().projection().way(from, cells), {});
  }

  void add(const Sprite& sprite, Footprint cells, Point way, Color tint) {
    if (!sprite || !board_.rules().grid.contains_all(cells) || board_.app().settings.reduced_motion)
      return;
    const Millis now = board_.stage().now();
    // A cell is struck just before whoever is on it is damaged, and one burst tells of both.
    std::erase_if(bursts_, [&](const Burst& burst) {
      return burst.cells.overlaps(cells) && burst.sprite.file == sprite.file;
    });
    ClipChoice choice = sprite.clip("idle", way == Point{} ? Point{1, 0} : way);
    if (!choice) choice = {&sprite.usual(), way.x < 0};
    const Millis length = choice.clip->once.size() > 1 ? choice.clip->length() : still_burst_ms;
    bursts_.push_back({sprite, choice, cells, tint, {now, length}});
  }

  const Board& board_;
  std::vector<Burst> bursts_;
};

}  // namespace

std::unique_ptr<Panel> make_bursts(const Board& board) { return std::make_unique<Bursts>(board); }

}  // namespace gridstep::view

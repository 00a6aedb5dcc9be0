// Under fog: where each enemy that is out of sight was last seen.
#include <map>

#include "view/battle/session.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

constexpr float ghost_opacity = 0.42F;

class LastSeen : public Panel {
 public:
  using Panel::Panel;

  void jumped() override {
    if (std::exchange(rules_, &session_.rules()) != &session_.rules()) memories_.clear();
  }

  void draw_under_units(Ui& ui) override {
    if (session_.outlook().watched.empty()) return;
    const Query battle = session_.query();
    for (const Sighting& sighting : battle.state().sightings) {
      if (battle.alive(sighting.unit)) remember(ui, sighting);
      if (is_lost(sighting)) draw_ghost(ui, sighting);
    }
  }

  void draw_over_units(Ui& ui) override {
    if (!session_.viewer()) return;
    for (const Sighting& sighting : session_.battle().state().sightings) {
      if (sighting.cell != session_.cursor() || !is_lost(sighting)) continue;
      const Rect square = session_.camera().square(sighting.cell);
      const std::string text = ui.say("fog.last_seen", {{"unit", recall(ui, sighting).name},
                                                        {"round", std::max(1, sighting.round)}});
      draw_chip(ui, {square.centre().x, square.y - 6},
                {.text = text, .color = ui.color("last_seen")});
    }
  }

 private:
  /// The battle as a side knows it holds only a blank for a unit that is out of sight.
  struct Memory {
    std::string name;
    Sprite sprite;
  };

  bool is_lost(const Sighting& sighting) const {
    const auto& actors = session_.stage().actors();
    if (actors.has(sighting.unit) && actors[sighting.unit].present) return false;
    const Query battle = session_.query();
    return !battle.alive(sighting.unit) && !sighting.gone && !battle.unit_at(sighting.cell);
  }

  void remember(Ui& ui, const Sighting& sighting) {
    const Query battle = session_.query();
    memories_[{sighting.side, sighting.unit}] = {name_of(battle, sighting.unit),
                                                 sprite_of(ui, battle, sighting.unit)};
  }

  /// After a save is opened, only the place is remembered.
  Memory recall(Ui& ui, const Sighting& sighting) const {
    const auto found = memories_.find({sighting.side, sighting.unit});
    if (found != memories_.end()) return found->second;
    return {ui.say("somebody"), ui.sprites().named("units/pawn")};
  }

  void draw_ghost(Ui& ui, const Sighting& sighting) const {
    const Camera& camera = session_.camera();
    if (!camera.sees(sighting.cell)) return;
    const Rect square = camera.square(sighting.cell);
    // Where the side can see that it has gone, only the question mark is left.
    if (!session_.outlook().watched[session_.rules().grid.index(sighting.cell)])
      ui.sprites().draw(recall(ui, sighting).sprite, square.inset(square.w / 12),
                        {.tint = ui.color("last_seen").faded(ghost_opacity), .silhouette = true});
    ui.label(square, ui.say("fog.mark"),
             {.font = "heading",
              .color = ui.color("last_seen"),
              .align = Align::centre,
              .halo = true,
              .zoom = std::min(1.F, square.w / 56)});
  }

  const Rules* rules_ = nullptr;
  std::map<std::pair<TagId, UnitId>, Memory> memories_;
};

}  // namespace

std::unique_ptr<Panel> make_last_seen(Session& session) {
  return std::make_unique<LastSeen>(session);
}

}  // namespace gridstep::view

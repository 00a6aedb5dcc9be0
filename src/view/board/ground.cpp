// The landscape, and on a key, each cell's height.
#include "view/board/ground.hpp"

namespace gridstep::view {
namespace {

constexpr float smallest_numbered_cell = 22;

class Ground : public Panel {
 public:
  explicit Ground(Session& session) : Panel(session) {
    const Rules& rules = session.rules();
    if (!rules.uses.heights && rules.view == MapView::flat) return;
    session.add_tool({.action = "flatten",
                      .icon = "heights",
                      .run = [this] { toggle_flatness(); },
                      .enabled = [this] { return session_.at_rest(); },
                      .active = [this] { return session_.camera().flattened(); },
                      .on_bar = true});
  }

  void draw_under_units(Ui& /*ui*/) override {
    const Query battle = session_.query();
    const std::optional<int> changes_in = landscape_.of(session_).draw(scene_of(session_, battle));
    if (changes_in && !session_.app().settings.reduced_motion) session_.app().wake_in(*changes_in);
  }

  void draw_over_units(Ui& ui) override {
    const Camera& camera = session_.camera();
    if (!camera.flattened() || camera.cell_size() < smallest_numbered_cell) return;
    const Query battle = session_.query();
    for (const Cell cell : camera.visible_cells()) {
      if (battle.unit_at(cell) || battle.blocks(cell, Terrain::move)) continue;
      ui.label(Rect::around(camera.ground(cell), camera.cell_size(), 0),
               std::to_string(battle.height(cell)),
               {.font = "caption", .align = Align::centre, .halo = true});
    }
  }

 private:
  void toggle_flatness() {
    if (!session_.at_rest()) return;
    session_.camera().flatten(!session_.camera().flattened());
    // Every figure has a new place.
    session_.show({});
  }

  LandscapeCache landscape_;
};

}  // namespace

Scene scene_of(Session& session, const Query& battle) {
  App& app = session.app();
  const auto is_unseen = [&watched = session.outlook().watched,
                          &grid = session.rules().grid](Cell cell) {
    return !watched.empty() && grid.contains(cell) && !watched[grid.index(cell)];
  };
  return {.painter = app.ui(),
          .camera = session.camera(),
          .battle = battle,
          .now = app.settings.reduced_motion ? 0 : app.now(),
          .is_unseen = is_unseen};
}

std::unique_ptr<Panel> make_ground(Session& session) { return std::make_unique<Ground>(session); }

}  // namespace gridstep::view

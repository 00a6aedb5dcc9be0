// Terrain, a Tiled map's own pictures, and marks.
#include <algorithm>

#include "view/battle/session.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

struct TerrainLook {
  std::vector<Sprite> variations;
  Sprite edge;
  Color tint;
};

/// The sprite `NAME-ending` that lies beside `NAME`, if there is one.
Sprite sibling(Ui& ui, const Sprite& sprite, std::string_view ending) {
  const std::filesystem::path path = sprite.file;
  const std::string name = path.stem().string() + std::string(ending) + path.extension().string();
  return ui.sprites().find("", std::initializer_list<std::string_view>{name}, path.parent_path());
}

unsigned scatter(Cell cell) {
  return (static_cast<unsigned>(cell.x) * 73'856'093U ^
          static_cast<unsigned>(cell.y) * 19'349'663U) *
             2'654'435'761U >>
         20U;
}

class Ground : public Panel {
 public:
  using Panel::Panel;

  void draw_under_units(Ui& ui) override {
    if (rules_ != session_.battle().shared_rules() ||
        ui_revision_ != session_.app().ui_revision()) {
      look_up(ui);
    }
    const Camera& camera = session_.camera();
    ui.outline(camera.map_rect().inset(-3), ui.color("edge"), 3, 4);
    for (const Cell cell : camera.visible_cells()) {
      if (!draw_pictures(ui, cell)) draw_terrain(ui, cell);
    }
    draw_grid(ui);
    for (const Holding& mark : session_.battle().state().marks) {
      const Cell cell = rules_->grid.cell(mark.holder);
      if (!camera.sees(cell)) continue;
      const Tinted& art = marks_[mark.state];
      ui.sprites().draw(art.sprite, camera.square(cell), {.tint = art.tint});
    }
  }

 private:
  void look_up(Ui& ui) {
    rules_ = session_.battle().shared_rules();
    ui_revision_ = session_.app().ui_revision();
    terrains_.clear();
    for (const TerrainId terrain : rules_->terrains.ids()) {
      const Tinted art = terrain_art(ui, *rules_, terrain);
      TerrainLook look{{art.sprite}, sibling(ui, art.sprite, "-edge"), art.tint};
      for (const char* ending : {"-2", "-3"}) {
        if (Sprite more = sibling(ui, art.sprite, ending)) look.variations.push_back(more);
      }
      terrains_.push_back(std::move(look));
    }
    marks_.clear();
    for (const StateId state : rules_->states.ids()) marks_.push_back(mark_art(ui, *rules_, state));
    files_.clear();
    for (const std::string_view file : rules_->picture_files) {
      files_.push_back(ui.sprites().find("", {&file, 1}));
    }
    pictures_ = rules_->pictures;
    std::stable_sort(pictures_.begin(), pictures_.end(),
                     [](const TilePicture& a, const TilePicture& b) { return a.cell < b.cell; });
  }

  /// Says whether there were any. They stand for the terrain only until it changes.
  bool draw_pictures(Ui& ui, Cell cell) const {
    if (session_.query().tile(cell).terrain != rules_->map[rules_->grid.index(cell)]) return false;
    bool drawn = false;
    auto picture =
        std::partition_point(pictures_.begin(), pictures_.end(),
                             [&](const TilePicture& other) { return other.cell < cell; });
    for (; picture != pictures_.end() && picture->cell == cell; ++picture) {
      const auto real = [](int number) { return static_cast<float>(number); };
      const Sprite sprite{
          files_[picture->file].file,
          {real(picture->x), real(picture->y), real(picture->width), real(picture->height)}};
      ui.sprites().draw(sprite, session_.camera().square(cell),
                        {.transpose = picture->flip_diagonal,
                         .flip_x = picture->flip_horizontal,
                         .flip_y = picture->flip_vertical});
      drawn |= static_cast<bool>(sprite);
    }
    return drawn;
  }

  void draw_terrain(Ui& ui, Cell cell) const {
    const Query battle = session_.query();
    const TerrainLook& look = terrains_[battle.tile(cell).terrain];
    const Rect square = session_.camera().square(cell);
    ui.sprites().draw(look.variations[scatter(cell) % look.variations.size()], square,
                      {.tint = look.tint});
    if (!look.edge) return;
    // An edge is drawn for the top side, and turned to face the others.
    for (const Cell side : Grid{}.directions()) {
      if (!rules_->grid.contains(cell + side)) continue;
      if (terrains_[battle.tile(cell + side).terrain].edge.file == look.edge.file) continue;
      ui.sprites().draw(look.edge, square,
                        {.tint = look.tint,
                         .transpose = side.x != 0,
                         .flip_x = side.x + side.y > 0,
                         .flip_y = side.y > side.x});
    }
  }

  void draw_grid(Ui& ui) const {
    const Camera& camera = session_.camera();
    const Rect map = camera.map_rect();
    const Rect seen = map.intersection(camera.view());
    const Color color = ui.color("grid");
    const float width = ui.units(std::max(1, ui.pixels(1)));
    for (int x = 1; x < rules_->grid.width; ++x) {
      ui.fill({map.x + camera.cell_size() * static_cast<float>(x), seen.y, width, seen.h}, color);
    }
    for (int y = 1; y < rules_->grid.height; ++y) {
      ui.fill({seen.x, map.y + camera.cell_size() * static_cast<float>(y), seen.w, width}, color);
    }
  }

  std::shared_ptr<const Rules> rules_;
  int ui_revision_ = 0;
  Table<TerrainId, TerrainLook> terrains_;
  Table<StateId, Tinted> marks_;
  std::vector<Sprite> files_;
  std::vector<TilePicture> pictures_;  ///< In reading order.
};

}  // namespace

std::unique_ptr<Panel> make_ground(Session& session) { return std::make_unique<Ground>(session); }

}  // namespace gridstep::view

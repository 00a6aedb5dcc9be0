#include "view/studio/thumbnails.hpp"

#include <SDL_render.h>

#include <algorithm>
#include <span>
#include <utility>

#include "gridstep/io/campaign.hpp"
#include "io/scenario/scenario.hpp"
#include "io/skin_files.hpp"
#include "io/used_files.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/board/art.hpp"
#include "view/board/miniature.hpp"
#include "view/studio/sketch.hpp"

namespace gridstep::view {
namespace {

bool draw_sprite(Ui& ui, const Sprite& sprite, std::optional<Color> team = {}) {
  ui.sprites().draw(sprite, ui.bounds(), {.team = team});
  return static_cast<bool>(sprite);
}

bool draw_named_sprite(Ui& ui, const Sprite& sprite, std::optional<int> frame) {
  if (!frame || !sprite.sheet) {
    draw_sample(ui, {.sprite = sprite, .prop = sibling(ui, sprite, variant::prop)}, ui.bounds());
    return static_cast<bool>(sprite);
  }
  if (*frame < 0 || *frame >= std::ssize(sprite.sheet->frames)) return false;
  ui.sprites().draw(sprite.at(*frame), ui.bounds(), {.whole = true});
  return true;
}

bool draw_terrain_sample(Ui& ui, const Rules& rules, TerrainId terrain) {
  if (reliefs_of(ui, rules)[terrain] == Relief::absent)
    ui.outline(ui.bounds(), ui.color("faint"), 2);
  else
    draw_sample(ui, terrain_art(ui, rules, terrain), ui.bounds());
  return true;
}

bool draw_definition(Ui& ui, const Rules& rules, const Subject& subject) {
  const auto find = [&]<class Key>(Key /*none*/, std::string_view kind) {
    return subject.kind == kind ? rules.find<Key>(subject.id) : Key();
  };
  const auto icon = [&](const Definition& definition, std::string_view fallback = {}) {
    return draw_sprite(ui, icon_of(ui, rules, definition, fallback));
  };
  const auto figure = [&](UnitId unit, UnitTypeId type, TeamId team) {
    State unplayed;
    return draw_sprite(ui, sprite_of(ui, Query(rules, unplayed), unit, type),
                       team ? std::optional(color_of(ui, rules, team)) : std::nullopt);
  };

  if (const auto id = find(TerrainId(), "terrain")) return draw_terrain_sample(ui, rules, id);
  if (const auto id = find(UnitTypeId(), "unit-type")) {
    const auto team = rules.find<TeamId>(subject.team);
    return figure({}, id, team ? team : rules.first_team);
  }
  if (const UnitId id(find(UnitNameId(), "unit").index); rules.placements.has(id))
    return figure(id, rules.placements[id].type, rules.placements[id].team);
  if (const auto id = find(TeamId(), "team")) {
    draw_emblem(ui, rules, id, ui.bounds().centre(), std::min(ui.bounds().w, ui.bounds().h) / 3.6F);
    return true;
  }
  if (const auto id = find(AbilityId(), "ability")) return draw_sprite(ui, icon_of(ui, rules, id));
  if (const auto id = find(StateId(), "state")) return draw_sprite(ui, icon_of(ui, rules, id));
  if (const auto id = find(ItemTypeId(), "item"))
    return draw_sprite(ui, icon_of_item(ui, rules, id));
  if (const auto id = find(VarId(), "var")) return icon(rules.vars[id]);
  if (const auto id = find(FormId(), "form")) return icon(rules.forms[id]);
  if (const auto id = find(EmissionId(), "emission")) return icon(rules.emissions[id]);
  if (const auto id = find(ElementId(), "element")) return icon(rules.elements[id]);
  if (const auto id = find(StatId(), "stat"))
    return icon({.id = subject.id, .looks = rules.stats[id].looks, .where = rules.stats[id].where});
  return false;
}

/// Drawing on a clear ground multiplies each colour by its alpha, which this undoes.
std::vector<std::uint8_t> straight_rgba(const SDL_Surface& surface, int width, int height) {
  std::vector<std::uint8_t> bytes;
  bytes.reserve(std::size_t{4} * width * height);
  for (int y = 0; y < height; ++y) {
    const auto* const row = static_cast<const std::uint32_t*>(surface.pixels) + y * surface.w;
    for (const std::uint32_t pixel : std::span(row, width)) {
      const std::uint32_t alpha = pixel >> 24U;
      for (const unsigned shift : {16U, 8U, 0U})
        bytes.push_back(static_cast<std::uint8_t>(
            std::min(255U, (pixel >> shift & 255U) * 255 / std::max(alpha, 1U))));
      bytes.push_back(static_cast<std::uint8_t>(alpha));
    }
  }
  return bytes;
}

}  // namespace

Thumbnails::Thumbnails(const std::filesystem::path& ui_folder, Skin skin)
    : surface_(make_surface(largest_side, largest_side)),
      renderer_(SDL_CreateSoftwareRenderer(surface_.get())),
      ui_(renderer_.get(), ui_folder, std::move(skin)) {}

std::vector<std::uint8_t> Thumbnails::draw(const Subject& subject, int width, int height) {
  if (std::min(width, height) < 1 || std::max(width, height) > largest_side) return {};
  wear_skin_of(subject.file);
  ui_.Canvas::begin_frame({static_cast<float>(width), static_cast<float>(height)}, 1, {});
  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 0);
  SDL_RenderClear(renderer_.get());
  const bool painted = paint(subject);
  SDL_RenderFlush(renderer_.get());
  ui_.Canvas::end_frame();
  return painted ? straight_rgba(*surface_, width, height) : std::vector<std::uint8_t>();
}

void Thumbnails::wear_skin_of(const std::filesystem::path& game) {
  const std::filesystem::path folder = skin_folder(game);
  if (std::exchange(worn_, folder) == folder) return;
  if (Result<Skin> skin = Skin::load(ui_.skin().folders().back(), folder))
    ui_.set_skin(std::move(*skin));
}

Sprite Thumbnails::sprite(const Subject& subject) {
  wear_skin_of(subject.file);
  const std::string_view name = subject.id;
  for (const char* folder :
       {subject.folder.c_str(), "units", "icons", "terrain", "marks", "projectiles"})
    if (Sprite found = ui_.sprites().find(folder, {&name, 1}, subject.file.parent_path()))
      return found;
  return {};
}

void Thumbnails::rules_changed() {
  for (auto& [file, loaded] : loaded_) loaded.fresh = false;
}

/// A campaign is shown by its first battle.
const std::shared_ptr<const Rules>& Thumbnails::rules_in(const std::filesystem::path& file) {
  Loaded& loaded = loaded_[file];
  if (std::exchange(loaded.fresh, true)) return loaded.rules;
  if (const LoadedRules rules = load_draft(file)) {
    loaded.rules = *rules;
  } else if (const Result<Playthrough> opened = open_playthrough(file); opened && opened->journey) {
    if (const Result<Battle> first = open_battle(*opened->journey))
      loaded.rules = first->shared_rules();
  }
  return loaded.rules;
}

bool Thumbnails::paint(const Subject& subject) {
  if (subject.kind == "sprite") return draw_named_sprite(ui_, sprite(subject), subject.frame);
  const std::shared_ptr<const Rules>& rules = rules_in(subject.file);
  if (!rules) return false;
  if (subject.kind != "battle") return draw_definition(ui_, *rules, subject);
  if (rules->map.empty()) return false;
  draw_map(ui_, ui_.bounds().inset(4), sketch_of(ui_, *rules, {}).query());
  return true;
}

}  // namespace gridstep::view

#include "io/scenario/tiled_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "io/tiled/formats.hpp"
#include "io/tiled/translation.hpp"

namespace gridstep {
namespace {

Result<TiledMap> read_through(Documents& documents, Piece map, const std::string& name) {
  const auto reader = [&](const std::filesystem::path& file) -> Result<XmlDocument> {
    const Result<Piece> root = documents.open(file, {}, parse_tiled_file);
    if (!root) return root.diagnostics();
    return XmlDocument{*root->xml, {}};
  };
  const std::string_view project = trim(map->get("project"));
  return read_tiled(documents.beside(map, name), reader,
                    project.empty() ? std::filesystem::path() : documents.beside(map, project));
}

/// One that is about a whole file is told at the `<map>` that names it.
void pass_on(Loading& loading, Piece map, Diagnostic diagnostic) {
  if (diagnostic.line == 0)
    diagnostic = {loading.rules.sources[map.source].path, map->line,
                  fmt::format("cannot use '{}': {}", diagnostic.file, diagnostic.message),
                  diagnostic.warning};
  loading.report(std::move(diagnostic));
}

Tiling tiling_of(const TiledMap& tiled) {
  const Words staggers = words(Stagger{});
  const auto found = std::ranges::find(staggers, tiled.stagger);
  return found == staggers.end() ? Tiling::squares
                                 : static_cast<Tiling>(found - staggers.begin() + 1);
}

/// What the `<map>` leaves unsaid of its cells' shape comes from Tiled.
void take_shape(Loading& loading, Piece map, const TiledMap& tiled) {
  Rules& rules = loading.rules;
  rules.grid.width = tiled.width;
  rules.grid.height = tiled.height;
  if (tiled.isometric && map->attribute("view") == nullptr) rules.view = MapView::isometric;
  if (tiled.stagger.empty()) return;
  const bool contradicted =
      (map->attribute("neighbours") != nullptr && !rules.grid.hexagonal()) ||
      (map->attribute("stagger") != nullptr && rules.grid.tiling != tiling_of(tiled));
  if (contradicted)
    loading.error(map.where(), fmt::format("the Tiled map has hexes in {}; leave out 'neighbours' "
                                           "and 'stagger'",
                                           tiled.stagger));
  rules.grid.tiling = tiling_of(tiled);
}

/// Heights change what is seen, and a square map may have them for looks alone, so it gives them
/// only to an empty `<heights/>`.
void take_heights(Loading& loading, Documents& documents, Piece map, const TiledMap& tiled,
                  std::string rows, std::vector<Piece>& pieces) {
  if (rows.empty()) return;
  const auto own = std::ranges::find_if(pieces, [](Piece one) { return one->name == "heights"; });
  if (own != pieces.end() && !trim((*own)->text).empty()) return;
  if (own == pieces.end() && tiled.stagger.empty() && !tiled.isometric)
    return loading.warn(
        map.where(), "the Tiled map has heights, which are not used; add <heights/> to use them");
  if (own != pieces.end()) pieces.erase(own);
  pieces.push_back(documents.add(
      {.name = "heights", .line = map->line, .text = std::move(rows), .text_line = map->line},
      map.source));
}

/// Stats that no unit has any more must still be known, for the saves that name them.
Piece name_former_stats(Documents& documents, Piece map, const std::vector<std::string>& names) {
  XmlElement stats{.name = "stats", .line = map->line};
  for (const std::string& name : names) stats.attributes.push_back({name, "0", map->line});
  return documents.add(std::move(stats), map.source);
}

void keep_pictures(Loading& loading, Piece map, TiledMap& tiled) {
  Rules& rules = loading.rules;
  if (tiled.pictures.empty()) return;
  if (rules.grid.tiling != tiling_of(tiled) ||
      tiled.isometric != (rules.view == MapView::isometric))
    return loading.warn(map.where(),
                        "the Tiled map's pictures are not drawn: its cells have another shape");
  rules.picture_layout = std::move(tiled.picture_layout);
  std::erase_if(tiled.pictures,
                [&](const TilePicture& picture) { return !rules.grid.contains(picture.cell); });
  rules.pictures = std::move(tiled.pictures);
  rules.picture_files = std::move(tiled.picture_files);
}

}  // namespace

std::vector<std::string_view> follow_tiled_map(Loading& loading, Documents& documents, Piece map,
                                               const std::string& file,
                                               std::vector<Piece>& pieces) {
  if (!trim(map->text).empty())
    loading.error(map.where(), "a <map> has either rows or a 'file', not both");
  Result<TiledMap> tiled = read_through(documents, map, file);
  for (const Diagnostic& diagnostic : tiled.diagnostics()) pass_on(loading, map, diagnostic);
  if (!tiled) throw GiveUp();
  take_shape(loading, map, *tiled);
  keep_pictures(loading, map, *tiled);

  std::vector<const XmlElement*> elements(pieces.size());
  std::ranges::transform(pieces, elements.begin(), &Piece::xml);
  Translation translation = translate(*tiled, {}, elements);
  for (const Diagnostic& diagnostic : translation.diagnostics) pass_on(loading, map, diagnostic);
  std::map<std::string, std::int32_t> sources;
  const auto keep = [&](Translated& part) {
    const auto [entry, is_new] = sources.emplace(part.file, 0);
    if (is_new) entry->second = documents.open(part.file)->source;
    return documents.add(std::move(part.element), entry->second);
  };
  std::set<std::string> defined;
  for (const Piece piece : pieces)
    if (piece->name == "terrain") defined.insert(fold(piece->get("id")));

  std::vector<Piece> added;
  std::vector<std::string_view> ids;
  for (Translated& terrain : translation.terrains) {
    const Piece piece = keep(terrain);
    const std::string_view id = ids.emplace_back(piece->get("id"));
    if (defined.contains(fold(id))) continue;
    added.push_back(piece);
    if (piece->attributes.size() > 1 || id == open_ground) continue;
    const std::vector<std::string_view> known(defined.begin(), defined.end());
    loading.warn(
        piece.where(),
        fmt::format("the class '{}' has no <terrain> and no properties, so it is open ground{}", id,
                    suggestion(id, known)));
  }
  for (Translated& unit : translation.units) added.push_back(keep(unit));
  pieces.insert(std::ranges::find(pieces, map.xml, &Piece::xml), added.begin(), added.end());
  pieces.push_back(name_former_stats(documents, map, translation.former_stats));
  take_heights(loading, documents, map, *tiled, std::move(translation.heights), pieces);

  std::vector<std::string_view> cells;
  cells.reserve(translation.cells.size());
  for (const int place : translation.cells) cells.push_back(ids[place]);
  return cells;
}

void borrow_tiled_pictures(Loading& loading, Documents& documents, Piece map,
                           const std::string& file) {
  Result<TiledMap> tiled = read_through(documents, map, file);
  for (Diagnostic diagnostic : tiled.diagnostics()) {
    diagnostic.warning = true;
    pass_on(loading, map, std::move(diagnostic));
  }
  if (!tiled) return;
  const Grid& grid = loading.rules.grid;
  if (tiled->width != grid.width || tiled->height != grid.height)
    loading.warn(map.where("pictures"),
                 fmt::format("the pictures cover {}×{} cells, but the rows are {}×{}", tiled->width,
                             tiled->height, grid.width, grid.height));
  keep_pictures(loading, map, *tiled);
}

}  // namespace gridstep

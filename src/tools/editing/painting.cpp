// The edits that change some cells of a map.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/scenario/board.hpp"
#include "io/source/values.hpp"
#include "model/literals.hpp"
#include "tools/editing/ground.hpp"
#include "tools/editing/operations.hpp"
#include "tools/editing/placing.hpp"

namespace gridstep::editing {
namespace {

using Strokes = std::map<Cell, std::string>;

/// A cell that the rows do not have is passed over.
void write_glyphs(Draft& draft, const Found& holder, const Strokes& strokes) {
  const Rows rows = rows_of(*holder);
  const bool ignores_case = holder->name == "heights";
  Splices splices;
  for (const auto& [cell, glyph] : strokes) {
    if (cell.y < 0 || cell.y >= std::ssize(rows) || cell.x < 0 ||
        cell.x >= std::ssize(rows[cell.y]))
      continue;
    const std::string_view old = rows[cell.y][cell.x];
    if (old == glyph || (ignores_case && fold(old) == glyph)) continue;
    const std::size_t begin = old.data() - holder->text.value.data();
    for (Splice& splice : retype(*holder.document, *holder, begin, begin + old.size(), glyph))
      splices.push_back(std::move(splice));
  }
  draft.apply(holder.ref.file, std::move(splices));
}

std::string height_glyph(std::optional<int> height) {
  if (!height || *height < 0 || *height > limits::height)
    throw Refusal{fmt::format("A height is a whole number from 0 to {}.", limits::height)};
  return {height_digits[*height]};
}

/// A flat map has no `<heights>`, until some of it is raised.
void write_heights(Draft& draft, Strokes strokes) {
  const Contents contents(draft, draft.file());
  const Found map = paintable_map(draft, contents);
  const Grid grid = Ground(contents).grid;
  std::erase_if(strokes, [&](const auto& stroke) { return !grid.contains(stroke.first); });
  std::optional<Found> heights = contents.first("heights");
  if (!heights || rows_of(**heights).empty()) {
    if (std::ranges::all_of(strokes, [](const auto& stroke) { return stroke.second == "0"; }))
      return;
    const Ref place = heights
                          ? heights->ref
                          : draft.insert(map.parent().ref, map.ref.path.back() + 1, {"<heights/>"});
    const bool is_spaced = trim(map->text.value).find(' ') < trim(map->text.value).find('\n');
    const Found empty = draft.open(place);
    draft.apply(place.file,
                set_text(*empty.document, *empty,
                         even_rows(grid.width, grid.height, "0", is_spaced ? " " : ""), true));
    heights = draft.find(place);
  }
  const Rows rows = rows_of(**heights);
  for (const auto& [cell, glyph] : strokes)
    if (cell.y >= std::ssize(rows) || cell.x >= std::ssize(rows[cell.y]))
      throw Refusal{
          fmt::format("The heights are smaller than the map, and have no cell {}. Mend "
                      "their rows in the text.",
                      to_string(cell))};
  write_glyphs(draft, *heights, strokes);
}

}  // namespace

Found paintable_map(Draft& draft, const Contents& contents) {
  const std::optional<Found> map = contents.first("map");
  // Text that is half typed may hide its map.
  draft.open({map ? map->ref.file : contents.file(), {}});
  if (!map) throw Refusal{"There is no map here. Open a battle first."};
  if ((*map)->attribute("file") != nullptr)
    throw Refusal{fmt::format("This map follows {}, so change its ground in Tiled.",
                              shorten((*map)->get("file"), 60))};
  return *map;
}

std::string glyph_for(Draft& draft, std::string_view terrain) {
  const Contents contents(draft, draft.file());
  paintable_map(draft, contents);
  const std::optional<Found> found = contents.definition("terrain", terrain);
  if (!found) throw Refusal{fmt::format("This game has no terrain '{}'.", shorten(terrain, 60))};
  if (const auto given = split_glyphs((*found)->get("glyph")); given.size() == 1)
    return std::string(given.front());
  std::string glyph = FreshNames(draft, contents, found->ref.file).glyph(terrain);
  draft.set(found->ref, "glyph", glyph);
  return glyph;
}

void follow_glyph(Draft& draft, const Found& terrain, std::string_view glyph) {
  const std::string_view old = trim(terrain->get("glyph"));
  if (old == glyph || old.empty()) return;
  std::vector<Found> maps;
  for (const std::filesystem::path& file : draft.sharing(terrain.ref.file)) {
    for (const Found& each : draft.root(file).children()) {
      if (each->name == "map") maps.push_back(each);
      if (each->name != "terrain" || each.id() == terrain.id()) continue;
      // Of two that share a glyph, neither can say which cells are its own.
      if (trim(each->get("glyph")) == old) return;
      if (!glyph.empty() && trim(each->get("glyph")) == glyph)
        throw Refusal{fmt::format("The glyph {} already stands for '{}'.", glyph, each.id())};
    }
  }
  for (const Found& map : maps) {
    const Rows rows = rows_of(*map);
    Strokes strokes;
    for (int y = 0; y < std::ssize(rows); ++y)
      for (int x = 0; x < std::ssize(rows[y]); ++x)
        if (rows[y][x] == old) strokes.emplace(Cell(x, y), glyph);
    if (!strokes.empty() && split_glyphs(glyph).size() != 1)
      throw Refusal{"This terrain is on a map, so its glyph must be one character."};
    write_glyphs(draft, map, strokes);
  }
}

void perform(Draft& draft, const Paint& edit) {
  if (edit.layer == Layer::owner) return paint_owners(draft, edit.cells, edit.value);
  const std::string glyph = edit.layer == Layer::height ? height_glyph(parse_int(edit.value))
                                                        : glyph_for(draft, edit.value);
  Strokes strokes;
  for (const Cell cell : edit.cells) strokes.emplace(cell, glyph);
  if (edit.layer == Layer::height) return write_heights(draft, std::move(strokes));
  write_glyphs(draft, paintable_map(draft, Contents(draft, draft.file())), strokes);
}

void perform(Draft& draft, const Paste& edit) {
  const Clip& clip = edit.clip;
  const std::vector<Cell> cells =
      landing_cells(written_grid(*paintable_map(draft, {draft, draft.file()})), clip, edit.at);
  std::map<std::string, std::string> glyphs;
  Strokes terrain;
  Strokes heights;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (index < clip.heights.size()) heights[cells[index]] = height_glyph(clip.heights[index]);
    const std::string& id = clip.terrain[index];
    if (id.empty()) continue;
    if (!glyphs.contains(id)) glyphs[id] = glyph_for(draft, id);
    terrain[cells[index]] = glyphs[id];
  }
  write_glyphs(draft, paintable_map(draft, {draft, draft.file()}), terrain);
  write_heights(draft, std::move(heights));
}

void perform(Draft& draft, const Deploy& edit) {
  const Contents contents(draft, draft.file());
  std::optional<Found> deploy = contents.first("deploy");
  std::set<Cell> cells(edit.cells.begin(), edit.cells.end());
  const Found holder = draft.open(deploy ? deploy->ref : Ref{draft.file(), {}});
  if (!edit.on) {
    if (!deploy) return;
    Splices gone;
    for (const SourceElement& cell : holder->children)
      if (cells.contains(parse_cell(cell.get("at")).value_or(nowhere)))
        gone.push_back(remove_span(*holder.document, cell.whole));
    if (gone.size() == holder->children.size()) return draft.remove(holder.ref);
    return draft.apply(holder.ref.file, std::move(gone));
  }

  const Ground ground(contents);
  if (ground.grid.area() > 0)
    std::erase_if(cells, [&](Cell cell) { return !ground.is_open(cell); });
  if (cells.empty() && !edit.cells.empty()) throw Refusal{"No unit can stand there."};
  if (deploy)
    for (const SourceElement& cell : holder->children)
      cells.erase(parse_cell(cell.get("at")).value_or(nowhere));
  if (cells.empty()) return;
  const char quote = usual_quote(*holder.document, *holder);
  const bool is_one_line = deploy && !holder->children.empty() &&
                           !begins_line(*holder.document, holder->children.back().whole.begin);
  std::string xml;
  for (const Cell cell : cells)
    xml += fmt::format("{}<cell{}/>", xml.empty() || is_one_line ? "" : "\n",
                       written_attribute("at", to_string(cell), quote));
  const Ref parent = deploy ? holder.ref : place(draft, holder.ref, {"<deploy/>"});
  draft.insert(parent, draft.find(parent)->children.size(), {xml});
}

}  // namespace gridstep::editing

// The edits that give a map its edges and its owners, which have an element each.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/source/values.hpp"
#include "model/literals.hpp"
#include "tools/editing/ground.hpp"
#include "tools/editing/operations.hpp"
#include "tools/editing/placing.hpp"

namespace gridstep::editing {
namespace {

/// Some elements that each give one place of the map a value.
struct Furnishing {
  std::string_view element;
  std::string_view place;  ///< The attribute that says where.
  std::string_view attribute;
  std::string_view value;  ///< Empty to take it away.
};

Splices refurnished(const Found& old, const Furnishing& wanted) {
  const SourceDocument& document = *old.document;
  if (fold(old->get(wanted.attribute)) == fold(wanted.value)) return {};
  if (!wanted.value.empty()) return set_attribute(document, *old, wanted.attribute, wanted.value);
  // A cell that loses its owner keeps its stats.
  if (!old->children.empty()) return remove_attribute(document, *old, wanted.attribute);
  return {remove_span(document, old->whole)};
}

/// `places` has each one as it is written, by the number that `number_of` finds in such a text.
void furnish(Draft& draft, const Contents& contents, const Furnishing& wanted,
             const std::map<int, std::string>& places, const auto& number_of) {
  std::map<std::filesystem::path, Splices> changes;
  std::map<int, std::string> missing = places;
  for (const Found& old : contents.named(wanted.element)) {
    const int number = number_of(old->get(wanted.place));
    if (!places.contains(number)) continue;
    missing.erase(number);
    std::ranges::move(refurnished(old, wanted), std::back_inserter(changes[old.ref.file]));
  }
  for (auto& [file, splices] : changes) draft.apply(file, std::move(splices));
  if (wanted.value.empty() || missing.empty()) return;

  const Found root = draft.open({draft.file(), {}});
  const char quote = usual_quote(*root.document, *root);
  std::string xml;
  for (const auto& [number, where] : missing)
    xml += fmt::format("{}<{}{}{}/>", xml.empty() ? "" : "\n", wanted.element,
                       written_attribute(wanted.place, where, quote),
                       written_attribute(wanted.attribute, wanted.value, quote));
  place(draft, root.ref, {xml});
}

void check_is_known(const Contents& contents, std::string_view noun, std::string_view id) {
  if (id.empty() || std::ranges::count(contents.ids(noun), fold(id), fold) > 0) return;
  // Tiled brings terrain of its own.
  const std::shared_ptr<const Rules> rules = noun == "terrain" ? contents.tiled_rules() : nullptr;
  if (!rules || !rules->find<TerrainId>(id))
    throw Refusal{fmt::format("This game has no {} '{}'.", noun, shorten(id, 60))};
}

}  // namespace

std::string written_border(Border border) {
  return fmt::format("{} {}", to_string(border.a), to_string(border.b));
}

void perform(Draft& draft, const PaintEdges& edit) {
  draft.open({draft.file(), {}});
  const Contents contents(draft, draft.file());
  check_is_known(contents, "terrain", edit.terrain);
  const Grid grid = Ground(contents).grid;
  std::map<int, std::string> places;
  for (const auto& [a, b] : edit.borders)
    if (const int number = grid.border_index(a, b); number >= 0)
      places[number] = written_border(grid.border(number));
  if (places.empty() && !edit.borders.empty())
    throw Refusal{"An edge lies between two cells of the map that share a side."};
  furnish(draft, contents, {"edge", "between", "terrain", edit.terrain}, places,
          [&](std::string_view text) {
            const Border border = parse_border(text).value_or(Border());
            return grid.border_index(border.a, border.b);
          });
}

void paint_owners(Draft& draft, const std::vector<Cell>& cells, std::string_view team) {
  draft.open({draft.file(), {}});
  const Contents contents(draft, draft.file());
  check_is_known(contents, "team", team);
  const Grid grid = Ground(contents).grid;
  std::map<int, std::string> places;
  for (const Cell cell : cells)
    if (grid.contains(cell)) places[grid.index(cell)] = to_string(cell);
  furnish(draft, contents, {"cell", "at", "owner", team}, places, [&](std::string_view text) {
    const Cell cell = parse_cell(text).value_or(nowhere);
    return grid.contains(cell) ? grid.index(cell) : -1;
  });
}

}  // namespace gridstep::editing

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/editing/contents.hpp"

// How each edit is done. One that cannot be throws a `Refusal`.
namespace gridstep::editing {

void perform(Draft& draft, const SetAttribute& edit);
void perform(Draft& draft, const SetText& edit);
void perform(Draft& draft, const SetTable& edit);
void perform(Draft& draft, const Create& edit);
void perform(Draft& draft, const Insert& edit);
void perform(Draft& draft, const Remove& edit);
void perform(Draft& draft, const Move& edit);
void perform(Draft& draft, const Duplicate& edit);
void perform(Draft& draft, const Rename& edit);
void perform(Draft& draft, const AddRecipe& edit);
void perform(Draft& draft, const Paint& edit);
void perform(Draft& draft, const PaintEdges& edit);
void perform(Draft& draft, const Paste& edit);
void perform(Draft& draft, const Resize& edit);
void perform(Draft& draft, const Deploy& edit);
void perform(Draft& draft, const AddBattle& edit);

/// With no team, the cells become nobody's.
void paint_owners(Draft& draft, const std::vector<Cell>& cells, std::string_view team);
/// `3,2 4,2`.
std::string written_border(Border border);
/// Where each of a clip's cells falls, on the map or off it.
std::vector<Cell> landing_cells(const Grid& grid, const Clip& clip, Cell at);
/// Makes a file name the same ground, on a map that is resized and so shifted.
Splices moved_cells(const Contents& contents, const Found& root, const Grid& before,
                    const Grid& after, Cell shift);
/// The `<map>`, unless it follows Tiled.
Found paintable_map(Draft& draft, const Contents& contents);
/// That of the terrain with this id, which is given one if it has none.
std::string glyph_for(Draft& draft, std::string_view terrain);
/// Keeps the maps as they look, when a terrain is about to have another glyph.
void follow_glyph(Draft& draft, const Found& terrain, std::string_view glyph);

}  // namespace gridstep::editing

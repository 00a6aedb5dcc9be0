#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "gridstep/core/grid.hpp"
#include "tools/language/workspace.hpp"

// What the studio does to a game's files, as the smallest splices that do it. Each edit is
// described in `studio/src/engine/protocol.ts`.
namespace gridstep::editing {

struct Ref {
  std::filesystem::path file;
  ElementPath path;
};

struct NewElement {
  std::string name;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::string text;
  std::vector<NewElement> children;
};

enum class Layer : std::uint8_t { terrain, height, owner };

/// A rectangle of a map, row by row.
struct Clip {
  Cell corner;  ///< Where it lay, which on hexes decides its shape.
  Tiling tiling{};
  int width = 0;
  std::vector<std::string> terrain;
  std::vector<int> heights;
};

struct SetAttribute {
  Ref element;
  std::string attribute;
  std::optional<std::string> value;
};
struct SetText {
  Ref element;
  std::string text;
};
struct SetTable {
  Ref element;
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> rows;
};
struct Create {
  Ref parent;
  NewElement element;
  std::optional<int> index;
};
struct Insert {
  Ref parent;
  std::string xml;
};
struct Remove {
  Ref element;
};
struct Move {
  Ref element;
  Ref parent;
  int index = 0;
};
struct Duplicate {
  Ref element;
};
struct Rename {
  Ref element;
  std::string id;
};
struct AddRecipe {
  std::string id;
};
struct Paint {
  Layer layer{};
  std::vector<Cell> cells;
  std::string value;
};
struct PaintEdges {
  std::vector<Border> borders;
  std::string terrain;
};
struct Paste {
  Clip clip;
  Cell at;
};
struct Resize {
  int left = 0, top = 0, right = 0, bottom = 0;
  std::string terrain;
};
struct Deploy {
  std::vector<Cell> cells;
  bool on = true;
};
struct AddBattle {
  std::string name;
  std::filesystem::path like;
};
using Edit = std::variant<SetAttribute, SetText, SetTable, Create, Insert, Remove, Move, Duplicate,
                          Rename, AddRecipe, Paint, PaintEdges, Paste, Resize, Deploy, AddBattle>;

struct Edited {
  Changes changes;
  std::map<std::filesystem::path, std::string> files;  ///< Those that are new.
  std::optional<Ref> element;                          ///< The last that was made or moved.
};

/// Works out all of the edits or none, each on what those before it left. The workspace is left as
/// it was.
Result<Edited> edit(Workspace& workspace, const std::filesystem::path& file,
                    std::span<const Edit> edits);

enum class Tool : std::uint8_t { line, rectangle, fill };

/// The cells of the map that a tool covers. A fill spreads from `to`.
Result<std::vector<Cell>> shape(Workspace& workspace, const std::filesystem::path& file, Tool tool,
                                Layer layer, Cell from, Cell to);
Result<Clip> copy(Workspace& workspace, const std::filesystem::path& file, Cell from, Cell to);
/// The cells of the map that a paste would lie on.
Result<std::vector<Cell>> covers(Workspace& workspace, const std::filesystem::path& file,
                                 const Clip& clip, Cell at);

}  // namespace gridstep::editing

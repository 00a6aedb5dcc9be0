// The studio's requests that change a game, or start one.
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/game_id.hpp"
#include "model/words.hpp"
#include "tools/editing/cookbook.hpp"
#include "tools/editing/draft.hpp"
#include "tools/editing/edits.hpp"
#include "tools/editing/starters.hpp"
#include "tools/lsp/methods.hpp"

namespace gridstep::lsp {
namespace {

using editing::Refusal;

/// A number that is far off any map comes back as a nearer one that is still off it.
int bounded_from(const Json& number) {
  constexpr double far = 5000;
  return static_cast<int>(std::clamp(number.get<double>(), -far, far));
}

Cell map_cell_from(const Json& pair) {
  return {bounded_from(pair.at(0)), bounded_from(pair.at(1))};
}

std::vector<Cell> map_cells_from(const Json& list) {
  std::vector<Cell> cells;
  for (const Json& pair : list) cells.push_back(map_cell_from(pair));
  return cells;
}

std::vector<Border> borders_from(const Json& list) {
  std::vector<Border> borders;
  for (const Json& pair : list)
    borders.push_back({map_cell_from(pair.at(0)), map_cell_from(pair.at(1))});
  return borders;
}

Result<Json> map_cells_json(const Result<std::vector<Cell>>& cells) {
  if (!cells) return cells.diagnostics();
  Json list = Json::array();
  for (const Cell cell : *cells) list.push_back({cell.x, cell.y});
  return list;
}

template <class Enum>
Enum choice_from(const Json& word, Words known) {
  const auto found = std::ranges::find(known, word.get<std::string>());
  if (found == known.end()) throw Refusal{fmt::format("{} is not {}.", word.dump(), one_of(known))};
  return static_cast<Enum>(found - known.begin());
}

editing::Layer layer_from(const Json& word) {
  return choice_from<editing::Layer>(word, word_list<"terrain height owner">);
}

constexpr Words tiling_words = word_list<"squares odd-columns even-columns odd-rows even-rows">;

editing::Clip clip_from(const Json& clip) {
  return {map_cell_from(clip.at("corner")), choice_from<Tiling>(clip.at("tiling"), tiling_words),
          bounded_from(clip.at("width")), clip.at("terrain").get<std::vector<std::string>>(),
          clip.at("heights").get<std::vector<int>>()};
}

editing::NewElement new_element_from(const Json& given, int depth) {
  if (depth > limits::nesting) throw Refusal{"That is nested too deeply."};
  editing::NewElement element{.name = given.at("name"), .text = given.value("text", "")};
  if (given.contains("attributes"))
    for (const auto& [name, value] : given.at("attributes").items())
      element.attributes.emplace_back(name, value.get<std::string>());
  if (given.contains("children"))
    for (const Json& child : given.at("children"))
      element.children.push_back(new_element_from(child, depth + 1));
  return element;
}

editing::Edit edit_from(const Workspace& workspace, const Json& given) {
  using namespace editing;
  const auto text = [&](const char* key) { return given.at(key).get<std::string>(); };
  const auto side = [&](const char* key) { return bounded_from(given.at(key)); };
  const auto ref = [&](const char* key) {
    return editing::Ref{file_from(workspace, given.at(key).at("file")),
                        given.at(key).at("path").get<ElementPath>()};
  };
  const std::string op = text("op");
  if (op == "set")
    return SetAttribute{ref("element"), text("attribute"),
                        given.at("value").is_null() ? std::nullopt : std::optional(text("value"))};
  if (op == "setText") return SetText{ref("element"), text("text")};
  if (op == "setTable")
    return SetTable{ref("element"), given.at("columns").get<std::vector<std::string>>(),
                    given.at("rows").get<std::vector<std::vector<std::string>>>()};
  if (op == "create")
    return Create{
        ref("parent"), new_element_from(given.at("element"), 1),
        given.contains("index") ? std::optional(given.at("index").get<int>()) : std::nullopt};
  if (op == "insert") return Insert{ref("parent"), text("xml")};
  if (op == "remove") return Remove{ref("element")};
  if (op == "move") return Move{ref("element"), ref("parent"), given.at("index").get<int>()};
  if (op == "duplicate") return Duplicate{ref("element")};
  if (op == "rename") return editing::Rename{ref("element"), text("id")};
  if (op == "recipe") return AddRecipe{text("id")};
  if (op == "paint")
    return Paint{layer_from(given.at("layer")), map_cells_from(given.at("cells")),
                 given.at("value").is_string() ? text("value") : given.at("value").dump()};
  if (op == "paintEdges") return PaintEdges{borders_from(given.at("borders")), text("terrain")};
  if (op == "paste") return Paste{clip_from(given.at("clip")), map_cell_from(given.at("at"))};
  if (op == "resize")
    return Resize{side("left"), side("top"), side("right"), side("bottom"), text("terrain")};
  if (op == "deploy") return Deploy{map_cells_from(given.at("cells")), given.at("on").get<bool>()};
  if (op == "addBattle") return AddBattle{text("name"), file_from(workspace, given.at("like"))};
  throw Refusal{fmt::format("There is no edit '{}'.", shorten(op, 60))};
}

Result<Json> answer_edit(Service& service, const Json& parameters) {
  Workspace& workspace = service.workspace;
  std::vector<editing::Edit> edits;
  for (const Json& each : parameters.at("edits")) edits.push_back(edit_from(workspace, each));
  const auto edited = editing::edit(workspace, file_from(workspace, parameters.at("file")), edits);
  if (!edited) return edited.diagnostics();
  Json answer{{"changes", changes_json(workspace, edited->changes)}, {"files", Json::object()}};
  for (const auto& [file, text] : edited->files) answer["files"][name_of(workspace, file)] = text;
  if (const std::optional<editing::Ref>& element = edited->element)
    answer["element"] = {{"file", name_of(workspace, element->file)}, {"path", element->path}};
  return answer;
}

Result<Json> answer_shape(Service& service, const Json& parameters) {
  return map_cells_json(editing::shape(
      service.workspace, file_from(service.workspace, parameters.at("file")),
      choice_from<editing::Tool>(parameters.at("tool"), word_list<"line rectangle fill">),
      layer_from(parameters.at("layer")), map_cell_from(parameters.at("from")),
      map_cell_from(parameters.at("to"))));
}

Result<Json> answer_copy(Service& service, const Json& parameters) {
  const auto clip =
      editing::copy(service.workspace, file_from(service.workspace, parameters.at("file")),
                    map_cell_from(parameters.at("from")), map_cell_from(parameters.at("to")));
  if (!clip) return clip.diagnostics();
  return Json{{"corner", {clip->corner.x, clip->corner.y}},
              {"tiling", tiling_words[static_cast<std::size_t>(clip->tiling)]},
              {"width", clip->width},
              {"terrain", clip->terrain},
              {"heights", clip->heights}};
}

Result<Json> answer_covers(Service& service, const Json& parameters) {
  return map_cells_json(
      editing::covers(service.workspace, file_from(service.workspace, parameters.at("file")),
                      clip_from(parameters.at("clip")), map_cell_from(parameters.at("at"))));
}

Result<Json> answer_recipes(Service&, const Json&) {
  const Result<editing::Cookbook> book = editing::read_cookbook();
  if (!book) return book.diagnostics();
  Json list = Json::array();
  for (const editing::CookbookRecipe& recipe : book->recipes)
    list.push_back({{"id", recipe.id},
                    {"title", recipe.title},
                    {"description", recipe.description},
                    {"group", recipe.group},
                    {"elements", recipe.elements()}});
  return list;
}

Result<Json> answer_starters(Service& service, const Json&) {
  Json list = Json::array();
  for (const editing::Starter& starter : editing::starters())
    list.push_back({{"id", starter.id},
                    {"title", starter.title},
                    {"description", starter.description},
                    {"battle", name_of(service.workspace, starter.battle)}});
  return list;
}

Result<Json> answer_start(Service& service, const Json& parameters) {
  const Result<editing::NewGame> game = editing::start(parameters.at("id").get<std::string>());
  if (!game) return game.diagnostics();
  Json answer{{"files", Json::object()}, {"copies", Json::object()}};
  for (const auto& [name, text] : game->texts) answer["files"][name.generic_string()] = text;
  for (const auto& [name, file] : game->copies)
    answer["copies"][name.generic_string()] = name_of(service.workspace, file);
  return answer;
}

Result<Json> answer_new_id(Service& service, const Json& parameters) {
  const std::filesystem::path file = file_from(service.workspace, parameters.at("file"));
  const editing::Found root = editing::Draft(service.workspace, file).open({file, {}});
  if (root->name != "scenario" && root->name != "campaign")
    return failure("Only a scenario or a campaign has an id.");
  const std::string_view name = trim(root->get("name"));
  const std::string id = new_game_id(name.empty() ? file.stem().string() : std::string(name));
  return changes_json(service.workspace, {{file, set_game_id(*root.document, id)}});
}

template <Method method>
Result<Json> or_refusal(Service& service, const Json& parameters) {
  try {
    return method(service, parameters);
  } catch (Refusal& refusal) {
    return failure(std::move(refusal.message));
  }
}

}  // namespace

void add_editing_methods(Methods& methods) {
  methods["gridstep/edit"] = or_refusal<answer_edit>;
  methods["gridstep/shape"] = or_refusal<answer_shape>;
  methods["gridstep/copy"] = answer_copy;
  methods["gridstep/covers"] = or_refusal<answer_covers>;
  methods["gridstep/recipes"] = answer_recipes;
  methods["gridstep/starters"] = answer_starters;
  methods["gridstep/start"] = answer_start;
  methods["gridstep/newId"] = or_refusal<answer_new_id>;
}

}  // namespace gridstep::lsp

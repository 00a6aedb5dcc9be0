// What the studio asks of the window's code. The other half is `studio/src/board/calls.ts`.
#include <SDL_hints.h>
#include <emscripten.h>

#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "page_player.hpp"
#include "platform/paths.hpp"
#include "view/studio/map_screen.hpp"
#include "view/studio/playtest.hpp"
#include "view/studio/thumbnails.hpp"

namespace gridstep {

using Json = nlohmann::json;

void from_json(const Json& json, Cell& cell) {
  cell = json.is_null() ? nowhere : Cell(json.at(0).get<int>(), json.at(1).get<int>());
}
void to_json(Json& json, Cell cell) { json = cell == nowhere ? Json() : Json{cell.x, cell.y}; }
void from_json(const Json& json, Border& border) {
  border = {json.at(0).get<Cell>(), json.at(1).get<Cell>()};
}
void to_json(Json& json, Border border) { json = Json::array({border.a, border.b}); }

namespace view {

NLOHMANN_JSON_SERIALIZE_ENUM(Stroke::Kind, {{Stroke::Kind::terrain, "terrain"},
                                            {Stroke::Kind::height, "height"},
                                            {Stroke::Kind::owner, "owner"},
                                            {Stroke::Kind::edge, "edge"},
                                            {Stroke::Kind::deployment, "deployment"},
                                            {Stroke::Kind::move, "move"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Stroke, kind, cells, borders, id, number)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(MapMarks, hover, cursor, preview, refused,
                                                selection, borders, errors, warnings, heat, heights)

}  // namespace view

namespace {

using namespace view;
namespace fs = std::filesystem;

// clang-format off
EM_JS(void, ask_to_keep_test, (), { Module.page.keepTest(); });
// clang-format on

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(to_string(result.diagnostics()));
  return std::move(*result);
}

fs::path path_from(const Json& name) { return fs::path("/project") / name.get<std::string>(); }
std::string name_of(const fs::path& file) {
  const fs::path whole = real_path(file);
  return lies_in(whole, "/project") ? whole.lexically_relative("/project") : whole;
}

// The map

std::unique_ptr<App> map_app;
MapScreen* map = nullptr;

float units_in_a_css_pixel() { return map_app->display().density() / map_app->ui().scale(); }
Point point_from(const Json& point) {
  return Point{point.at(0).get<float>(), point.at(1).get<float>()} * units_in_a_css_pixel();
}

Json open_map(const Json& /*nothing*/) {
  SDL_SetHint(SDL_HINT_AUDIODRIVER, "none");
  map_app = must(App::open(Display::open_window(1280, 720), data_directory() / "ui"));
  map_app->handheld = true;
  auto screen = std::make_unique<MapScreen>(*map_app);
  map = screen.get();
  map_app->push(std::move(screen));
  return {};
}

Json things_json(const Rules& rules) {
  constexpr std::array kinds{"unit", "heap", "deployment", "cell", "edge"};
  Json all = Json::array();
  std::map<std::pair<Thing::Kind, int>, int> counts;
  for (const Thing& thing : things_in(rules))
    all.push_back({{"kind", kinds.at(static_cast<std::size_t>(thing.kind))},
                   {"name", thing.name},
                   {"cell", thing.cell},
                   {"cells", thing.cells},
                   {"file", name_of(rules.sources[thing.where.source].path)},
                   {"nth", counts[{thing.kind, thing.where.source}]++}});
  return all;
}

Json load_map(const Json& given) {
  if (given.at("pictures")) must(map_app->reload_ui());
  const Status loaded = map->load(path_from(given.at("file")));
  Json answer = Json::object();
  for (const Diagnostic& fault : loaded.diagnostics())
    if (!fault.warning && !answer.contains("error")) answer["error"] = fault.message;
  if (const Rules* const rules = map->rules())
    answer["layout"] = {{"width", rules->grid.width},
                        {"height", rules->grid.height},
                        {"slanted", rules->view == MapView::isometric},
                        {"firstTeam", rules->first_team ? rules->name(rules->first_team) : ""},
                        {"things", things_json(*rules)}};
  return answer;
}

Json draw_map(const Json& given) {
  if (given.contains("strokes") && map->rules() != nullptr) map->sketch(given.at("strokes"));
  map->marks = given.at("marks");
  map_app->frame(given.at("elapsed"));
  const std::optional<int> sleep = map_app->sleep_ms();
  return sleep ? Json(*sleep) : Json();
}

Json move_camera(const Json& given) {
  map->move_camera([&](Camera& camera) {
    if (given.contains("pan")) camera.pan(point_from(given.at("pan")));
    if (given.contains("zoom")) camera.zoom(given.at("zoom"), point_from(given.at("about")));
    if (given.contains("all")) camera.reset_zoom(), camera.show_all();
    if (given.contains("reveal")) camera.reveal(given.at("reveal"));
    camera.update(0, true);
  });
  if (given.contains("flat")) map->board().flatten(given.at("flat"));
  return {};
}

Json cells_along(const Json& given) {
  return map->cells_along(point_from(given.at("from")), point_from(given.at("to")));
}

Json border_under(const Json& point) {
  const std::optional<Border> border = map->border_under(point_from(point));
  return border ? Json(*border) : Json();
}

Json borders_along(const Json& given) {
  return map->borders_along(point_from(given.at("from")), point_from(given.at("to")));
}

Json find_room(const Json& given) {
  const Query battle = map->query();
  const Rules& rules = battle.rules();
  const UnitId moved(given.value("unit", -1));
  const UnitTypeId type = rules.placements.has(moved)
                              ? rules.placements[moved].type
                              : rules.find<UnitTypeId>(given.value("type", ""));
  if (!type) return {};
  const Extent size = rules.unit_types[type].size;
  const Cell cell = given.at("cell");
  const Cell grip = given.value("grip", Cell((size.columns - 1) / 2, (size.rows - 1) / 2));
  const std::optional<Footprint> room = room_at(battle, cell, size, grip, moved);
  Json cells = Json::array();
  for (const Cell each : room.value_or(Footprint({cell.x - grip.x, cell.y - grip.y}, size)))
    cells.push_back(each);
  return {{"cells", cells}, {"fits", room.has_value()}};
}

Json describe_cell(const Json& given) {
  const Cell cell = given;
  const Query battle = map->board().query();
  if (!battle.rules().grid.contains(cell)) return {};
  const Terrain& terrain = battle.rules().terrains[battle.tile(cell).terrain];
  const Point place = map->board().camera().ground(cell) * (1 / units_in_a_css_pixel());
  return {{"terrain", terrain.id},
          {"title", terrain.looks.name},
          {"height", battle.height(cell)},
          {"owner", battle.owner(cell) ? battle.rules().name(battle.owner(cell)) : ""},
          {"place", {place.x, place.y}}};
}

// Thumbnails

Thumbnails& thumbnails() {
  static Thumbnails only(data_directory() / "ui", must(Skin::load(data_directory() / "ui")));
  return only;
}

Json files_changed(const Json& given) {
  thumbnails().rules_changed();
  if (given.at("pictures")) thumbnails().pictures_changed();
  return {};
}

Subject subject_from(const Json& given) {
  Subject subject{.kind = given.at("kind"),
                  .id = given.value("id", ""),
                  .file = path_from(given.value("file", "")),
                  .team = given.value("team", ""),
                  .folder = given.value("folder", "")};
  if (given.contains("frame")) subject.frame = given.at("frame").get<int>();
  return subject;
}

/// The usual one comes first.
Json list_clips(const Json& given) {
  const Sprite sprite = thumbnails().sprite(subject_from(given));
  Json all = Json::array();
  const auto add = [&](const Clip& clip) {
    Json frames = Json::array();
    for (const auto [frame, millis] : clip.counts_repeats ? clip.once : clip.cycle)
      frames.push_back({{"frame", frame}, {"millis", millis}});
    all.push_back({{"tag", clip.tag}, {"frames", frames}});
  };
  if (!sprite.sheet) return all;
  add(sprite.usual());
  for (const Clip& clip : sprite.sheet->clips)
    if (clip.tag != sprite.usual().tag) add(clip);
  return all;
}

/// Answers with the address of the pixels, which last until the next picture.
Json draw_thumbnail(const Json& given) {
  static std::vector<std::uint8_t> pixels;
  pixels = thumbnails().draw(subject_from(given), given.at("width"), given.at("height"));
  return pixels.empty() ? Json() : Json(reinterpret_cast<std::uintptr_t>(pixels.data()));
}

// Play

std::optional<Playtest> playtest;

Json game_id(const Json& file) { return described_in_place(path_from(file)).id; }

Json play(const Json& given) {
  GamePlayer* const player = play_in_page([&] {
    return GamePlayer::open(Display::open_window(1280, 720),
                            described_in_place(path_from(given.at("file"))), UserFolder("/saves"));
  });
  if (player == nullptr) return {};
  Shell& shell = player->shell();
  if (given.at("author")) {
    shell.keep_test = ask_to_keep_test;
    playtest.emplace(*player);
  } else if (shell.folder.entries().empty() && !player->app().skin().title()) {
    // The page has shown the title already, and there is nothing to go on from.
    shell.open_file(shell.only_game);
  }
  return {};
}

Json restart(const Json& script) {
  playtest.value().restart(script.get<std::string>());
  return {};
}

Json follow_files(const Json& /*nothing*/) {
  playtest.value().follow_files();
  return {};
}

Json capture(const Json& /*nothing*/) {
  const Result<Playtest::Test> test = playtest.value().capture();
  Json answer = Json::object();
  if (test) answer["test"] = {{"file", name_of(test->file)}, {"xml", test->xml}};
  if (!test.diagnostics().empty()) answer["message"] = test.diagnostics().front().message;
  return answer;
}

}  // namespace

/// Takes and gives JSON. The answer lasts until the next, and has a `result` or a `failure`.
extern "C" EMSCRIPTEN_KEEPALIVE const char* gridstep_board(const char* call) {
  static const std::map<std::string, Json (*)(const Json&)> calls{{"openMap", open_map},
                                                                  {"loadMap", load_map},
                                                                  {"drawMap", draw_map},
                                                                  {"camera", move_camera},
                                                                  {"cellsAlong", cells_along},
                                                                  {"cell", describe_cell},
                                                                  {"changed", files_changed},
                                                                  {"thumbnail", draw_thumbnail},
                                                                  {"gameId", game_id},
                                                                  {"play", play},
                                                                  {"restart", restart},
                                                                  {"followFiles", follow_files},
                                                                  {"capture", capture},
                                                                  {"clips", list_clips},
                                                                  {"borderUnder", border_under},
                                                                  {"bordersAlong", borders_along},
                                                                  {"room", find_room}};
  static std::string answer;
  Json reply;
  try {
    fs::current_path("/project");
    const Json asked = Json::parse(call);
    reply["result"] = calls.at(asked.at("name"))(asked.at("given"));
  } catch (const std::exception& error) {
    reply = {{"failure", error.what()}};
  }
  answer = reply.dump(-1, ' ', false, Json::error_handler_t::replace);
  return answer.c_str();
}

}  // namespace gridstep

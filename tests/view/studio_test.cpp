// What the studio shows: the map that is being edited, thumbnails, and the author's own play.
#include <fmt/core.h>

#include <thread>

#include "gridstep/io/scenario.hpp"
#include "platform/paths.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "view/screen_driver.hpp"
#include "view/studio/map_screen.hpp"
#include "view/studio/playtest.hpp"
#include "view/studio/thumbnails.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

std::string drafted_battle(const std::string& more = "", const std::string& shape = "",
                           int damage = 2) {
  return fmt::format(R"(<scenario format="1" name="Draft">
    <terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="all"/>
    <terrain id="void" glyph="_" blocks="all"/><item id="sword"/>
    <ability id="strike" range="1"><damage amount="{}"/></ability>
    <unit-type id="knight" abilities="strike"><stats hp="9" move="3"/></unit-type>
    <map {}>
      ......
      ..#...
      ......
      ....._
    </map>
    <unit id="ada" type="knight" team="player" at="0,0"/>
    <unit id="orc" type="knight" team="enemy" at="2,0" ai="idle"/>{}
  </scenario>)",
                     damage, shape, more);
}

struct MapDriver : Driver {
  Status load(const std::string& text) {
    Status loaded = map.load(folder.write("battle.xml", text));
    wait(0);
    return loaded;
  }
  Point place(Cell cell) { return map.board().camera().ground(cell); }
  Color color_at(Cell cell) {
    wait(0);
    return app().display().pixel(ui().pixels(place(cell).x), ui().pixels(place(cell).y));
  }

  Folder folder;
  MapScreen& map = open<MapScreen>();
};

struct PlaytestDriver {
  explicit PlaytestDriver(const std::filesystem::path& file, const Folder& saves)
      : player(std::move(*GamePlayer::open(Display::open_headless(640, 400),
                                           described_in_place(file), UserFolder(saves.path())))),
        playtest(*player) {
    settle();
  }
  void settle() {
    do {
      player->app().frame(700);
      std::this_thread::yield();
    } while (player->app().sleep_ms().value_or(1000) < 1000);
  }
  HostScreen& screen() { return dynamic_cast<HostScreen&>(*player->app().top()); }
  bool holds(std::string_view expression) {
    return static_cast<bool>(expect(screen().host().game().query(), expression));
  }

  std::unique_ptr<GamePlayer> player;
  Playtest playtest;
};

}  // namespace

TEST_CASE("the studio's map shows a battle in which something is misplaced") {
  const std::string text = drafted_battle(
      GENERATE("<unit id='odd' type='knight' team='enemy' at='2,1'/>",
               "<unit id='odd' type='knight' team='enemy' at='0,0'/>",
               "<unit id='odd' type='knight' team='enemy' at='40,1'/>",
               "<unit id='odd' type='knight' team='enemy'/>", "<heap at='9,9' items='sword'/>",
               "<deploy><cell at='2,1'/></deploy>", "<deploy><cell at='6,0'/></deploy>"));
  CHECK_FALSE(parse_scenario(text));
  MapDriver window;
  REQUIRE(window.load(text));
  REQUIRE(things_in(*window.map.rules()).size() == 3);

  const Color bare = window.color_at({4, 2});
  window.map.sketch({{.kind = Stroke::Kind::move, .cells = {{4, 2}}, .number = 2}});
  CHECK(window.color_at({4, 2}).rgb() != bare.rgb());
}

TEST_CASE("the studio's map shows a battle whose edges, owners or large units are misplaced") {
  const std::string text = drafted_battle(
      GENERATE("<edge between='5,0 6,0' terrain='wall'/>",
               "<edge between='0,1 4,1' terrain='wall'/>", "<cell at='9,9' owner='enemy'/>",
               "<unit-type id='big' size='2'/><unit id='odd' type='big' team='enemy' at='5,0'/>"));
  CHECK_FALSE(parse_scenario(text));
  MapDriver window;
  REQUIRE(window.load(text));
  CHECK(things_in(*window.map.rules()).size() == 3);
}

TEST_CASE("the studio's map sketches edges and owners, and finds room for a large unit") {
  MapDriver window;
  REQUIRE(window.load(drafted_battle()));
  const auto anchor_at = [&](Cell cell, Cell grip) {
    return room_at(window.map.query(), cell, {2, 2}, grip).value_or(nowhere).anchor;
  };
  CHECK(anchor_at({4, 1}, {0, 0}) == Cell(4, 1));
  CHECK(anchor_at({4, 1}, {1, 1}) == Cell(3, 0));
  CHECK(anchor_at({5, 2}, {0, 0}) == Cell(4, 1));
  CHECK(anchor_at({1, 0}, {0, 0}) == nowhere);

  window.map.sketch({{.kind = Stroke::Kind::edge, .borders = {{{4, 1}, {5, 1}}}, .id = "wall"},
                     {.kind = Stroke::Kind::owner, .cells = {{1, 1}, {1, 2}}, .id = "enemy"},
                     {.kind = Stroke::Kind::owner, .cells = {{1, 2}}}});
  CHECK(anchor_at({4, 1}, {0, 0}) == Cell(3, 1));
  CHECK(window.map.board().query().owner({1, 1}));
  CHECK_FALSE(window.map.board().query().owner({1, 2}));
}

TEST_CASE("a pointer that runs along a line of the grid takes only the sides on that line") {
  MapDriver window;
  REQUIRE(window.load(drafted_battle("", GENERATE("", "view='isometric'"))));
  const auto between = [&](Cell a, Cell b) { return mix(window.place(a), window.place(b), 0.4F); };
  CHECK(window.map.border_under(between({3, 1}, {4, 1})) == Border{{3, 1}, {4, 1}});
  CHECK(window.map.borders_along(between({3, 1}, {4, 1}), between({4, 3}, {3, 3})) ==
        std::vector<Border>{{{3, 1}, {4, 1}}, {{3, 2}, {4, 2}}, {{3, 3}, {4, 3}}});
}

TEST_CASE("the studio's map keeps its last good version and its camera") {
  MapDriver window;
  REQUIRE(window.load(drafted_battle()));
  window.map.move_camera([](Camera& camera) { camera.zoom(1, {}); });
  const Point before = window.place({1, 1});
  CHECK_FALSE(window.load(drafted_battle("<unit id='odd'")));
  CHECK(window.map.rules()->placements.size() == 2);
  REQUIRE(
      window.load(drafted_battle("<unit id='odd' type='knight' team='enemy' at='3,3' if='0'/>")));
  CHECK(window.map.board().query().unit_at({3, 3}));
  CHECK(window.place({1, 1}) == before);

  CHECK_FALSE(window.map.load(window.folder.write("other.xml", "<scenario")));
  CHECK(window.map.rules() == nullptr);
}

TEST_CASE("a fast stroke leaves no gap, and reaches a hole") {
  const std::string shape = GENERATE("", "view='isometric'", "neighbours='6'");
  MapDriver window;
  REQUIRE(window.load(drafted_battle("", shape)));
  const std::vector<Cell> cells =
      window.map.cells_along(window.place({0, 3}), window.place({5, 3}));
  for (int x = 0; x < 6; ++x) CHECK(std::ranges::count(cells, Cell(x, 3)) > 0);
}

TEST_CASE("ground that rises under the pointer does not bring another cell there") {
  MapDriver window;
  REQUIRE(window.load(drafted_battle("", "view='isometric'")));
  const Point at = window.place({3, 2});
  window.map.sketch({{.kind = Stroke::Kind::height, .cells = {{3, 2}, {4, 3}}, .number = 9}});
  CHECK(window.map.board().query().height({3, 2}) == 9);
  CHECK(window.map.cells_along(at, at) == std::vector<Cell>{{3, 2}});
}

TEST_CASE("a thumbnail is clear round its subject, and wears its team's colour") {
  const Folder folder;
  const std::filesystem::path file = folder.write("battle.xml", drafted_battle());
  Thumbnails thumbnails(data_directory() / "ui", *Skin::load(data_directory() / "ui"));
  const auto draw = [&](const char* kind, const char* id, const char* team = "") {
    return thumbnails.draw({.kind = kind, .id = id, .file = file, .team = team}, 32, 32);
  };
  const std::vector<std::uint8_t> knight = draw("unit-type", "knight");
  REQUIRE(knight.size() == 4 * 32 * 32);
  CHECK(knight[3] == 0);
  CHECK(draw("terrain", "grass")[3] == 255);
  CHECK(draw("unit", "ada") == knight);
  CHECK(draw("unit-type", "knight", "enemy") != knight);
  CHECK(draw("unit-type", "knight", "enemy") == draw("unit", "orc"));
  CHECK_FALSE(draw("battle", "").empty());
  CHECK_FALSE(draw("sprite", "archer").empty());
  CHECK(draw("ability", "absent").empty());

  folder.write("battle.xml", "<scenario");
  thumbnails.rules_changed();
  CHECK(draw("unit-type", "knight") == knight);
}

TEST_CASE("a playtest plays a script, keeps its place through an edit, and becomes a test") {
  const Folder folder, saves;
  const std::filesystem::path file = folder.write("battle.xml", drafted_battle());
  {
    PlaytestDriver window(file, saves);
    CHECK_FALSE(window.playtest.capture());
    window.playtest.restart("move ada 1,0  # closer\nexpect ada.x == 1\nuse ada strike orc");
    CHECK(window.holds("ada.x == 0"));
    window.settle();
    CHECK(window.holds("orc.hp == 7"));

    folder.write("battle.xml", drafted_battle("", "", 3));
    window.playtest.follow_files();
    window.settle();
    CHECK(window.holds("orc.hp == 6"));
  }

  // As after a crash.
  folder.write("battle.xml", drafted_battle("<test name='Draft, round 1'/>", "", 4));
  PlaytestDriver window(file, saves);
  const Result<Playtest::Test> test = window.playtest.capture();
  REQUIRE(test);
  CHECK(test->xml.starts_with("<test name=\"Draft, round 1 (2)\">"));
  CHECK(test->xml.find("expect orc.hp == 5") != std::string::npos);

  window.playtest.restart("expect orc.hp == 1\nmove ada 1,0");
  window.settle();
  CHECK(window.holds("orc.hp == 9 and ada.x == 0"));
}
